import { Army } from "./army.js";
import { Attributes } from "./attributes.js";
import { type Content, NO_LIMIT, type ReadOptions, Resource, times } from "./base.js";
import { Dice, type Seed, withDice } from "./dice.js";
import { errorFrom, type GalloperError, RefusedError } from "./errors.js";
import type { Commander } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { colourOf, eventAt, stepOf, verdictOf } from "./glossary.js";
import { pointOf } from "./length.js";
import { Odds } from "./odds.js";
import type { Dispatch, Event, PieceState, Prompt, Step, Verdict } from "./records.js";
import { resultOf, rollOf } from "./rolls.js";
import { Rules, type RulesLike, toRules } from "./rules.js";
import { toBytes, unless } from "./runtime.js";
import { Scenario } from "./scenario.js";

export interface GameOptions {
  /** "clausewitz" unless given. */
  rules?: RulesLike;
  /** It feeds the step "roll". Without one, only real dice can be used. */
  seed?: Seed | null;
}

export interface CommanderOptions {
  /** "standard" unless given. */
  commander?: Exclude<Commander, "host">;
  /** The side that he plays. Without one he plays both, and gives "next" and "roll" as well. */
  side?: string;
}

/** The referee. A game waits for one thing at a time, and a step such as "send ney foy" answers. */
export class Game extends Resource {
  /** @internal */
  readonly handle: c.Game;
  #rules: Rules | undefined;
  #scenario: Scenario | undefined;
  #pieces: ReadonlyMap<string, PieceState> | undefined;
  #viewer: number | undefined;

  constructor(scenario: Scenario, options?: GameOptions);
  /** @internal */
  constructor(handle: c.Game);
  constructor(from: Scenario | c.Game, { rules, seed }: GameOptions = {}) {
    super();
    this.handle =
      from instanceof c.Game
        ? from
        : withDice(seed, (dice) => c.gameNew(toRules(rules).handle, from.handle, dice));
  }

  /** Reads a saved game, checking each step and each roll. */
  static fromText(text: Content, { limit = 0 }: ReadOptions = {}): Game {
    return new Game(c.gameRead(toBytes(text), limit, "refuse")[0]);
  }

  /** Reads a saved game as far as it is sound, and gives with it what was wrong, if anything. */
  static recover(
    text: Content,
    { limit = 0 }: ReadOptions = {},
  ): { game: Game; fault: GalloperError | null } {
    const [handle, fault] = c.gameRead(toBytes(text), limit, "recover");
    return {
      game: new Game(handle),
      fault: fault.status === "ok" ? null : errorFrom(fault.status, fault),
    };
  }

  /** The game as a save: its settings, roster, seed and steps. */
  toText(): string {
    return c.gameWrite(this.#whole("saved"), NO_LIMIT);
  }

  /** The rules in force. Freeing the game frees them. */
  get rules(): Rules {
    if (!this.#rules || this.#rules.handle.freed) this.#rules = new Rules(c.gameRules(this.handle));
    return this.#rules;
  }

  /** The scenario as it was given. Freeing the game frees it. */
  get scenario(): Scenario {
    if (!this.#scenario || this.#scenario.handle.freed) {
      this.#scenario = new Scenario(c.gameScenario(this.handle));
    }
    return this.#scenario;
  }

  /** A copy of the game's dice, where they are now; null if it has only real ones. */
  get dice(): Dice | null {
    return unless("blank", () => new Dice(c.gameDice(this.#whole("asked for dice"))));
  }

  get over(): boolean {
    return c.gameWait(this.handle) === "over";
  }

  /** Where the game stands, with all that is needed to answer it. */
  get prompt(): Prompt {
    const { rules, scenario } = this;
    const now = c.gamePrompt(this.handle);
    return {
      turn: now.turn,
      wait: now.wait,
      reason: now.reason,
      text: c.gamePromptText(this.handle),
      who: scenario.idAt("piece", now.who),
      side: scenario.idAt("side", now.side),
      phase: scenario.idAt("side", now.phase),
      officer: scenario.idAt("piece", now.officer),
      unit: scenario.idAt("piece", now.unit),
      division: rules.wordAt(now.division, "division.orders"),
      adc: now.adc || null,
      ends: now.onMap ? [pointOf(now.from), pointOf(now.to)] : null,
      roll: rollOf(now.result, rules),
      dice: now.result.dice,
      faces: times(now.highest && now.highest - now.lowest + 1, (index) => now.lowest + index),
      rerolls: now.rerolls,
      result: resultOf(now.result, rules),
      steps: now.steps,
    };
  }

  /** The legal choices, or "next" when the game waits for that; otherwise nothing. */
  get choices(): string[] {
    return c.gameChoices(this.handle).map((step) => c.gameStepText(this.handle, step));
  }

  /** The same, each in its parts. */
  get parsedChoices(): Step[] {
    return c.gameChoices(this.handle).map((step) => stepOf(this, step));
  }

  /** What the last accepted step brought about. */
  get events(): Event[] {
    const count = c.gameEventCount(this.handle);
    return count ? this.history(-count) : [];
  }

  /** The pieces by id, in roster order, as they are now. */
  get pieces(): ReadonlyMap<string, PieceState> {
    return (this.#pieces ??= this.scenario.mapPieces((index) => this.#piece(index)));
  }

  /** The chits in the bag, by side, and any "end" chits; null under Tricorne Wars. */
  get bag(): ReadonlyMap<string, number> | null {
    const colours = [
      ...this.scenario.sides.keys(),
      ...(this.rules.number("chits.end") ? ["end"] : []),
    ];
    return unless(
      "blank",
      () => new Map(colours.map((id, i) => [id, c.gameChits(this.handle, i)])),
    );
  }

  /** The ADCs that are out, in the order sent. */
  get adcs(): Dispatch[] {
    return times(c.gamePrompt(this.handle).adcs, (index) => {
      const adc = c.gameAdc(this.handle, index);
      return {
        number: adc.number || null,
        sender: c.scenarioText(this.scenario.handle, "piece", adc.from, "id"),
        target: this.scenario.idAt("piece", adc.to),
        order: this.rules.wordAt(adc.order),
        turn: adc.turn,
        waiting: adc.waiting !== 0,
        place: adc.onMap ? pointOf(adc.place) : null,
      };
    });
  }

  /** The steps accepted so far. */
  get log(): string[] {
    return times(c.gamePrompt(this.handle).steps, (index) =>
      c.gameStepText(this.handle, c.gameLog(this.handle, index)),
    );
  }

  /** The same, each in its parts, and with what each "roll" gave. */
  get parsedLog(): Step[] {
    return times(c.gamePrompt(this.handle).steps, (index) =>
      stepOf(this, c.gameLog(this.handle, index)),
    );
  }

  /** A hash of all that later rulings depend on, the same on every platform. */
  get stateHash(): string {
    return c.gameHash(this.#whole("hashed"));
  }

  /**
   * Takes a step, and gives what it brought about. One that fails changes nothing. The umpire's
   * steps, such as "remove foy", are trusted, so keep them from players.
   */
  apply(step: string): Event[] {
    c.gameApplyText(this.handle, step);
    this.#forget(this.#hasNewRule(1));
    return this.events;
  }

  /** Says whose a step is, and why it would be refused, without taking it. */
  judge(step: string): Verdict {
    return verdictOf(this, ...c.gameJudge(this.handle, step));
  }

  /** The events of the whole game from `start` on. A negative number counts from the end. */
  history(start = 0): Event[] {
    const count = c.gameHistoryCount(this.handle, c.NONE);
    const first = start < 0 ? Math.max(count + start, 0) : start;
    let { rules } = this;
    return times(count - first, (back) => {
      const index = count - 1 - back;
      const event = eventAt(this, index, rules);
      if (event.kind === "rule" && index > first) {
        rules = new Rules(c.gameHistoryRules(this.handle, index));
      }
      return event;
    }).reverse();
  }

  /**
   * What one side's player knows, as a game that can be asked but not played, saved or hashed.
   * Enemy pieces that enter are listed after the rest.
   */
  view(side: string): Game {
    const viewer = this.scenario.find("side", side);
    return this.#derived(c.gameView(this.#whole("viewed"), viewer), viewer);
  }

  /** A side as it now stands, for the next battle. */
  army(side: string): Army {
    const index = this.scenario.find("side", side);
    const handle = index === this.#viewer ? this.handle : this.#whole("asked for the enemy's army");
    return new Army(c.gameArmy(handle, index));
  }

  /**
   * A built-in commander's next step. The game is unchanged, and so are the rolls to come.
   * @throws RefusedError if the next step is not his to give. A distance never is.
   */
  suggest({ commander = "standard", side }: CommanderOptions = {}): string {
    const step = c.commanderStep(commander, this.handle, this.scenario.find("side", side));
    return c.gameStepText(this.handle, step);
  }

  /**
   * Has a built-in commander take steps until the next is not his, or until `lastTurn` would end,
   * and gives how many he took. For a rollout that does not see the rolls to come, play a `fork`.
   */
  play({
    commander = "standard",
    side,
    lastTurn = 0,
  }: CommanderOptions & { lastTurn?: number } = {}): number {
    const steps = c.commanderPlay(
      commander,
      this.handle,
      this.scenario.find("side", side),
      lastTurn,
    );
    this.#forget(false);
    return steps;
  }

  /**
   * The odds of the dice or the chit that the game waits for, before any re-roll. The outcomes of
   * a draw are sides. For a division order, `unit` says whose odds.
   */
  odds(unit?: string): Odds<unknown> {
    const odds = c.gameOdds(this.handle, this.scenario.find("piece", unit));
    const roll = rollOf(c.gamePrompt(this.handle).result, this.rules);
    return roll?.oddsOf(odds) ?? new Odds(odds, (colour) => colourOf(this, colour), false);
  }

  /** Takes back the last steps, and puts the dice back with them. */
  undo(steps = 1): void {
    const rulesChange = this.#hasNewRule(steps);
    c.gameUndo(this.#whole("played"), steps);
    this.#forget(rulesChange);
  }

  /** How many rolls and draws, seeded or real, `undo(steps)` would take back. */
  rollsInLast(steps = 1): number {
    return c.gameRollsInLast(this.handle, steps);
  }

  /** An independent game, with this one's log and the place of its dice. */
  copy(): Game {
    return this.#derived(c.gameClone(this.handle), this.#viewer);
  }

  /** A copy with other dice, or only real ones, so that a search does not see the rolls to come. */
  fork(seed: Seed | null): Game {
    return this.#derived(withDice(seed, (dice) => c.gameFork(this.#whole("forked"), dice)));
  }

  override free(): void {
    this.#rules?.free();
    this.#scenario?.free();
    super.free();
  }

  #derived(handle: c.Game, viewer?: number): Game {
    const game = new Game(handle);
    game.#viewer = viewer;
    game.#rules = this.rules.copy();
    return game;
  }

  #whole(purpose: string): c.Game {
    if (this.#viewer === undefined) return this.handle;
    throw new RefusedError(`a side's view cannot be ${purpose}; use the game itself`, "refused");
  }

  /** Whether one of the last steps changed a setting. */
  #hasNewRule(steps: number): boolean {
    const count = c.gamePrompt(this.handle).steps;
    const verbs = times(
      Math.min(steps, count),
      (back) => c.gameLog(this.handle, count - 1 - back).verb,
    );
    return verbs.includes("rule");
  }

  #forget(rulesToo: boolean): void {
    this.#pieces = undefined;
    if (rulesToo) this.#rules = undefined;
  }

  #piece(index: number): PieceState {
    const now = new Attributes((attribute) => c.gameGet(this.handle, index, attribute));
    const order = (place: number) => this.rules.wordAt(place);
    const given = this.scenario.pieceAt(index, now);
    const name = c.gameName(this.handle, index);
    return {
      ...given,
      name,
      title: name === given.name ? given.title : name,
      active: now.flag("active"),
      order: now.read("order", order),
      presence: now.presence(),
      ordered: now.flag("ordered"),
      rerolls: now.number("rerolls"),
      points: now.number("points"),
      chits: now.number("chits"),
      allowance: now.number("allowance"),
      blundered: now.flag("blundered"),
      actions: now.number("actions"),
      restricted: now.read("restricted", (place) => this.rules.wordAt(place, "division.orders")),
      written: now.read("written", order),
      pending: now.read("pending", order),
      pips: now.number("pips"),
    };
  }
}
