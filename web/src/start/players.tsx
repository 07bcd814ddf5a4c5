import { type Commander, type Game, Table, type TableOptions } from "galloper";
import { Field, Switch } from "../parts/controls";

export interface Seating {
  /** By side; null for a person. */
  commanders: (Commander | null)[];
  secret: boolean;
  realDice: boolean;
  realChits: boolean;
}

export const usualSeating: Seating = {
  commanders: [null, null],
  secret: false,
  realDice: false,
  realChits: false,
};

export const whoCanPlay = [
  [null, "A player"],
  ["planner", "Computer: planner"],
  ["standard", "Computer: standard"],
  ["random", "Computer: random"],
] as const;

/** It throws what the library would say to a game seated so. */
export function tableOptions(game: Game, seating: Seating): TableOptions<false> {
  const { commanders, secret, realDice, realChits } = seating;
  const sides = [...game.scenario.sides.keys()];
  const computers = commanders.filter(Boolean).length;
  const options = {
    automatic: Object.fromEntries(sides.map((id, side) => [id, commanders[side] ?? undefined])),
    secret: secret && computers === 0,
    open: !secret && computers === 1,
    realDice: realDice && computers < 2,
    realChits: realChits && computers < 2,
  };
  new Table(game, options).free();
  return options;
}

interface Props {
  sides: ReadonlyMap<string, string>;
  seating: Seating;
  onChange: (seating: Seating) => void;
}

export function Players({ sides, seating, onChange }: Props) {
  const computers = seating.commanders.filter(Boolean).length;
  return (
    <>
      {[...sides.values()].map((name, side) => (
        <Field<Commander | null>
          label={name}
          options={whoCanPlay}
          value={seating.commanders[side] ?? null}
          onPick={(commander) =>
            onChange({
              ...seating,
              commanders: seating.commanders.with(side, commander),
              // The computer keeps its secrets unless it is asked not to.
              secret: seating.secret || (commander !== null && computers === 0),
            })
          }
        />
      ))}
      {computers < 2 && (
        <Switch
          label="Orders"
          options={[
            [false, "Open"],
            [true, "Secret"],
          ]}
          value={seating.secret}
          onPick={(secret) => onChange({ ...seating, secret })}
        />
      )}
      {computers < 2 && seating.secret && (
        <p class="aside">
          {computers
            ? "You see only what your side would know."
            : "Each player sees only his own side's view, and hands the screen over."}
        </p>
      )}
    </>
  );
}

interface ChanceProps {
  hasChits: boolean;
  realDice: boolean;
  realChits: boolean;
  onChange: (chance: { realDice: boolean; realChits: boolean }) => void;
}

export function Chance({ hasChits, realDice, realChits, onChange }: ChanceProps) {
  const options = [
    [false, "Seeded"],
    [true, "Real"],
  ] as const;
  return (
    <>
      <Switch
        label="Dice"
        options={options}
        value={realDice}
        onPick={(real) => onChange({ realDice: real, realChits })}
      />
      {hasChits && (
        <Switch
          label="Chits"
          options={options}
          value={realChits}
          onPick={(real) => onChange({ realDice, realChits: real })}
        />
      )}
    </>
  );
}
