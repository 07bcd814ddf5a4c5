/**
 * A correction is written into the army's own text, which becomes a table. So nothing is kept
 * beside the army, to outlive it or to be mistaken for a correction of another.
 */
import type { Scenario } from "galloper";
import { isDoubt, type Muster, type Reading, readSources, type Source } from "./muster";

/** All that a scenario says but its ids and titles, which depend on who else is in it. */
function substanceOf({ sides, pieces, objectives }: Scenario): string {
  const places = new Map([...pieces.keys()].map((id, place) => [id, place]));
  const rows = [...pieces.values()].map((piece) => ({
    ...piece,
    id: null,
    title: null,
    commander: places.get(piece.commander ?? ""),
    notes: Object.entries(piece.notes).sort(),
  }));
  return JSON.stringify([[...sides], rows, [...objectives]]);
}

/** The sources, with some of them replaced by one table. */
function replaced(
  sources: readonly Source[],
  { remarks }: Reading,
  places: readonly number[],
  text: string,
): Source[] {
  const old = sources.filter((_, place) => places.includes(place));
  const doubts = remarks
    .filter((remark) => isDoubt(remark) && places.includes(remark.file ?? -1))
    .map(({ message, line }) => message.replace(`line ${line ?? 0}: `, ""));
  const table: Source = {
    name: old.map(({ name }) => name).join(" and "),
    text,
    before: {
      sources: old.flatMap((source) => source.before?.sources ?? [source]),
      doubts: [...old.flatMap(({ before }) => before?.doubts ?? []), ...doubts],
    },
  };
  return sources.flatMap((source, place) =>
    place === places[0] ? [table] : places.includes(place) ? [] : [source],
  );
}

/** The muster that reads as a changed scenario. */
export function amend(muster: Muster, reading: Reading, changed: Scenario): Muster {
  const { example, amended, sources } = muster;
  if (changed.toText() === reading.scenario?.toText()) return muster;
  if (example) return { ...muster, amended: { ...amended, [example]: changed.toText() } };

  const filled = sources.flatMap(({ text }, place) => (text.trim() ? [place] : []));
  // Where each army has its own text, the other's is left as it is, if that gives the same.
  const ownTexts = [...changed.sides.keys()].flatMap((side, index) =>
    filled.length === 2
      ? [replaced(sources, reading, filled.slice(index, index + 1), changed.army(side).toText())]
      : [],
  );
  const wanted = substanceOf(changed);
  const exact = ownTexts.find((candidate) => {
    const { scenario } = readSources(candidate);
    return scenario && substanceOf(scenario) === wanted;
  });
  return { ...muster, sources: exact ?? replaced(sources, reading, filled, changed.toText()) };
}
