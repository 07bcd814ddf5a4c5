/** The field before the game: the map on which the armies are placed, and the objectives' names. */
import type { Rules, Scenario } from "galloper";
import { useState } from "preact/hooks";
import { Chart, type Marker } from "../map/chart";
import type { Bounds } from "../map/viewport";
import { Field } from "../parts/controls";
import { attempt, Fault } from "../parts/fault";
import { lengthText, tintOf } from "../words";
import { footOf, objectivesOf, spotOf, tableOf, type TableSize } from "./places";

const tableSizes: readonly TableSize[] = [
  [4, 4],
  [6, 4],
  [8, 4],
  [8, 6],
  [12, 6],
  [16, 8],
];

interface Props {
  scenario: Scenario;
  rules: Rules;
  onChange: (scenario: Scenario) => void;
}

interface TableProps {
  /** The scenario with everything on the table. */
  placed: Scenario;
  table: Bounds;
  onSize: (size: TableSize) => void;
}

export function Deployment(props: Props & TableProps) {
  const { scenario, placed, rules, table, onChange, onSize } = props;
  const [chosen, setChosen] = useState<string | null>(null);
  const unit = rules.get("unit");
  const sides = [...placed.sides.keys()];
  const objectives = objectivesOf(rules).flatMap((number) => {
    const { name, place } = placed.objectives.get(number) ?? {};
    // No piece's id has a space in it.
    const id = `objective ${number}`;
    return spotOf(place).map((spot): Marker => ({
      ...spot,
      id,
      name: name ?? "",
      sign: number,
      tint: "plain",
    }));
  });
  const pieces = [...placed.pieces.values()].flatMap((piece) => {
    const { id, title: name, kind: sign, side, commander } = piece;
    const tint = tintOf(sides, side);
    return spotOf(piece).map((spot): Marker => ({ ...spot, id, name, sign, tint, commander }));
  });
  const move = (id: string, x: string, y: string) => {
    const number = objectives.find((each) => each.id === id)?.sign;
    // The table keeps its size when the piece that needed it is moved in.
    onSize([table.right / footOf(rules), table.top / footOf(rules)]);
    onChange(
      typeof number === "number"
        ? placed.withObjective(number, { place: [x, y] })
        : placed.withPlaces([[id, [x, y]]]),
    );
  };

  const measure = ({ left, right, bottom, top }: Bounds) =>
    `${lengthText(right - left, unit)} by ${lengthText(top - bottom, unit)}`;
  const sizes = new Map(tableSizes.map((size) => [measure(tableOf(scenario, rules, size)), size]));
  return (
    <>
      <figure class="deployment">
        <Chart
          key={[...sides, measure(table)].join()}
          markers={[...objectives, ...pieces]}
          table={table}
          unit={unit}
          chosen={chosen}
          onChoose={setChosen}
          onMove={move}
        />
        <figcaption class="aside">Drag anything to where it starts.</figcaption>
      </figure>
      <Field
        label="Table"
        options={[...new Set([...sizes.keys(), measure(table)])].map((text) => [text, text])}
        value={measure(table)}
        onPick={(text) => {
          const size = sizes.get(text);
          if (size) onSize(size);
        }}
      />
    </>
  );
}

export function Objectives({ scenario, rules, onChange }: Props) {
  const numbers = objectivesOf(rules);
  const [fault, setFault] = useState<string>();
  const rename = (number: number, name: string) => {
    const made = attempt(() => scenario.withObjective(number, { name }));
    setFault(made.fault);
    if (made.value) onChange(made.value);
  };
  return numbers.length ? (
    <details>
      <summary>Name the objectives</summary>
      <div class="stack">
        {numbers.map((number) => (
          <label class="field">
            <span>Objective {number}</span>
            <input
              value={scenario.objectives.get(number)?.name ?? ""}
              onChange={(event) => rename(number, event.currentTarget.value)}
            />
          </label>
        ))}
        <Fault text={fault} />
      </div>
    </details>
  ) : null;
}
