import type { Attribute, Kind, Personality, Presence } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { type Length, lengthOf } from "./length.js";
import { unless } from "./runtime.js";

/** A turn, or "call": when the umpire says. */
export type Arrival = number | "call";

/** @internal */
export function objectivesIn(bits: number): number[] {
  const numbers = [];
  for (let number = 1; bits; number++, bits >>>= 1) if (bits & 1) numbers.push(number);
  return numbers;
}

/** @internal Reads attributes through a `_get` function. What is blank is null. */
export class Attributes {
  constructor(private readonly get: (attribute: Attribute) => number) {}

  number(attribute: Attribute): number | null {
    return unless("blank", () => this.get(attribute));
  }

  flag(attribute: Attribute): boolean | null {
    return this.read(attribute, Boolean);
  }

  length(attribute: Attribute): Length | null {
    return this.read(attribute, lengthOf);
  }

  kind(): Kind {
    return c.name(c.NAMES_KIND, this.get("kind")) as Kind;
  }

  rating(): number {
    return this.get("rating");
  }

  presence(): Presence {
    return c.name(c.NAMES_PRESENCE, this.get("presence")) as Presence;
  }

  personality(): Personality | null {
    return this.read("personality", (n) => c.name(c.NAMES_PERSONALITY, n) as Personality);
  }

  objectives(): number[] | null {
    return this.read("objectives", objectivesIn);
  }

  arrives(): Arrival | null {
    return this.read("arrives", (turn) => (turn === c.ARRIVES_ON_CALL ? "call" : turn));
  }

  read<T>(attribute: Attribute, convert: (number: number) => T): T | null {
    const number = this.number(attribute);
    return number === null ? null : convert(number);
  }
}
