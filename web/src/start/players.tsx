import { type Commander, type Game, Table } from "galloper";
import { Field, Switch } from "../parts/controls";

export interface Seating {
  /** By side; null for a person. */
  commanders: (Commander | null)[];
  /** Between two players. */
  secret: boolean;
  /** A lone player sees the computer's orders. */
  open: boolean;
  realDice: boolean;
  realChits: boolean;
}

export const usualSeating: Seating = {
  commanders: [null, null],
  secret: false,
  open: false,
  realDice: false,
  realChits: false,
};

export const whoCanPlay = [
  [null, "A player"],
  ["planner", "Computer: planner"],
  ["standard", "Computer: standard"],
  ["random", "Computer: random"],
] as const;

const manners: Partial<Record<Commander, string>> = {
  planner: "The planner weighs the odds.",
  standard: "The standard commander follows rules of thumb.",
  random: "The random commander takes any legal choice.",
};

const computersIn = ({ commanders }: Seating) => commanders.filter(Boolean).length;

/** Who plays, in a few words. */
export const seatingText = (seating: Seating) =>
  [
    <>
      Two players <small>or play the computer</small>
    </>,
    "You and the computer",
    "The computer alone",
  ][computersIn(seating)];

/** It throws what the library would say to a game seated so. */
export function seated(game: Game, seating: Seating): Table {
  const { commanders, secret, open, realDice, realChits } = seating;
  const sides = [...game.scenario.sides.keys()];
  const computers = computersIn(seating);
  const options = {
    automatic: Object.fromEntries(sides.map((id, side) => [id, commanders[side] ?? undefined])),
    secret: secret && computers === 0,
    open: open && computers === 1,
    realDice: realDice && computers < 2,
    realChits: realChits && computers < 2,
  };
  return new Table(game, options);
}

interface Props {
  /** Their names. */
  sides: readonly string[];
  seating: Seating;
  onChange: (seating: Seating) => void;
}

export function Players({ sides, seating, onChange }: Props) {
  const computers = computersIn(seating);
  const isSecret = computers ? !seating.open : seating.secret;
  return (
    <>
      {sides.map((name, side) => (
        <Field<Commander | null>
          label={name}
          options={whoCanPlay}
          value={seating.commanders[side] ?? null}
          onPick={(commander) =>
            onChange({ ...seating, commanders: seating.commanders.with(side, commander) })
          }
        />
      ))}
      <p class="aside">
        The computer can command a side. It gives that side's orders and, on a map, marches its
        troops; you still do the fighting.{" "}
        {[...new Set(seating.commanders)].map((each) => each && `${manners[each] ?? ""} `)}
      </p>
      {computers < 2 && (
        <Switch
          label="Orders"
          options={[
            [false, "Open"],
            [true, "Secret"],
          ]}
          value={isSecret}
          onPick={(secret) =>
            onChange({ ...seating, ...(computers ? { open: !secret } : { secret }) })
          }
        />
      )}
      {computers < 2 && isSecret && (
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
