/** A game being set up. It is plain data, so that it too outlasts a reload. */
import type { Preset } from "galloper";
import { useState } from "preact/hooks";
import { readItem, writeItem } from "../keep/items";
import { type Seating, usualSeating } from "./players";

/** A file, or pasted text. */
export interface Source {
  name: string;
  /** Null for a file that is not text. */
  text: string | null;
  /** A file's bytes, one to a character, until its text is edited. */
  bytes?: string;
}

export interface Correction {
  /** A piece's id, or a side's with the column "side". */
  id: string;
  column: "name" | "kind" | "rating" | "side";
  value: string;
}

export interface Draft {
  /** A scenario of the package; null for the player's own armies. */
  example: string | null;
  sources: Source[];
  /** The header under which the sources keep a column. */
  columns: Record<string, string>;
  corrections: Correction[];
  onMap: boolean;
  /** Where things were put by hand: pieces by id, and objectives by `objectiveKey`. */
  places: [id: string, x: string, y: string][];
  /** From objective 1. */
  objectiveNames: (string | null)[];
  preset: Preset;
  settings: Record<string, string>;
  seating: Seating;
  seed: string;
  title: string;
}

export type Revise = (changes: Partial<Draft>) => void;

/** What belongs to one pair of armies, and goes when others are picked. */
export const untouched = { corrections: [], places: [], objectiveNames: [] };

const blank: Draft = {
  example: "quatre-bras",
  sources: [],
  columns: {},
  ...untouched,
  onMap: true,
  preset: "clausewitz",
  settings: {},
  seating: usualSeating,
  seed: "",
  title: "",
};

const key = "galloper.draft";

/** A huge file, picked by mistake, must not take the room that games need. */
const longestStored = 500_000;

function storedDraft(): Draft {
  try {
    return { ...blank, ...(JSON.parse(readItem(key) ?? "{}") as Partial<Draft>) };
  } catch {
    return blank;
  }
}

export function useDraft(): [Draft, Revise] {
  const [draft, setDraft] = useState(storedDraft);
  const revise: Revise = (changes) =>
    setDraft((latest) => {
      const revised = { ...latest, ...changes };
      const text = JSON.stringify(revised);
      writeItem(key, text.length < longestStored ? text : null);
      return revised;
    });
  return [draft, revise];
}
