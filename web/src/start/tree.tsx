/** The chain of command as it was understood, to be corrected in place. */
import { Kind, type Piece, type Scenario } from "galloper";
import { Select } from "../parts/controls";
import { Fault } from "../parts/fault";
import { isOfficer, KindIcon } from "../parts/icons";
import { counted, range, tintOf } from "../words";
import type { Correction } from "./draft";

interface Props {
  scenario: Scenario;
  faults: ReadonlyMap<Correction, string>;
  isOpen: boolean;
  onCorrect: (correction: Correction) => void;
}

const kinds = Object.values(Kind).map((kind) => [kind, kind] as const);
const ratings = range(1, 5).map((rating) => [rating, `${rating}`] as const);

export function Tree({ scenario, faults, isOpen, onCorrect }: Props) {
  const { pieces, sides } = scenario;
  const depthOf = ({ commander }: Piece): number => {
    const above = pieces.get(commander ?? "");
    return above ? depthOf(above) + 1 : 0;
  };
  const faultsOf = (id: string, isSide: boolean) =>
    [...faults]
      .filter(([each]) => each.id === id && (each.column === "side") === isSide)
      .map(([, text]) => <Fault text={text} />);

  const row = (piece: Piece) => {
    const { id, title } = piece;
    return (
      <li
        key={id}
        class={isOfficer(piece.kind) ? "officer" : ""}
        style={{ "--depth": depthOf(piece) }}
      >
        <KindIcon kind={piece.kind} />
        <input
          aria-label={`Name of ${title}`}
          value={piece.name}
          onChange={(event) => onCorrect({ id, column: "name", value: event.currentTarget.value })}
        />
        <Select
          label={`Kind of ${title}`}
          options={kinds}
          value={piece.kind}
          onPick={(value) => onCorrect({ id, column: "kind", value })}
        />
        <Select
          label={`Rating of ${title}`}
          options={ratings}
          value={piece.rating}
          onPick={(value) => onCorrect({ id, column: "rating", value: `${value}` })}
        />
        {faultsOf(id, false)}
      </li>
    );
  };

  return (
    <>
      {[...sides].map(([id, name]) => {
        const own = [...pieces.values()].filter(({ side }) => side === id);
        const officers = own.filter(({ kind }) => isOfficer(kind)).length;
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
                  onCorrect({ id, column: "side", value })
                }
              />
            </label>
            {faultsOf(id, true)}
            <p class="heads" aria-hidden="true">
              <span>Name</span>
              <span>Kind, and rating (1 is best)</span>
            </p>
            <ul>{own.map(row)}</ul>
          </details>
        );
      })}
    </>
  );
}
