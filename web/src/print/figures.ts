/** The figures of the printed sheets. Each comes from asking the library about every face. */
import { InertiaRoll, Length, OrderRoll, type Personality, type Roll, type Rules } from "galloper";
import { attempt } from "../parts/fault";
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

/** The results of the order roll for each target, and for a few more that distance can make. */
export function targetColumns(rules: Rules) {
  const free = rules.number("order.free");
  const ordinary = range(2, 10).map((sum) =>
    orderRoll(rules, Math.floor(sum / 2), Math.ceil(sum / 2), free),
  );
  const harder = range(1, 4)
    .flatMap(
      (more) =>
        attempt(() => rules.with({ "order.target": rules.number("order.target") + more })).value ??
        [],
    )
    .map((variant) => orderRoll(variant, 5, 5, free));
  return [...ordinary, ...harder].map(byTotal);
}

const stepsShown = 6;

/** The bands of distance, each with its modifier; null is beyond the range of orders. */
export function distanceBands(rules: Rules): { reach: string; modifier: number | null }[] {
  const modifierAt = (distance: number) => {
    const { special, modifier } = anyResult(orderRoll(rules, 3, 3, distance));
    return special === "range" ? null : modifier;
  };
  const [free, step] = [rules.number("order.free"), rules.number("order.step")];
  const steps = range(1, stepsShown).map((count) => (Math.floor(free / step) + count) * step);
  const farthest = new Length("299m").micrometres;
  const edges = [
    ...new Set([rules.number("order.touch"), free, rules.number("order.range"), ...steps]),
  ]
    .filter((edge) => edge > 0 && edge < farthest)
    .sort((one, other) => one - other);
  const bands = edges.flatMap((edge) => {
    const [before, at, after] = [modifierAt(edge - 1), modifierAt(edge), modifierAt(edge + 1)];
    const reach = `${at === before ? "up to" : "under"} ${settingLength(rules, edge)}`;
    return before === after ? [] : [{ reach, modifier: before }];
  });
  const isCutOff = modifierAt((edges.at(-1) ?? 0) + 1) === null;
  return isCutOff ? [...bands, { reach: "farther", modifier: null }] : bands;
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
