/** Takes over the form of release 1.1, which may hold the only copy of an army or of house rules. */
import type { Scenario } from "galloper";
import { fetchForm, storeForm } from "../keep/form";
import { attempt } from "../parts/fault";
import { amend } from "./amend";
import { blank, type Draft, keys } from "./draft";
import { type Muster, readMuster } from "./muster";
import { deployed, tableOf } from "./places";
import { type HouseRules, makeRules } from "./rules";

/** That form kept these beside the armies. */
interface Changes {
  corrections: { id: string; column: string; value: string }[];
  places: [id: string, x: string, y: string][];
  objectiveNames: (string | null)[];
}

type Earlier = Changes &
  HouseRules &
  Pick<Muster, "example" | "sources"> &
  Pick<Draft, "seating" | "onMap" | "seed" | "title"> & { columns: Record<string, string> };

function changed(given: Scenario, earlier: Earlier): Scenario {
  let scenario = given;
  // That page too left out a change that was refused.
  const change = (make: () => Scenario) => (scenario = attempt(make).value ?? scenario);
  for (const { id, column, value } of earlier.corrections)
    change(() =>
      column === "side" ? scenario.withSide(id, value) : scenario.with(id, column, value),
    );
  earlier.objectiveNames.forEach((name, index) => {
    if (name !== null) change(() => scenario.withObjective(index + 1, { name }));
  });
  const { rules } = makeRules(earlier);
  if (earlier.places.length)
    change(() => deployed(scenario, rules, tableOf(scenario, rules, blank.tableSize)));
  for (const [id, x, y] of earlier.places) {
    const number = Number(/^objective (\d+)$/.exec(id)?.[1]);
    change(() =>
      number
        ? scenario.withObjective(number, { place: [x, y] })
        : scenario.withPlaces([[id, [x, y]]]),
    );
  }
  return scenario;
}

export function moveEarlierDraft(): void {
  const earlier = fetchForm(keys.draft, { corrections: [] }) as Earlier | null;
  if (!earlier) return;
  const { example, preset, settings, seating, onMap, seed, title } = earlier;
  const columns = Object.fromEntries(
    Object.entries(earlier.columns).filter(([, header]) => header.trim()),
  );
  const sources = earlier.sources.map((source) => ({ ...source, columns }));
  const given: Muster = { example, sources, amended: {} };
  const reading = readMuster(given);
  const { scenario } = reading;
  const muster = scenario ? amend(given, reading, changed(scenario, earlier)) : given;
  const draft: Draft = {
    ...blank,
    muster,
    house: { preset, settings },
    seating: { ...seating, open: !seating.secret && seating.commanders.some(Boolean) },
    onMap,
    seed,
    title,
  };
  storeForm(keys.draft, draft);
}
