/** A change as the form has it, and as the library takes it. */
import { Personality, type Preset, Rules, type Scenario, settings, vary } from "galloper";
import { attempt } from "../parts/fault";
import { isOfficer } from "../parts/icons";
import type { HouseRules } from "../start/rules";
import { range } from "../words";
import type { Job } from "./job";

export interface Change {
  /** A setting's key, "preset", "piece ID" or "side ID". */
  subject: string;
  /** Of the roster, for a piece or a side. */
  column: string;
  value: string;
}

export type Variant = readonly Change[];

export function subjectOf({ subject }: Pick<Change, "subject">): { part?: string; id: string } {
  const [first = "", id] = subject.split(" ");
  return id === undefined ? { id: first } : { part: first, id };
}

const numbers = (last: number) => range(1, last).map(String);

/** Each column that can be changed, with its values if they are few. */
export function columnsOf(
  change: Pick<Change, "subject">,
  scenario: Scenario | undefined,
): Map<string, string[]> {
  const { part, id } = subjectOf(change);
  const kind = part === "piece" ? scenario?.pieces.get(id)?.kind : "general";
  if (!part || !kind) return new Map();
  const officers = { personality: Object.values(Personality), initiative: numbers(3), radius: [] };
  return new Map(
    Object.entries({
      rating: numbers(5),
      ...(isOfficer(kind) && officers),
      ...(part === "piece" && { arrives: [], objectives: [], order: [] }),
    }),
  );
}

/** What the baseline has. Null for a side, whose officers may differ. */
export function usualValue(
  change: Omit<Change, "value">,
  { scenario, preset, rules }: { scenario: Scenario | undefined; preset: Preset; rules: Rules },
): string | null {
  const { part, id } = subjectOf(change);
  if (!part) return id === "preset" ? preset : rules.get(id);
  const piece = part === "piece" ? scenario?.pieces.get(id) : undefined;
  if (!piece) return null;
  const { rating, personality, initiative, radius, arrives, objectives, order } = piece;
  const cells: Record<string, string | number | null | undefined> = {
    ...{ rating, personality, initiative, arrives, order },
    radius: radius?.toString(),
    objectives: objectives?.join(" "),
  };
  return `${cells[change.column] ?? ""}`;
}

/** Such as "foy.rating", as the command has it. The part is named only if it must be. */
function keyOf(change: Change, scenario: Scenario): string {
  const { part, id } = subjectOf(change);
  if (!part) return id;
  const key = `${id}.${change.column}`;
  const isAmbiguous =
    (scenario.pieces.has(id) && scenario.sides.has(id)) ||
    settings().some((each) => each.key === key);
  return isAmbiguous ? `${part}.${key}` : key;
}

/** The baseline's own settings hold under another preset too, as the command's `--set` does. */
function variantOf(variant: Variant, scenario: Scenario, house: HouseRules) {
  const preset = variant.findLast(({ subject }) => subject === "preset")?.value as
    Preset | undefined;
  const rules = new Rules(preset ?? house.preset, house.settings);
  const pairs = variant
    .filter(({ subject }) => subject !== "preset")
    .map((change) => [keyOf(change, scenario), change.value.trim()] as const);
  const changes = Object.fromEntries(pairs);
  vary(scenario, rules, changes);
  return preset ? { changes, rules: rules.toText() } : { changes };
}

/** The variants that the library takes, and the change at fault in each of the others. */
export function checkVariants(variants: readonly Variant[], scenario: Scenario, house: HouseRules) {
  const sound: Job["variants"] = [];
  const faults = new Map<Change, string>();
  const tried = (variant: Variant) => attempt(() => variantOf(variant, scenario, house));
  for (const variant of variants) {
    const { value, fault } = tried(variant);
    // Some changes are sound only together, so they are tried apart only to lay the blame.
    const blamed =
      fault && (variant.find((change) => tried([change]).fault === fault) ?? variant.at(-1));
    if (value) sound.push(value);
    else if (blamed) faults.set(blamed, fault);
  }
  return { sound, faults };
}
