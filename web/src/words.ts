/** How figures and names are written. */
import { IN, Length } from "galloper";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: readonly string[]) => new Intl.ListFormat("en-GB").format(items);

export const signed = (figure: number) =>
  figure > 0 ? `+${figure}` : `${figure}`.replace("-", "−");

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The value of a fraction such as "5/12". */
export function fractionValue(fraction: string): number {
  const [above = 0, below = 1] = fraction.split("/").map(Number);
  return above / below;
}

/** Only a certainty is written as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

export const unitLength = (unit: string) => new Length(`1${unit}`);

/** A length to the nearest millimetre or tenth of an inch, as a step takes it. */
export function lengthText(micrometres: number, unit: string): string {
  const precision = unit === "in" ? IN.micrometres / 10 : 1000;
  const rounded = Math.round(micrometres / precision) * precision;
  return new Length({ micrometres: rounded }).toString(unitLength(unit));
}

const ruleSets: Partial<Record<string, string>> = {
  clausewitz: "Clausewitz",
  "clausewitz-early": "Clausewitz, before its revision",
  tricorne: "Tricorne Wars",
  "tricorne-2007": "Tricorne Wars, 2007",
  "tricorne-2008": "Tricorne Wars, 2008",
  combined: "Clausewitz with Tricorne officers",
};

/** The name of a system or a preset. */
export const rulesTitle = (id: string) => ruleSets[id] ?? capital(id);

/** What tells the table which of its dice and chits are real. */
export const realLine = (dice: boolean, chits: boolean) =>
  `real ${dice ? (chits ? "both" : "dice") : chits ? "chits" : "off"}`;

export type Tint = "blue" | "red" | "plain";

/** The first side is blue and the second red, unless their ids suggest the reverse. */
export function tintOf(sides: readonly string[], side: string | null | undefined): Tint {
  const [first = "", second = ""] = sides;
  const isReversed =
    /\bred\b|brit|engl|allie|austri/i.test(first) || /\bblue?\b|fr[ae]nc/i.test(second);
  if (side !== first && side !== second) return "plain";
  return (side === first) === isReversed ? "red" : "blue";
}
