/** The figures of the printed sheets. Each comes from asking the library about every face. */
import { InertiaRoll, Length, MM, OrderRoll } from "galloper";
import type { Personality, Roll, Rules, Special } from "galloper";
import { capital, range, unitLength } from "../words";

/** A roll's result for each total of its dice, lowest first. */
export function byTotal<T>(roll: Roll<T>) {
  const { dice, lowest, highest } = roll.cup;
  return range(dice * lowest, dice * highest).map((total) => {
    const faces = range(0, dice - 1).map((die) => Math.floor((total + die) / dice));
    return { total, result: roll.resolve(...faces) };
  });
}

const lengthOf = (micrometres: number) => new Length({ micrometres });

export const settingLength = (rules: Rules, micrometres: number) =>
  lengthOf(micrometres).toString(unitLength(rules.get("unit")));

export const orderRoll = (rules: Rules, general: number, brigade: number, distance: number) =>
  new OrderRoll({ rules, general, brigade, distance: lengthOf(distance) });

/** A roll's target and modifier do not depend on what falls. */
function anyResult<T>(roll: Roll<T>) {
  const { dice, highest } = roll.cup;
  return roll.resolve(...Array<number>(dice).fill(highest));
}

export const orderTarget = (rules: Rules, general: number, brigade: number) =>
  anyResult(orderRoll(rules, general, brigade, 0)).target;

/** The chance that an order roll with no modifier makes its target, or is perfect. */
export function chanceOfMaking(rules: Rules) {
  const oneIfMade = rules.with({ "order.made": 1, "order.missed": 0, "order.attached": 0 });
  return (general: number, brigade: number) =>
    orderRoll(oneIfMade, general, brigade, 0).odds().atLeast(1).value;
}

/** The totals of the dice that are blunders, and those that are perfect. */
export function naturalRolls(rules: Rules) {
  const rolls = byTotal(orderRoll(rules, 3, 3, 0));
  const those = (special: Special) => rolls.filter(({ result }) => result.special === special);
  return { blunders: those("blunder"), perfect: those("perfect") };
}

/** Some margins by which an order roll makes or misses its target, all with one result. */
export interface MarginBand {
  from: number;
  /** Null if it stands for all beyond. */
  to: number | null;
  actions: number;
  stops: boolean;
}

const longestChart = 16;

/**
 * What each margin gives, from the target outward. `missed` is null if it goes on changing for
 * longer than any chart could, as a small order.loss does with many actions.
 */
export function marginBands(rules: Rules): { made: MarginBand[]; missed: MarginBand[] | null } {
  // Here no roll is special, and each millimetre takes 1 from the margin.
  const bare = rules.with({
    "order.blunder": 0,
    "order.perfect": 13,
    "order.target": -20,
    "order.attached": 0,
    "order.range": "0",
    "order.free": "0",
    "order.step": "1mm",
  });
  const best = anyResult(orderRoll(bare, 1, 1, 0));
  const widest = best.faces.reduce((sum, face) => sum + face) - best.target;
  const resultAt = (margin: number) =>
    anyResult(orderRoll(bare, 1, 1, (widest - margin) * MM.micrometres));
  const bandsOf = (first: number, sign: number) => {
    const bands: MarginBand[] = [];
    for (const from of range(first, longestChart)) {
      const { outcome: actions, special } = resultAt(sign * from);
      const [last, stops] = [bands.at(-1), special === "stop"];
      if (last?.actions === actions && last.stops === stops) continue;
      if (last) last.to = from - 1;
      bands.push({ from, to: null, actions, stops });
    }
    return bands;
  };
  const hasSettled = resultAt(-longestChart).outcome === resultAt(-longestChart - 1).outcome;
  return { made: bandsOf(0, 1), missed: hasSettled ? bandsOf(1, -1) : null };
}

const stepsShown = 5;
const farthest = new Length("299m").micrometres;

/**
 * The first few bands of distance, each with its modifier but for order.attached. `goesOn` says
 * whether orders reach beyond them.
 */
export function distanceBands(rules: Rules) {
  const bare = rules.with({ "order.attached": 0, "order.range": "0" });
  const modifierAt = (distance: number) => anyResult(orderRoll(bare, 3, 3, distance)).modifier;
  const [free, step] = [rules.number("order.free"), rules.number("order.step")];
  const limit = Math.min(rules.number("order.range") || farthest, farthest);
  const steps = range(1, stepsShown).map((count) => (Math.floor(free / step) + count) * step);
  const bands = new Map<string, number>();
  for (const edge of [free, ...steps].filter((each) => each > 0 && each <= limit)) {
    const [before, at, after] = [modifierAt(edge - 1), modifierAt(edge), modifierAt(edge + 1)];
    const reach = `${at === before ? "Up to" : "Under"} ${settingLength(rules, edge)}`;
    if (before !== after) bands.set(reach, before);
  }
  const goesOn = steps.every((edge) => edge < limit);
  if (!goesOn) bands.set(`Up to ${settingLength(rules, limit)}`, modifierAt(limit));
  return { bands: [...bands], goesOn };
}

/** The highest face on which an officer heeds a new order; 0 if none. */
export function inertiaScore(
  rules: Rules,
  personality: Personality,
  initiative: number,
  current: string | null = null,
) {
  const roll = new InertiaRoll({ rules, personality, initiative, current });
  return byTotal(roll).findLast(({ result }) => result.outcome)?.total ?? 0;
}

export const holdOf = (rules: Rules) => capital(rules.get("ladder.hold"));

/** How an officer reads an order on each face, in the chart's own terms. */
export const chartRow = (rules: Rules, personality: Personality) =>
  rules
    .get(`interpret.${personality}`)
    .split(",")
    .map((cell) => (cell === "h" ? holdOf(rules) : cell.replace("/h", "*").replace("-", "−")));
