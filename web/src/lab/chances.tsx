/** An answer of the odds calculator: the standard rules, and beside them any house rules. */
import type { Fraction } from "galloper";
import type { Answer } from "./questions";

export interface Column {
  name: string;
  /** Its class, which gives its colour. */
  tint: "blue" | "red";
  answer: Answer;
}

/** Only a certainty is written as 0% or 100%. */
function percentage(chance: Fraction | undefined): string {
  if (!chance?.numerator) return "0%";
  if (chance.numerator === chance.denominator) return "100%";
  if (chance.value < 0.0005) return "<0.1%";
  return chance.value > 0.9995 ? ">99.9%" : `${(100 * chance.value).toFixed(1)}%`;
}

/** In percentage points. Only an exact tie is "=". */
function change(from: Fraction | undefined, to: Fraction | undefined): string {
  if (String(from ?? 0) === String(to ?? 0)) return "=";
  const points = 100 * ((to?.value ?? 0) - (from?.value ?? 0));
  return `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;
}

/** A longer fraction tells a reader nothing, and would not fit a phone. */
const largestDenominator = 99_999n;

function Exact({ chance }: { chance: Fraction | undefined }) {
  const isShown = chance && chance.denominator > 1n && chance.denominator <= largestDenominator;
  return isShown ? <small>{chance.toString()}</small> : null;
}

export function Gist({ columns }: { columns: readonly Column[] }) {
  const name = columns[0]?.answer.gist?.name;
  return (
    <p class="gist" role="status">
      {name && <span>{name}</span>}
      {columns.map(
        ({ name, tint, answer: { gist } }) =>
          gist && (
            <span class={tint}>
              <b>
                {gist.figure && gist.isChance
                  ? percentage(gist.figure)
                  : (gist.figure?.value.toFixed(2) ?? "Never")}
              </b>{" "}
              <small>{name}</small>
            </span>
          ),
      )}
    </p>
  );
}

interface Props {
  heading: string;
  columns: readonly Column[];
  view: number;
}

export function Chances({ heading, columns, view }: Props) {
  const views = columns.flatMap(({ answer }) => answer.views[view] ?? []);
  const outcomes = views
    .flatMap((each) => each.outcomes)
    .sort((one, other) => one.place - other.place);
  const rows = new Map(
    outcomes.map((outcome) => [outcome.name, views.map((each) => each.chanceOf(outcome))]),
  );
  const likeliest = Math.max(...[...rows.values()].flat().map((chance) => chance?.value ?? 0));
  return (
    <table class="chances">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <td />
          {columns.map(({ name, tint }) => (
            <th scope="col" class={tint}>
              {name}
            </th>
          ))}
          {columns.length > 1 && <th scope="col">Change</th>}
        </tr>
      </thead>
      <tbody>
        {[...rows].map(([outcome, chances]) => (
          <tr key={outcome}>
            <th scope="row">{outcome}</th>
            <td class="bars">
              {chances.map((chance, index) => (
                <i
                  class={columns[index]?.tint}
                  style={{ width: `${(100 * (chance?.value ?? 0)) / (likeliest || 1)}%` }}
                />
              ))}
            </td>
            {chances.map((chance) => (
              <td>
                {percentage(chance)} <Exact chance={chance} />
              </td>
            ))}
            {columns.length > 1 && <td>{change(chances[0], chances[1])}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
