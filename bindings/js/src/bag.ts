import { type Content, Resource } from "./base.js";
import type { Dice } from "./dice.js";
import { InvalidError, UnknownError } from "./errors.js";
import * as c from "./generated/native.js";
import { prepared, toBytes, unless } from "./runtime.js";

/**
 * Chits for a turn loop of one's own: `new Bag({ french: 10, allied: 5 })`. Its colours are fixed,
 * and their order decides what a die draws.
 */
export class Bag<Colour extends string = string> extends Resource {
  /** @internal */
  readonly handle: c.Bag;
  readonly colours: readonly Colour[];

  constructor(chits: Readonly<Record<Colour, number>>);
  /** @internal */
  constructor(handle: c.Bag, colours: readonly Colour[]);
  constructor(from: Readonly<Record<Colour, number>> | c.Bag, colours?: readonly Colour[]) {
    super();
    this.colours = colours ?? (Object.keys(from) as Colour[]);
    if (from instanceof c.Bag) this.handle = from;
    else {
      this.handle = prepared(c.bagNew(this.colours.length), (bag) => {
        for (const [index, colour] of this.colours.entries())
          c.bagAdd(bag, index, from[colour], "now");
      });
    }
  }

  /** Reads what `toText` gave, and names its colours again. */
  static fromText<const Colour extends string>(
    text: Content,
    colours: readonly Colour[],
  ): Bag<Colour> {
    const handle = prepared(c.bagRead(toBytes(text)), (bag) => {
      const has = (colour: number) =>
        unless("range", () => c.bagCount(bag, colour, "now")) !== null;
      if (!has(colours.length - 1) || has(colours.length)) {
        throw new InvalidError(`the bag does not have ${colours.length} colours`, "range");
      }
    });
    return new Bag(handle, [...colours]);
  }

  /** The chits of each colour, now and next turn, but not the colours' names. */
  toText(): string {
    return c.bagWrite(this.handle);
  }

  /** The chits in it now. */
  get size(): number {
    return c.bagCount(this.handle, c.NONE, "now");
  }

  /** Adds chits for good, now or from the next refill on. A negative count takes them away. */
  add(colour: Colour, count = 1, { nextTurn = false } = {}): void {
    c.bagAdd(this.handle, this.#indexOf(colour), count, nextTurn ? "next_turn" : "now");
  }

  /** Draws a chit blind. It stays out until the next refill. */
  draw(dice: Dice): Colour {
    return this.colours[c.bagDraw(this.handle, dice.handle)] as Colour;
  }

  /** Takes out a chit of a given colour, as when one is drawn from a real bag. */
  take(colour: Colour): void {
    c.bagTake(this.handle, this.#indexOf(colour));
  }

  /** The chits of each colour, now or after the next refill. */
  counts({ nextTurn = false } = {}): Record<Colour, number> {
    const count = (index: number) => c.bagCount(this.handle, index, nextTurn ? "next_turn" : "now");
    const entries = this.colours.map((colour, index) => [colour, count(index)]);
    return Object.fromEntries(entries) as Record<Colour, number>;
  }

  /** Begins a turn: puts back the chits that are out, and puts in those added for it. */
  refill(): void {
    c.bagRefill(this.handle);
  }

  copy(): Bag<Colour> {
    return new Bag(c.bagClone(this.handle), this.colours);
  }

  #indexOf(colour: Colour): number {
    const index = this.colours.indexOf(colour);
    if (index >= 0) return index;
    const known = this.colours.join(", ");
    throw new UnknownError(`the bag has no colour "${colour}"; use one of ${known}`, "unknown");
  }
}
