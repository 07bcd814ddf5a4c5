import { Resource } from "./base.js";
import { UnknownError } from "./errors.js";
import type { Commander, Measure, Preset, Shape } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { prepared } from "./runtime.js";
import { Tally } from "./simulation.js";

/** A run's tally; or two, the standard commander's and then the planner's. */
export type Run = Tally | readonly Tally[];

export interface ReportOptions {
  /** In place of the names of the commanders-in-chief. */
  title?: string;
  /** For each run in turn, from the baseline. One with none is labelled by its changes. */
  names?: readonly (string | undefined)[];
  /** What the answer is about; by default whichever moved most of what a player would feel. */
  rank?: Measure;
  /** Say that the games were stopped early. */
  interrupted?: boolean;
  /** The variants cross several sweeps, so the HTML gets a heat map. */
  grid?: boolean;
}

export interface SummaryTable {
  /** Empty for one that goes on from the table before. */
  readonly title: string;
  /** A letter for each column: "l" for left, "r" for right, and "n" for a note. */
  readonly columns: string;
  readonly heads: readonly (readonly string[])[];
  readonly rows: readonly (readonly string[])[];
  /** For each row, whether its figure moved. */
  readonly moved: readonly boolean[];
}

/** What the command prints, as plain texts. */
export interface Summary {
  readonly title: string;
  /** The verdict, in a few sentences. */
  readonly answer: string;
  /** The games, the seed and the commanders. */
  readonly method: string;
  /** A line on the baseline, and on each variant if they are few. */
  readonly runs: readonly string[];
  readonly warnings: readonly string[];
  readonly tables: readonly SummaryTable[];
  /** What `toSvg` can draw, from the measure that the answer is about. */
  readonly charts: readonly { readonly measure: Measure; readonly title: string }[];
}

interface Interval {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface ReportFigure extends Interval {
  readonly measure: Measure;
  readonly shape: Shape;
  /** These two are left out for both sides together. */
  readonly side?: string;
  readonly piece?: string | null;
  readonly bin: number | null;
  readonly last: boolean;
  readonly numerator: string;
  readonly denominator: string;
  readonly difference:
    | (Interval & {
        readonly verdict: "higher" | "lower" | "noise" | "unknown";
        readonly paired: boolean;
        readonly identical: boolean;
        readonly conclusion: "higher" | "lower" | "depends" | "noise" | "identical" | "unknown";
        readonly judged_by: Commander | "both" | null;
      })
    | null;
}

interface Played {
  readonly games: number;
  readonly steps: number;
  readonly commander: Commander;
  readonly revision: number;
}

interface Runs extends Played {
  readonly seed: string | null;
  readonly runs: readonly (Played & {
    readonly label: string;
    readonly preset: Preset;
    readonly changes: Readonly<Record<string, string>>;
    readonly roster: string | null;
    readonly inert: boolean;
    readonly figures: readonly ReportFigure[];
    readonly together: readonly ReportFigure[];
  })[];
}

/** Every figure of a report, as `galloper simulate --json` gives them. */
export interface ReportFigures extends Runs {
  readonly title: string;
  readonly answer: string;
  readonly headline: Measure;
  readonly ranking: readonly number[];
  readonly interrupted: boolean;
  readonly sides: Readonly<Record<string, string>>;
  readonly pieces: Readonly<Record<string, string>>;
  readonly planner: Runs | null;
}

/** A baseline and its variants, compared, ranked and put into words. It is immutable. */
export class Report extends Resource {
  /** @internal */
  readonly handle: c.Report;

  /** The first run is the baseline. All must have the same seed and the same sides. */
  constructor(runs: readonly Run[], { title, names = [], rank, ...switches }: ReportOptions = {}) {
    super();
    const tallies = runs.map((run) => (run instanceof Tally ? [run] : run));
    const each = tallies[0]?.length ?? 1;
    if (each > 2 || tallies.some((run) => run.length !== each))
      throw new RangeError("every run must have one tally, or every run two");
    const made = c.reportNew(
      tallies.flat().map((tally) => tally.handle),
      {
        both: each === 2 ? 1 : 0,
        rank,
        grid: switches.grid ? 1 : 0,
        interrupted: switches.interrupted ? 1 : 0,
      },
    );
    this.handle = prepared(made, () => {
      if (title) c.reportSetCaption(made, "title", 0, title);
      names.forEach((name, run) => {
        if (name) c.reportSetCaption(made, "name", run, name);
      });
    });
  }

  /** The verdict, in a few sentences. */
  get answer(): string {
    return c.reportWrite(this.handle, "answer");
  }

  /** The answer, the ranking and a small table. */
  get summary(): Summary {
    return JSON.parse(c.reportWrite(this.handle, "summary")) as Summary;
  }

  /** The same, with every variant, measure, interval and piece. */
  get fullSummary(): Summary {
    return JSON.parse(c.reportWrite(this.handle, "full_summary")) as Summary;
  }

  /** A page with charts, which needs no other file. With `full`, nothing is folded away. */
  toHtml({ full = false }: { full?: boolean } = {}): string {
    return c.reportWrite(this.handle, full ? "full_html" : "html");
  }

  /** One chart, with its title and legend; by default of the measure that the answer is about. */
  toSvg(measure?: Measure): string {
    const known = this.summary.charts.map((chart) => chart.measure);
    const found = known.find((each) => each === (measure ?? each));
    if (found) return c.reportChart(this.handle, found);
    const message = `these runs do not measure ${String(measure)}; they have ${known.join(", ")}`;
    throw new UnknownError(message, "unknown");
  }

  toCsv(): string {
    return c.reportWrite(this.handle, "csv");
  }

  toJSON(): ReportFigures {
    return JSON.parse(c.reportWrite(this.handle, "json")) as ReportFigures;
  }
}
