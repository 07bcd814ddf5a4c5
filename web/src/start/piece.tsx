/** All that can be changed about one piece before the game. */
import { Personality, type Piece, type Rules, type Scenario, type Value } from "galloper";
import { Dialog, Field, useConfirm } from "../parts/controls";
import { Fault } from "../parts/fault";
import { isOfficer } from "../parts/icons";
import { capital, range } from "../words";

export const leaderOf = ({ notes }: Piece) => notes.leader ?? "";

/** Some values to choose from, after that of a blank. */
const orBlank = <T extends string | number>(blank: string, values: readonly T[]) => [
  [null, blank] as const,
  ...values.map((value) => [value, capital(`${value}`)] as const),
];

/** The officers of either side whom a piece could be put under. */
function commandersFor(piece: Piece, { pieces, sides }: Scenario) {
  const own = new Set([piece.id]);
  for (const { id, commander } of pieces.values()) if (own.has(commander ?? "")) own.add(id);
  return [...pieces.values()]
    .filter(({ id, kind }) => isOfficer(kind) && !own.has(id))
    .toSorted((one, other) => Number(one.side !== piece.side) - Number(other.side !== piece.side))
    .map(({ id, title, side }) => {
      const label = side === piece.side ? title : `${title}, of ${sides.get(side) ?? ""}`;
      return [id, label] as const;
    });
}

export interface PieceProps {
  piece: Piece;
  scenario: Scenario;
  rules: Rules;
  /** What is wrong with it, or with the last try to change it. */
  fault: string | undefined;
  change: (make: () => Scenario) => void;
}

export function PieceEditor(props: PieceProps & { onClose: () => void }) {
  const { piece, scenario, rules, fault, change, onClose } = props;
  const { id, title, order } = piece;
  const [question, ask] = useConfirm();
  const commander = scenario.pieces.get(piece.commander ?? "");
  const isTricorne = rules.get("system") === "tricorne";

  const set = (column: string) => (value: Value | null) =>
    change(() => scenario.with(id, column, value));
  const written = (column: string, value: Value | null, placeholder = "") => (
    <label class="field">
      <span>{capital(column)}</span>
      <input
        value={value?.toString() ?? ""}
        placeholder={placeholder}
        onChange={(event) => set(column)(event.currentTarget.value)}
      />
    </label>
  );
  const remove = ({ title: heir }: Piece) =>
    ask({
      title: `Delete ${title}?`,
      text: [...scenario.pieces.values()].some((each) => each.commander === id)
        ? `Those under it stay, and pass to ${heir}.`
        : "It is taken out of the army.",
      action: "Delete it",
      onAgree: () => {
        onClose();
        change(() => scenario.without(id));
      },
    });

  return (
    <>
      <Dialog title={title} onClose={onClose}>
        {written("name", piece.name)}
        {written("leader", leaderOf(piece), "Who leads it, if it is a formation")}
        {commander && (
          <Field
            label="Commander"
            options={commandersFor(piece, scenario)}
            value={commander.id}
            onPick={set("commander")}
          />
        )}
        {isOfficer(piece.kind) && (
          <>
            <Field
              label="Personality"
              options={orBlank("Rolled, if the rules use it", Object.values(Personality))}
              value={piece.personality}
              onPick={set("personality")}
            />
            <Field
              label="Initiative"
              options={orBlank("Rolled, if the rules use it", range(1, 3))}
              value={piece.initiative}
              onPick={set("initiative")}
            />
            {isTricorne && written("radius", piece.radius, "Rolled; or a length, such as 9in")}
          </>
        )}
        {isTricorne ? (
          <Field
            label="Order"
            options={orBlank("The usual one", [
              ...new Set([...rules.words("ladder"), ...(order ? [order] : [])]),
            ])}
            value={order}
            onPick={set("order")}
          />
        ) : (
          written("objectives", piece.objectives?.join(" ") ?? null, "Those held, such as 1, 4")
        )}
        {commander && written("arrives", piece.arrives, "If later: a turn, or “call”")}
        <Fault text={fault} />
        <div class="row">
          {commander && <button onClick={() => remove(commander)}>Delete</button>}
          <button class="chief" onClick={onClose}>
            Done
          </button>
        </div>
      </Dialog>
      {question}
    </>
  );
}
