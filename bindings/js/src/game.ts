import { Army } from "./army.js";
import { Attributes } from "./attributes.js";
import { type Content, NO_LIMIT, type ReadOptions, Resource, times } from "./base.js";
import { Dice, type Seed, withDice } from "./dice.js";
import { errorFrom, type GalloperError } from "./errors.js";
import type { Commander } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { lengthOf, pointOf } from "./length.js";
import { Odds } from "./odds.js";
import type { Dispatch, Event, PastEvent, PieceState, Prompt, Verdict } from "./records.js";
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

/** The referee. A game waits for one thing at a time, and a step such as "send ney foy" answers. */
export class Game extends Resource {
  /** @internal */
  readonly handle: c.Game;
  #rules: Rules | undefined;
  #scenario: Scenario | undefined;
  #pieces: ReadonlyMap<string, PieceState> | undefined;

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
    return c.gameWrite(this.handle, NO_LIMIT);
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
    return unless("blank", () => new Dice(c.gameDice(this.handle)));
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

  /** What the last accepted step brought about. */
  get events(): Event[] {
    return times(c.gameEventCount(this.handle), (index) =>
      this.#event(c.gameEvent(this.handle, index), c.gameEventText(this.handle, index)),
    );
  }

  /** The pieces by id, in roster order, as they are now. */
  get pieces(): ReadonlyMap<string, PieceState> {
    return (this.#pieces ??= this.scenario.mapPieces((index) => this.#piece(index)));
  }

  /** The chits in the bag, by side, and any "end" chits; null under Tricorne Wars. */
  get bag(): ReadonlyMap<string, number> | null {
    const colours = this.#colours();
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

  /** A hash of all that later rulings depend on, the same on every platform. */
  get stateHash(): string {
    return c.gameHash(this.handle);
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
    const [verdict, error] = c.gameJudge(this.handle, step);
    const { scenario } = this;
    return {
      ...verdict,
      legal: error.status === "ok",
      message: error.message || null,
      side: scenario.idAt("side", verdict.side),
      officer: scenario.idAt("piece", verdict.officer),
      piece: scenario.idAt("piece", verdict.piece),
      target: scenario.idAt("piece", verdict.target),
    };
  }

  /** The events of the whole game, each in its sentence of the time, after the first `skip`. */
  history(skip = 0): PastEvent[] {
    return times(c.gameHistoryCount(this.handle, c.NONE) - skip, (index) => {
      const { event, step, turn } = c.gameHistory(this.handle, skip + index);
      const text = c.gameHistoryText(this.handle, skip + index);
      return { ...this.#event(event, text), step: step === c.NONE ? null : step, turn };
    });
  }

  /** What one side's player knows, as a game that can be asked but not played, saved or hashed. */
  view(side: string): Game {
    return new Game(c.gameView(this.handle, this.scenario.find("side", side)));
  }

  /** A side as it now stands, for the next battle. */
  army(side: string): Army {
    return new Army(c.gameArmy(this.handle, this.scenario.find("side", side)));
  }

  /**
   * A built-in commander's next step for one side, or for both, with "next" and "roll" as well.
   * The game is unchanged, and so are the rolls to come.
   * @throws RefusedError if the next step is not his to give. A distance never is.
   */
  suggest({ commander = "standard", side }: { commander?: Commander; side?: string } = {}): string {
    const step = c.commanderStep(commander, this.handle, this.scenario.find("side", side));
    return c.gameStepText(this.handle, step);
  }

  /**
   * The odds of the dice or the chit that the game waits for, before any re-roll. The outcomes of
   * a draw are sides. For a division order, `unit` says whose odds.
   */
  odds(unit?: string): Odds<unknown> {
    const odds = c.gameOdds(this.handle, this.scenario.find("piece", unit));
    const roll = rollOf(c.gamePrompt(this.handle).result, this.rules);
    return roll?.oddsOf(odds) ?? new Odds(odds, (colour) => this.#colours()[colour], false);
  }

  /** Takes back the last steps, and puts the dice back with them. */
  undo(steps = 1): void {
    const rulesChange = this.#hasNewRule(steps);
    c.gameUndo(this.handle, steps);
    this.#forget(rulesChange);
  }

  /** How many rolls and draws, seeded or real, `undo(steps)` would take back. */
  rollsInLast(steps = 1): number {
    return c.gameRollsInLast(this.handle, steps);
  }

  /** An independent game, with this one's log and the place of its dice. */
  copy(): Game {
    return new Game(c.gameClone(this.handle));
  }

  /** A copy with other dice, or only real ones, so that a search does not see the rolls to come. */
  fork(seed: Seed | null): Game {
    return new Game(withDice(seed, (dice) => c.gameFork(this.handle, dice)));
  }

  override free(): void {
    this.#rules?.free();
    this.#scenario?.free();
    super.free();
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

  #event(event: c.Event, text: string): Event {
    const { scenario } = this;
    return {
      kind: event.kind,
      text,
      side: scenario.idAt("side", event.side),
      piece: scenario.idAt("piece", event.piece),
      target: scenario.idAt("piece", event.target),
      value: this.#value(event),
      adc: event.adc || null,
      result: resultOf(event.result, this.rules),
    };
  }

  #value({ kind, value }: c.Event): Event["value"] {
    switch (
      c.name(c.NAMES_FORM, c.factGet(c.NAMES_EVENT, c.nameParse(c.NAMES_EVENT, kind), "form"))
    ) {
      case null:
        return null;
      case "switch":
        return value !== 0;
      case "length":
        return lengthOf(value);
      case "side":
        return this.scenario.idAt("side", value);
      case "order":
        return this.rules.wordAt(value);
      case "division_order":
        return this.rules.wordAt(value, "division.orders");
      case "attribute":
        return c.name(c.NAMES_ATTRIBUTE, value);
      case "text":
        return c.gameText(this.handle, value);
      default:
        return value;
    }
  }

  /** The ids of the colours of chits, by number. */
  #colours(): string[] {
    const sides = [...this.scenario.sides.keys()];
    return this.rules.number("chits.end") ? [...sides, "end"] : sides;
  }
}
