/** A game being set up. It is plain data, so that it too outlasts a reload. */
import { fetchForm, storeForm, useForm } from "../keep/form";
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
  /** What was chosen for the player's own armies, while he looks at another scenario. */
  own?: Pick<Draft, "onMap" | "tableSize"> & Pick<HouseRules, "preset">;
}

/** What was chosen for one scenario, and is not for another. */
const usualField = { onMap: null, tableSize: [6, 4] } as const;

export const blank: Draft = {
  muster: usualMuster,
  house: { preset: "clausewitz", settings: {} },
  seating: usualSeating,
  ...usualField,
  seed: "",
  title: "",
};

/** The changes to a draft that other armies bring. */
export function withMuster(draft: Draft, muster: Muster): Partial<Draft> {
  const { house, onMap, tableSize, own } = draft;
  if (muster.example === draft.muster.example) return { muster };
  if (!draft.muster.example)
    return { muster, ...usualField, own: { preset: house.preset, onMap, tableSize } };
  if (muster.example || !own) return { muster, ...usualField };
  const { preset, ...field } = own;
  return { muster, ...field, house: { ...house, preset } };
}

export const isBlank = (draft: Draft) => JSON.stringify(draft) === JSON.stringify(blank);

export const keys = { draft: "galloper.draft", last: "galloper.last-draft" };

/** How the last game was set up, but for its seed and its title. */
export const lastDraft = () => fetchForm(keys.last, blank);

/** A game has begun. The next starts afresh, but for work on armies that this one did not use. */
export function retire(draft: Draft): void {
  const { example, amended, sources } = draft.muster;
  storeForm(keys.last, { ...draft, seed: "", title: "" });
  const unused = example ? { amended: { ...amended, [example]: undefined }, sources } : { amended };
  storeForm(keys.draft, { ...blank, muster: { ...usualMuster, ...unused } });
}

export const useDraft = () => useForm(keys.draft, blank);
