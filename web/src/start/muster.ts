/** From the armies as the player gave them to a scenario, with all that the library has to say. */
import { decodeText, Import, type Remark, Scenario } from "galloper";
import { useMemo } from "preact/hooks";
import type { Upload } from "../parts/controls";
import { attempt } from "../parts/fault";

/** A file, or pasted text. All that is said about it is kept here, and goes when it does. */
export interface Source {
  name: string;
  text: string;
  /** A file's bytes, one to a character, until its text is edited. */
  bytes?: string;
  /** The encoding that the player chose for those bytes. */
  encoding?: string;
  /** Why a file has no text. */
  refusal?: string;
  /** The header under which it keeps a column. */
  columns?: Record<string, string>;
  /** For a table that a correction wrote: what it replaced, and the doubts that were left. */
  before?: { sources: Source[]; doubts: string[] };
}

/** Which armies are to meet. It is plain data. */
export interface Muster {
  /** A scenario of the package; null for the player's own armies. */
  example: string | null;
  /** The roster of each example that he has changed. */
  amended: Partial<Record<string, string>>;
  sources: Source[];
}

export const usualMuster: Muster = { example: "quatre-bras", amended: {}, sources: [] };

export interface Reading {
  scenario: Scenario | undefined;
  /** Each one's `file` is its place among the sources. */
  remarks: Remark[];
  /** What was read, in a line for each side; none if nothing was guessed. */
  summary: string[];
}

/** A guess that looks wrong. The player is asked about it, whereas a fault must be mended. */
export const isDoubt = ({ fault }: Remark) => fault === "doubt";
export const isFault = (remark: Remark) => remark.fault !== null && !isDoubt(remark);

export const bytesOf = (bytes: string) => Uint8Array.from(bytes, (letter) => letter.charCodeAt(0));

/** The text is only for showing and editing; the library reads the bytes. */
export function sourceOf({ name, bytes }: Upload): Source {
  const { value: text, fault } = attempt(() => decodeText(bytes));
  if (text === undefined) return { name, text: "", refusal: fault };
  return { name, text, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

const refusalOf = (message: string, file: number | null): Remark => ({
  message,
  file,
  fault: "syntax",
  line: null,
  column: null,
  remedy: null,
});

export function readSources(sources: readonly Source[]): Reading {
  const importer = new Import();
  const added: number[] = [];
  const refusals: Remark[] = [];
  sources.forEach(({ name, text, bytes, encoding, refusal, columns = {} }, index) => {
    if (!refusal && bytes === undefined && !text.trim()) return;
    const content = bytes && !encoding ? bytesOf(bytes) : text;
    const fault = refusal ?? attempt(() => importer.add(content, { name, columns })).fault;
    if (fault) refusals.push(refusalOf(fault, index));
    else added.push(index);
  });
  const { value: scenario, fault } = attempt(() => importer.accept());
  const remarks = importer.remarks.map((each) => ({
    ...each,
    file: added[each.file ?? -1] ?? null,
  }));
  if (fault && !remarks.some(isFault)) remarks.push(refusalOf(fault, null));
  const { summary } = importer;
  importer.free();
  return { scenario, remarks: added.length ? [...refusals, ...remarks] : refusals, summary };
}

export function readMuster({ example, amended, sources }: Muster) {
  if (example) {
    const roster = amended[example];
    const scenario = roster ? Scenario.fromText(roster) : Scenario.example(example);
    return { scenario, remarks: [], summary: [], doubts: [], isFaulty: false };
  }
  const reading = readSources(sources);
  const doubts = [
    ...reading.remarks.filter(isDoubt).map(({ message }) => message),
    ...sources.flatMap(({ before }) => before?.doubts ?? []),
  ];
  return { ...reading, doubts, isFaulty: reading.remarks.some(isFault) };
}

export function useReading(muster: Muster) {
  const { example, amended, sources } = muster;
  return useMemo(() => readMuster(muster), [example, amended[example ?? ""], sources]);
}
