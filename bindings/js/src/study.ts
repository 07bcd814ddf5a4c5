import { dispose } from "./base.js";
import { type Seed, withDice } from "./dice.js";
import type { Commander } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { Report, type ReportOptions } from "./report.js";
import { Rules, type RulesLike, toRules, toText, type Value } from "./rules.js";
import { briefly, toUint64 } from "./runtime.js";
import { Scenario } from "./scenario.js";
import { Tally } from "./simulation.js";

/** By setting, or by a piece or a side and a column: `{ "adc.cost": 1, "foy.rating": 1 }`. */
export type Changes = Readonly<Record<string, Value | undefined>>;

/** Copies of a scenario and its rules, with changes. A side stands for all its officers. */
export function vary(
  scenario: Scenario,
  rules: RulesLike,
  changes: Changes,
): { scenario: Scenario; rules: Rules } {
  return briefly(c.scenarioClone(scenario.handle), (roster) =>
    briefly(c.rulesClone(toRules(rules).handle), (settings) => {
      for (const [key, value] of Object.entries(changes))
        if (value !== undefined) c.scenarioVary(roster, settings, key, toText(value, ","));
      return {
        rules: new Rules(c.rulesClone(settings)),
        scenario: new Scenario(c.scenarioClone(roster)),
      };
    }),
  );
}

export interface Variant {
  /** They are made to the baseline, or to the rules and the scenario given here. */
  changes?: Changes;
  rules?: RulesLike;
  /** It must have the same sides as the baseline's. */
  scenario?: Scenario;
  /** Without one, it is labelled by its changes. */
  name?: string;
}

export interface StudyOptions {
  seed: Seed;
  /** The baseline's; "clausewitz" unless given. */
  rules?: RulesLike;
  variants?: readonly Variant[];
  /** "both" is the standard commander and the planner, and is usual if there are variants. */
  commander?: Exclude<Commander, "host"> | "both";
}

/** A baseline and its variants, which play the same games in as many batches as suits. */
export class Study implements Disposable {
  readonly #runs: Tally[][] = [];
  readonly #names: (string | undefined)[];
  #games = 0;

  constructor(
    scenario: Scenario,
    { seed, rules = "clausewitz", variants = [], commander }: StudyOptions,
  ) {
    const chosen = commander ?? (variants.length ? "both" : "standard");
    const commanders = chosen === "both" ? (["standard", "planner"] as const) : [chosen];
    const runs: Variant[] = [{}, ...variants];
    this.#names = runs.map((run) => run.name);
    try {
      for (const run of runs)
        this.#add(
          vary(run.scenario ?? scenario, run.rules ?? rules, run.changes ?? {}),
          seed,
          commanders,
        );
      // Runs that cannot be compared are refused now, and not after their games.
      this.report().free();
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** The games played so far, in each run by each commander. */
  get games(): number {
    return this.#games;
  }

  /** Plays the next games in every run. The planner is quicker in long batches. */
  play(games: number): this {
    const count = toUint64(games, "games");
    for (const tally of this.#runs.flat()) c.tallyRun(tally.handle, this.#games, count);
    this.#games += Number(count);
    return this;
  }

  /** A report on the games so far. More can be played afterwards. */
  report(options: ReportOptions = {}): Report {
    return new Report(this.#runs, { names: this.#names, ...options });
  }

  /** Frees it now. Its reports are their own. */
  free(): void {
    for (const tally of this.#runs.flat()) tally.free();
  }

  [dispose](): void {
    this.free();
  }

  #add(setup: ReturnType<typeof vary>, seed: Seed, commanders: readonly Commander[]): void {
    const tallies: Tally[] = [];
    this.#runs.push(tallies);
    try {
      withDice(seed, (dice) => {
        for (const each of commanders)
          tallies.push(
            new Tally(c.tallyNew(setup.rules.handle, setup.scenario.handle, dice, each)),
          );
      });
    } finally {
      setup.rules.free();
      setup.scenario.free();
    }
  }
}
