/** The chain of command as it was understood, to be corrected in place. */
import { Kind, type Piece, type Rules, type Scenario } from "galloper";
import { useMemo, useState } from "preact/hooks";
import { Select } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { Icon, isOfficer, KindIcon } from "../parts/icons";
import { counted, range, tintOf } from "../words";
import { leaderOf, PieceEditor, type PieceProps } from "./piece";

interface Props {
  scenario: Scenario;
  rules: Rules;
  isOpen: boolean;
  onChange: (scenario: Scenario) => void;
}

const kinds = Object.values(Kind).map((kind) => [kind, kind] as const);
const ratings = range(1, 5).map((rating) => [rating, `${rating}`] as const);

function Row(props: PieceProps & { onOpen: () => void }) {
  const { piece, scenario, rules, fault, change } = props;
  const { id, title } = piece;
  const set = (column: string, value: string | number) =>
    change(() => scenario.with(id, column, value));
  const depthOf = ({ commander }: Piece): number => {
    const above = scenario.pieces.get(commander ?? "");
    return above ? depthOf(above) + 1 : 0;
  };
  const isTricorne = rules.get("system") === "tricorne";
  const details = [
    leaderOf(piece),
    piece.personality,
    piece.initiative && `initiative ${piece.initiative}`,
    isTricorne && piece.order,
  ].filter(Boolean);
  return (
    <li class={isOfficer(piece.kind) ? "officer" : ""} style={{ "--depth": depthOf(piece) }}>
      <KindIcon kind={piece.kind} />
      <input
        aria-label={`Name of ${title}`}
        value={piece.name}
        onChange={(event) => set("name", event.currentTarget.value)}
      />
      <Select
        label={`Kind of ${title}`}
        options={kinds}
        value={piece.kind}
        onPick={(kind) => set("kind", kind)}
      />
      {!isTricorne && (
        <Select
          label={`Rating of ${title}`}
          options={ratings}
          value={piece.rating}
          onPick={(rating) => set("rating", rating)}
        />
      )}
      <button class="bare" aria-label={`Edit ${title}`} onClick={props.onOpen}>
        <Icon name="fix" />
      </button>
      {details.length > 0 && <small>{details.join(" · ")}</small>}
      <Fault text={fault} />
    </li>
  );
}

export function Tree({ scenario, rules, isOpen, onChange }: Props) {
  const { pieces, sides } = scenario;
  const [opened, setOpened] = useState<string | null>(null);
  const edited = pieces.get(opened ?? "");
  const faults = useMemo(() => scenario.faults(rules), [scenario, rules]);
  const [refusal, setRefusal] = useState<{ at: Scenario; of: string; why: string }>();

  /** For a part of the tree: the way to change the scenario, and why that was last refused. */
  const editing = (part: string) => ({
    fault: refusal?.at === scenario && refusal.of === part ? refusal.why : undefined,
    change: (make: () => Scenario) => {
      const made = attempt(make);
      if (made.value) onChange(made.value);
      else setRefusal({ at: scenario, of: part, why: made.fault });
    },
  });
  const propsOf = (piece: Piece): PieceProps => {
    const { fault = faults.get(piece.id), change } = editing(piece.id);
    return { piece, scenario, rules, fault, change };
  };

  return (
    <>
      {faults.size > 0 && (
        <ul class="remarks">
          {[...faults].map(([id, message]) => (
            <li class="fault">
              {message} <button onClick={() => setOpened(id)}>Correct it</button>
            </li>
          ))}
        </ul>
      )}
      {[...sides].map(([id, name]) => {
        const own = [...pieces.values()].filter(({ side }) => side === id);
        const officers = own.filter(({ kind }) => isOfficer(kind)).length;
        const { fault, change } = editing(`side ${id}`);
        return (
          <details class={`tree ${tintOf([...sides.keys()], id)}`} open={isOpen}>
            <summary class="banner">
              <b>{name}</b>
              <small>
                {counted(officers, "officer")}, {counted(own.length - officers, "unit")}
              </small>
            </summary>
            <label class="field">
              <span>Side</span>
              <input
                aria-label={`Name of the side ${name}`}
                value={name}
                onChange={({ currentTarget: { value } }) =>
                  change(() => scenario.withSide(id, value))
                }
              />
            </label>
            <Fault text={fault} />
            <p class="heads" aria-hidden="true">
              <span>Name</span>
              <span>Kind{rules.get("system") !== "tricorne" && ", and rating (1 is best)"}</span>
            </p>
            <ul>
              {own.map((piece) => (
                <Row key={piece.id} {...propsOf(piece)} onOpen={() => setOpened(piece.id)} />
              ))}
            </ul>
          </details>
        );
      })}
      {edited && <PieceEditor {...propsOf(edited)} onClose={() => setOpened(null)} />}
    </>
  );
}
