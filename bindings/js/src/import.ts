import { type Content, type ReadOptions, Resource } from "./base.js";
import type { Remedy, Status } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { toBytes } from "./runtime.js";
import { Scenario } from "./scenario.js";

/** Something that was assumed about a file, a doubt about it, or a fault in it. */
export interface Remark {
  readonly message: string;
  /** The kind of fault, which is "doubt" for a guess that looks wrong; null for an assumption. */
  readonly fault: Status | null;
  /** From 0, in the order added; null for them all. */
  readonly file: number | null;
  /** From 1; null for the whole file. */
  readonly line: number | null;
  /** The cell in that line, from 1. */
  readonly column: number | null;
  /** What the message asks to have changed, of the things that a host could offer. */
  readonly remedy: Remedy | null;
}

/** A file's text as the library reads it, with the lines that remarks count. */
export function decodeText(content: Content, { limit = 0 }: ReadOptions = {}): string {
  return c.textDecode(toBytes(content), limit);
}

export interface ImportOptions {
  /** The files' header for a column that is not to be guessed: `{ rating: "Quality" }`. */
  columns?: Readonly<Record<string, string | readonly string[]>>;
}

/** Its `columns` are for that file alone, in place of the import's. */
export interface AddOptions extends ImportOptions, ReadOptions {
  /** It names an army that has no name. */
  name?: string;
}

function linesOf(columns: NonNullable<ImportOptions["columns"]>): string {
  const lines = Object.entries(columns).flatMap(([column, headers]) =>
    [headers].flat().map((header) => `${column} = ${header.replace(/[\r\n]+/g, " ")}\n`),
  );
  return lines.join("");
}

/** Orders of battle as people keep them, tables or outlines, on their way to a scenario. */
export class Import extends Resource {
  /** @internal */
  readonly handle: c.Import;

  constructor({ columns = {} }: ImportOptions = {}) {
    super();
    this.handle = c.importNew(linesOf(columns));
  }

  /** Adds a file, or pasted text, with one army or both. */
  add(content: Content, { name, columns, limit = 0 }: AddOptions = {}): this {
    // The columns are tried first, so that a failure adds nothing.
    if (columns) new Import({ columns }).free();
    c.importRead(this.handle, name ?? null, toBytes(content), limit);
    if (columns) c.importSetColumns(this.handle, linesOf(columns));
    return this;
  }

  /** What was assumed and what is wrong, to be shown whether or not there is a scenario. */
  get remarks(): Remark[] {
    return c
      .importRemarks(this.#finished())
      .map(({ message, status, file, line, column, remedy }) => ({
        message,
        fault: status === "ok" ? null : status,
        file: file === c.NONE ? null : file,
        line: line || null,
        column: column || null,
        remedy,
      }));
  }

  /** What was read, in a line for each side. It is empty if nothing had to be guessed. */
  get summary(): string[] {
    return c.importSummary(this.#finished()).split("\n").slice(0, -1);
  }

  /** Makes the scenario, or throws the first fault or doubt. A lone army's cannot be played. */
  scenario(): Scenario {
    return new Scenario(c.importScenario(this.#finished()));
  }

  /** Makes the scenario in spite of any doubts, for a user who has seen them. */
  accept(): Scenario {
    return new Scenario(c.importAccept(this.#finished()));
  }

  #finished(): c.Import {
    c.importFinish(this.handle);
    return this.handle;
  }
}
