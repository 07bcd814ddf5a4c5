import type { Personality } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { type LengthLike, toMicrometres } from "./length.js";
import { type Rules, type RulesLike, toRules } from "./rules.js";
import { unless } from "./runtime.js";

/** An exact number, in lowest terms. */
export class Fraction {
  constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}

  /** The nearest ordinary number. */
  get value(): number {
    return Number(this.numerator) / Number(this.denominator);
  }

  /** Such as "5/12". */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "string" ? this.toString() : this.value;
  }
}

/** @internal */
export function fractionOf({ numerator, denominator }: c.Fraction): Fraction {
  return new Fraction(numerator, denominator);
}

/** The exact chance of each possible outcome, which it iterates over. */
export class Odds<T> implements Iterable<[T, Fraction]> {
  readonly #numbers: c.Odds | null;
  readonly #chances: Map<T, Fraction>;

  /** @internal */
  constructor(odds: c.Odds, read: (outcome: number) => T, numeric: boolean) {
    const outcomes = odds.outcomes.slice(0, odds.count);
    this.#numbers = numeric ? odds : null;
    this.#chances = new Map(outcomes.map((n) => [read(n), fractionOf(c.oddsOf(odds, n))]));
  }

  get outcomes(): T[] {
    return [...this.#chances.keys()];
  }

  /** The chance of exactly one outcome, which is 0 if it cannot come. */
  of(outcome: T): Fraction {
    return this.#chances.get(outcome) ?? new Fraction(0n, 1n);
  }

  /** The chance of a number or a higher one. */
  atLeast(outcome: number): Fraction {
    return fractionOf(c.oddsAtLeast(this.#numeric(), outcome));
  }

  /** The mean outcome, with a blunder counted as 0. */
  mean(): Fraction {
    return fractionOf(c.oddsMean(this.#numeric()));
  }

  [Symbol.iterator](): IterableIterator<[T, Fraction]> {
    return this.#chances.entries();
  }

  toJSON(): Record<string, Fraction> {
    return Object.fromEntries([...this].map(([outcome, chance]) => [String(outcome), chance]));
  }

  #numeric(): c.Odds {
    if (!this.#numbers) throw new TypeError("these outcomes are not numbers");
    return this.#numbers;
  }
}

/** Whether to roll again. A course's worth is a mean, or the chance of what is needed. */
export interface Advice {
  /** Whether rolling again is allowed and worth more. */
  readonly reroll: boolean;
  /** The worth of the roll in hand. */
  readonly ifKept: Fraction;
  /** That of rolling again and then playing the best way. */
  readonly ifRerolled: Fraction;
}

export interface Obedience {
  /** The chance that he has beaten inertia. */
  readonly acted: Fraction;
  /** The chance that he has also read the order rightly. */
  readonly asWritten: Fraction;
}

/** The next officer down a chain; or with no personality or initiative, the troops. */
export interface Link {
  personality?: Personality;
  initiative?: number;
  /** How far an ADC has to ride to him. Leave it out if he is within the radius. */
  distance?: LengthLike;
  /** The order that he is on now. */
  current?: string;
}

export interface DelayTerms extends Link {
  personality: Personality;
  initiative: number;
  /** How far the ADC has to ride. */
  distance: LengthLike;
  /** Those to whom the order is passed on, in turn. The answer is for the last of them. */
  then?: readonly Link[];
  /** "tricorne" unless given. */
  rules?: RulesLike;
}

export interface ObedienceTerms extends DelayTerms {
  /** The new order. */
  order: string;
  /** How many turns are covered: 3 covers delays of 0 (the turn of dispatch) to 2. */
  turns: number;
  /** The personality of whoever sent it. */
  sender?: Personality;
}

const chainOf = (rules: Rules, first: DelayTerms & Partial<ObedienceTerms>) =>
  [first, ...(first.then ?? [])].map((link: Link) => ({
    ...link,
    order: rules.placeOf(first.order),
    current: rules.placeOf(link.current),
    distance: toMicrometres(link === first ? first.distance : (link.distance ?? "0")),
  }));

/** Tricorne Wars: the chance that an officer has acted on a new order within some turns. */
export function obedience(terms: ObedienceTerms): Obedience {
  const rules = toRules(terms.rules ?? "tricorne");
  const [acted, asWritten] = c.oddsChain(rules.handle, chainOf(rules, terms), terms.turns);
  return { acted: fractionOf(acted), asWritten: fractionOf(asWritten) };
}

/** The mean of the turns after dispatch until he acts, if no ADC is lost; null if he never does. */
export function meanDelay(terms: DelayTerms): Fraction | null {
  const rules = toRules(terms.rules ?? "tricorne");
  return unless("blank", () => fractionOf(c.oddsDelay(rules.handle, chainOf(rules, terms))));
}
