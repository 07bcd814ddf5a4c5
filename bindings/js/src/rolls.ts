import type { Dice } from "./dice.js";
import type { Personality, Preset, Roll as RollKind, Special } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { type Length, type LengthLike, lengthOf, toMicrometres } from "./length.js";
import { type Advice, type Fraction, fractionOf, Odds } from "./odds.js";
import { type Rules, type RulesLike, toRules } from "./rules.js";
import type { Input } from "./runtime.js";

export interface RollOptions {
  /** Unless given, "clausewitz" for an order or a hazard, and "tricorne" for the rest. */
  rules?: RulesLike;
}

/** The dice of a roll. */
export interface Cup {
  readonly dice: number;
  /** The sides of each. An average die has 6, and only four numbers. */
  readonly sides: number;
  readonly lowest: number;
  readonly highest: number;
  /** The re-rolls that the initiative gives in a turn. */
  readonly rerolls: number;
}

/** A roll and all that a player needs to check it. */
export class Result<T = unknown> {
  readonly faces: readonly number[];
  readonly outcome: T;
  /** What overrode the arithmetic. */
  readonly special: Special | null;
  /** Order: the total to reach. Inertia: the most that passes. */
  readonly target: number;
  /** What was added to the dice or the target. */
  readonly modifier: number;
  /** Radius: from all three dice. */
  readonly radius: Length | null;
  /** Radius: from the two lowest, for foot and guns. */
  readonly footRadius: Length | null;
  /** What was rolled for. */
  readonly roll: Roll<T>;
  readonly #result: c.Result;

  /** @internal */
  constructor(roll: Roll<T>, result: c.Result) {
    this.roll = roll;
    this.#result = result;
    this.faces = result.faces.slice(0, result.dice);
    this.outcome = roll.outcomeOf(result.outcome);
    this.special = result.special;
    this.target = result.target;
    this.modifier = result.modifier;
    this.radius = result.radius ? lengthOf(result.radius) : null;
    this.footRadius = result.footRadius ? lengthOf(result.footRadius) : null;
  }

  /** Whether to roll again, to raise the mean or with `need` the chance of at least that. */
  advise(rerolls: number, { need = 0 } = {}): Advice {
    const advice = c.oddsAdvise(this.roll.rules.handle, this.#result, rerolls, need);
    return {
      reroll: advice.reroll !== 0,
      ifKept: fractionOf(advice.ifKept),
      ifRerolled: fractionOf(advice.ifRerolled),
    };
  }

  /** A sentence, with its faces, target and modifiers. */
  toString(): string {
    return c.resultText(this.roll.rules.handle, this.#result);
  }
}

/** Everything about a roll but its faces. Each kind is a subclass. */
export abstract class Roll<T = unknown> {
  abstract readonly kind: RollKind;
  readonly #rules: Rules | undefined;

  constructor({ rules }: RollOptions = {}) {
    this.#rules = rules === undefined ? undefined : toRules(rules).lend();
  }

  /** The rules that it is made under. */
  get rules(): Rules {
    if (this.#rules) return this.#rules.lend();
    const preset = c.factGet(c.NAMES_ROLL, c.nameParse(c.NAMES_ROLL, this.kind), "preset");
    return toRules(c.name(c.NAMES_PRESET, preset) as Preset);
  }

  /** What it is rolled with. */
  get cup(): Cup {
    return c.rollDice(this.rules.handle, this.request());
  }

  /** The result of real dice. */
  resolve(...faces: number[]): Result<T> {
    return new Result(this, c.rollFaces(this.rules.handle, this.request(), faces));
  }

  /** The result of seeded dice. */
  roll(dice: Dice): Result<T> {
    return new Result(this, c.rollSeeded(this.rules.handle, this.request(), dice.handle));
  }

  /**
   * The exact odds. A tie is rolled again. Pips and order rolls can be rolled again up to `rerolls`
   * times, exactly when that raises the mean, or with `need` the chance of at least that outcome.
   */
  odds({ rerolls = 0, need = 0 } = {}): Odds<T | "blunder"> {
    const [rules, request] = [this.rules.handle, this.request()];
    return this.oddsOf(
      rerolls || need ? c.oddsRerolled(rules, request, rerolls, need) : c.oddsRoll(rules, request),
    );
  }

  /** @internal */
  oddsOf(odds: c.Odds): Odds<T | "blunder"> {
    const read = (n: number) => (n === c.OUTCOME_BLUNDER ? "blunder" : this.outcomeOf(n));
    return new Odds(odds, read, !["personality", "rolloff", "interpret"].includes(this.kind));
  }

  /** @internal */
  outcomeOf(outcome: number): T {
    return outcome as T;
  }

  /** @internal */
  request(): Input<c.Request> {
    const { foot, order, current, distance, ...plain } = this as Partial<Terms>;
    return {
      ...plain,
      roll: this.kind,
      foot: Number(foot ?? false),
      order: this.rules.placeOf(order),
      current: this.rules.placeOf(current),
      distance: distance?.micrometres,
    };
  }
}

/** Two d3. The outcome is an officer's initiative. */
export class InitiativeRoll extends Roll<number> {
  readonly kind = "initiative";
}

/** A d4. The outcome is an officer's personality. */
export class PersonalityRoll extends Roll<Personality> {
  readonly kind = "personality";

  /** @internal */
  override outcomeOf(outcome: number): Personality {
    return c.name(c.NAMES_PERSONALITY, outcome) as Personality;
  }
}

/** Three average dice. The outcome is a command radius, or with `foot` a foot one, in inches. */
export class RadiusRoll extends Roll<number> {
  readonly kind = "radius";
  readonly foot: boolean;

  constructor(terms: RollOptions & { foot?: boolean } = {}) {
    super(terms);
    this.foot = terms.foot ?? false;
  }
}

/** A d6 each for side 0 and its `rival`. The outcome is the winner, 0 or 1; null is a tie. */
export class RolloffRoll extends Roll<number | null> {
  readonly kind = "rolloff";
  readonly initiative: number;
  readonly rival: number;

  constructor(terms: RollOptions & { initiative: number; rival: number }) {
    super(terms);
    this.initiative = terms.initiative;
    this.rival = terms.rival;
  }

  /** @internal */
  override outcomeOf(outcome: number): number | null {
    return outcome === c.NONE ? null : outcome;
  }
}

/** A d6. The outcome is whether an officer, now on the order `current`, stirs to a new one. */
export class InertiaRoll extends Roll<boolean> {
  readonly kind = "inertia";
  readonly personality: Personality;
  readonly initiative: number;
  readonly current: string | null;

  constructor(
    terms: RollOptions & { personality: Personality; initiative: number; current?: string | null },
  ) {
    super(terms);
    this.personality = terms.personality;
    this.initiative = terms.initiative;
    this.current = terms.current ?? null;
  }

  /** @internal */
  override outcomeOf(outcome: number): boolean {
    return outcome !== 0;
  }
}

/** A d6. The outcome is `order` as an officer reads it. `sender` is its sender's personality. */
export class InterpretRoll extends Roll<string> {
  readonly kind = "interpret";
  readonly personality: Personality;
  readonly order: string;
  readonly sender: Personality | null;

  constructor(
    terms: RollOptions & { personality: Personality; order: string; sender?: Personality | null },
  ) {
    super(terms);
    this.personality = terms.personality;
    this.order = terms.order;
    this.sender = terms.sender ?? null;
  }

  /** @internal */
  override outcomeOf(outcome: number): string {
    return c.rulesWord(this.rules.handle, "ladder", outcome);
  }
}

/** A d6. The outcome is an officer's pips. */
export class PipsRoll extends Roll<number> {
  readonly kind = "pips";
  readonly initiative: number;

  constructor(terms: RollOptions & { initiative: number }) {
    super(terms);
    this.initiative = terms.initiative;
  }
}

/** The outcome is the actions that a general gets from a brigade, by their ratings. */
export class OrderRoll extends Roll<number> {
  readonly kind = "order";
  readonly general: number;
  readonly brigade: number;
  readonly distance: Length;

  constructor(terms: RollOptions & { general: number; brigade: number; distance: LengthLike }) {
    super(terms);
    this.general = terms.general;
    this.brigade = terms.brigade;
    this.distance = lengthOf(toMicrometres(terms.distance));
  }

  /** The chance that a chart's `/stop` ends the general's turn. He re-rolls as for `odds`. */
  stopChance({ rerolls = 0, need = 0 } = {}): Fraction {
    return fractionOf(c.oddsStop(this.rules.handle, this.request(), rerolls, need));
  }
}

/** A d6. The outcome is whether an ADC comes safely through a ride. */
export class HazardRoll extends Roll<boolean> {
  readonly kind = "hazard";

  /** @internal */
  override outcomeOf(outcome: number): boolean {
    return outcome !== 0;
  }
}

/** What any roll may be made of. */
interface Terms {
  personality: Personality;
  sender: Personality | null;
  initiative: number;
  rival: number;
  general: number;
  brigade: number;
  foot: boolean;
  order: string;
  current: string | null;
  distance: Length;
}

const classes = {
  initiative: InitiativeRoll,
  personality: PersonalityRoll,
  radius: RadiusRoll,
  rolloff: RolloffRoll,
  inertia: InertiaRoll,
  interpret: InterpretRoll,
  pips: PipsRoll,
  order: OrderRoll,
  hazard: HazardRoll,
} satisfies Record<RollKind, unknown>;

/** A roll of any kind, which its `kind` tells. */
export type AnyRoll = InstanceType<(typeof classes)[RollKind]>;

/** @internal */
export function rollOf({ request, dice }: c.Result, rules: Rules): AnyRoll | null {
  if (!dice) return null;
  const terms = {
    ...request,
    foot: request.foot !== 0,
    order: rules.wordAt(request.order),
    current: rules.wordAt(request.current),
    distance: lengthOf(request.distance),
  } as Terms;
  return new classes[request.roll]({ ...terms, rules });
}

/** @internal */
export function resultOf(result: c.Result, rules: Rules): Result | null {
  const roll = result.faces[0] ? rollOf(result, rules) : null;
  return roll && new Result<unknown>(roll, result);
}
