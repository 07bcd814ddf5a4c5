import { type Content, Resource } from "./base.js";
import * as c from "./generated/native.js";
import * as rt from "./runtime.js";

/** What dice start from. 42 is the same seed as "42". Of `Dice`, a copy is taken. */
export type Seed = string | number | bigint | Uint8Array | Dice;

/** A stream of dice that gives the same faces on every platform and in every release. */
export class Dice extends Resource {
  /** @internal */
  readonly handle: c.Dice;

  /** Without a seed a fresh one is made. Whoever knows it can see the rolls to come. */
  constructor(seed?: Seed);
  /** @internal */
  constructor(handle: c.Dice);
  constructor(seed?: Seed | c.Dice) {
    super();
    if (seed instanceof c.Dice) this.handle = seed;
    else this.handle = seed === undefined ? c.diceNewRandom() : newDice(seed);
  }

  /** Reads what `toText` gave. */
  static fromText(text: Content): Dice {
    return new Dice(c.diceRead(rt.toBytes(text)));
  }

  /** The seed, the stream number and the position. */
  toText(): string {
    return c.diceWrite(this.handle);
  }

  /** The seed: text if it can be, and otherwise bytes. A fork has none. */
  get seed(): string | Uint8Array | null {
    const seed = c.diceSeed(this.handle);
    try {
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(seed) || null;
    } catch {
      return seed;
    }
  }

  /** The stream number. Each gives independent dice from the same seed. */
  get stream(): bigint {
    return c.diceTell(this.handle)[0];
  }

  /** How many of the stream's bytes have been used. */
  get position(): bigint {
    return c.diceTell(this.handle)[1];
  }

  /** Goes to a position, in constant time. */
  seek(position: number | bigint, { stream }: { stream?: number | bigint } = {}): void {
    c.diceSeek(this.handle, stream ?? this.stream, position);
  }

  roll(sides = 6): number {
    return c.diceRoll(this.handle, sides);
  }

  /** Rolls an average die, which shows 2, 3, 3, 4, 4 or 5. */
  rollAverage(): number {
    return c.diceRollAverage(this.handle);
  }

  /** The faces that one die at a time would give. */
  rollMany(count: number, { sides = 6 } = {}): number[] {
    return Array.from(this.fill(new Uint32Array(Number(rt.toUint64(count, "count"))), { sides }));
  }

  /** Fills an array with faces, which is the quickest way to roll many. */
  fill<T extends Uint8Array | Uint16Array | Uint32Array>(faces: T, { sides = 6 } = {}): T {
    if (![Uint8Array, Uint16Array, Uint32Array].some((kind) => faces instanceof kind)) {
      throw new TypeError("faces must be a Uint8Array, a Uint16Array or a Uint32Array");
    }
    rt.frame(() => {
      const at = rt.space(faces.byteLength);
      c.diceFill(this.handle, sides, at, faces.length, faces.BYTES_PER_ELEMENT);
      rt.toBytes(faces).set(rt.getBytes(at, faces.byteLength));
    });
    return faces;
  }

  /** An independent stream, named by a label. */
  fork(label: string | Uint8Array): Dice {
    return new Dice(c.diceFork(this.handle, rt.toBytes(label)));
  }

  /** Dice that roll what these would. */
  copy(): Dice {
    return new Dice(this);
  }
}

function newDice(seed: Seed): c.Dice {
  if (seed instanceof Dice) return c.diceClone(seed.handle);
  if (typeof seed === "number" || typeof seed === "bigint") return c.diceNewInteger(seed);
  return c.diceNew(rt.toBytes(seed));
}

/** @internal Lends the dice of a seed, or none. */
export function withDice<T>(seed: Seed | null | undefined, use: (dice: c.Dice | null) => T): T {
  return rt.briefly(seed === undefined || seed === null ? null : newDice(seed), use);
}
