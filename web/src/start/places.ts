/** Where things stand when the game begins. */
import { CM, IN, Length, type Piece, type Rules, type Scenario } from "galloper";
import type { Bounds, Spot } from "../map/viewport";
import { isOfficer } from "../parts/icons";
import { range } from "../words";

const cm = CM.micrometres;

/** A table's width and depth, in feet or in lengths of 30 cm. */
export type TableSize = readonly [across: number, deep: number];

export const footOf = (rules: Rules) =>
  rules.get("unit") === "in" ? 12 * IN.micrometres : 30 * cm;

export const objectivesOf = (rules: Rules) =>
  rules.get("system") === "clausewitz" ? range(1, rules.number("objectives.count")) : [];

export const hasMap = ({ pieces }: Scenario) => [...pieces.values()].some(({ x }) => x);

export const spotOf = (place: Pick<Piece, "x" | "y"> | null | undefined): Spot[] =>
  place?.x && place.y ? [{ x: place.x.micrometres, y: place.y.micrometres }] : [];

/** A table of some size, made larger if the roster's own places need that. */
export function tableOf(scenario: Scenario, rules: Rules, [across, deep]: TableSize): Bounds {
  const foot = footOf(rules);
  const places = [...scenario.objectives.values()].map(({ place }) => place);
  const spots = [...scenario.pieces.values(), ...places].flatMap(spotOf);
  const [xs, ys] = [spots.map(({ x }) => x / foot), spots.map(({ y }) => y / foot)];
  return {
    left: Math.floor(Math.min(0, ...xs)) * foot,
    right: Math.ceil(Math.max(across, ...xs)) * foot,
    bottom: Math.floor(Math.min(0, ...ys)) * foot,
    top: Math.ceil(Math.max(deep, ...ys)) * foot,
  };
}

const rounded = (length: number) => new Length({ micrometres: Math.round(length / cm) * cm });

/** Draws an army up along its edge: the units in line, and each officer behind his own. */
function drawUp(army: readonly Piece[], { right: width, top }: Bounds, isFarSide: boolean) {
  const spots: [string, { file: number; rank: number }][] = [];
  let files = 0;
  const post = (piece: Piece): { file: number; rank: number } => {
    const under = army.filter(({ commander }) => commander === piece.id).map(post);
    const spot = under.length
      ? {
          file: under.reduce((sum, { file }) => sum + file, 0) / under.length,
          rank: Math.max(...under.map(({ rank }) => rank)) + 1,
        }
      : { file: files++, rank: Number(isOfficer(piece.kind)) };
    spots.push([piece.id, spot]);
    return spot;
  };
  const ranks = army[0] ? post(army[0]).rank : 0;
  const widest = 22 * cm;
  const frontage = Math.min(width / (files + 1), widest);
  const depth = Math.min((30 * cm) / Math.max(ranks, 1), 10 * cm);
  return spots.map(([id, { file, rank }]) => {
    // A long line stands in two, so that its units can be told apart.
    const isAdvanced = rank === 0 && frontage < widest && file % 2 === 1;
    const y = (isAdvanced ? 42 : 35) * cm - rank * depth;
    const x = width / 2 + (file - (files - 1) / 2) * frontage;
    return [id, [rounded(x), rounded(isFarSide ? top - y : y)]] as const;
  });
}

/** The scenario with a place on the table for whatever its roster gave none. */
export function deployed(scenario: Scenario, rules: Rules, table: Bounds): Scenario {
  const pieces = [...scenario.pieces.values()];
  const armies = [...scenario.sides.keys()].map((id) => pieces.filter(({ side }) => side === id));
  let placed = hasMap(scenario)
    ? scenario
    : scenario.withPlaces(armies.flatMap((army, side) => drawUp(army, table, side > 0)));

  const spots = [...placed.pieces.values()].flatMap(spotOf);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const span = Math.max(right - left, 120 * cm);
  const start = Math.max(Math.min((left + right - span) / 2, table.right - span), table.left);
  const y = rounded((Math.min(...ys) + Math.max(...ys)) / 2);
  for (const number of objectivesOf(rules)) {
    if (scenario.objectives.get(number)?.place) continue;
    const x = rounded(start + (span * (number - 0.5)) / rules.number("objectives.count"));
    placed = placed.withObjective(number, { place: [x, y] });
  }
  return placed;
}
