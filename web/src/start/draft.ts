/** A game being set up. It is plain data, so that it too outlasts a reload. */
import { useState } from "preact/hooks";
import { readItem, writeItem } from "../keep/items";
import { type Muster, usualMuster } from "./muster";
import type { TableSize } from "./places";
import { type Seating, usualSeating } from "./players";
import type { HouseRules } from "./rules";

export interface Draft {
  muster: Muster;
  house: HouseRules;
  seating: Seating;
  /** Null until the player says: a game is then on a map if its roster has places. */
  onMap: boolean | null;
  tableSize: TableSize;
  seed: string;
  title: string;
}

/** What was chosen for one scenario, and is not for another. */
export const usualField = { onMap: null, tableSize: [6, 4] } as const;

const blank: Draft = {
  muster: usualMuster,
  house: { preset: "clausewitz", settings: {} },
  seating: usualSeating,
  ...usualField,
  seed: "",
  title: "",
};

export const isBlank = (draft: Draft) => JSON.stringify(draft) === JSON.stringify(blank);

const keys = { draft: "galloper.draft", last: "galloper.last-draft" };

/** A huge file, picked by mistake, must not take the room that others need. */
const longestStored = 500_000;

function store(key: string, draft: Draft): void {
  const text = JSON.stringify(draft);
  writeItem(key, text.length < longestStored ? text : null);
}

function fetched(key: string): Draft | null {
  try {
    const draft = JSON.parse(readItem(key) ?? "null") as Partial<Draft> | null;
    return draft?.muster ? { ...blank, ...draft } : null;
  } catch {
    return null;
  }
}

/** How the last game was set up, but for its seed and its title. */
export const lastDraft = () => fetched(keys.last);

/** A game has begun. The next starts afresh, but for work on armies that this one did not use. */
export function retire(draft: Draft): void {
  const { example, amended, sources } = draft.muster;
  store(keys.last, { ...draft, seed: "", title: "" });
  const unused = example ? { amended: { ...amended, [example]: undefined }, sources } : { amended };
  store(keys.draft, { ...blank, muster: { ...usualMuster, ...unused } });
}

export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => fetched(keys.draft) ?? blank);
  const revise = (changes: Partial<Draft>) =>
    setDraft((latest) => {
      const revised = { ...latest, ...changes };
      store(keys.draft, revised);
      return revised;
    });
  return [draft, revise];
}
