import * as c from "./generated/native.js";
import { toInt32 } from "./runtime.js";

/** A length, or its text, such as "18cm". */
export type LengthLike = Length | string;

/** A place, or a pair such as `["10cm", "4cm"]`. */
export type PointLike = Point | readonly [x: LengthLike, y: LengthLike];

/** An exact length or coordinate: `new Length("18cm")` or `CM.times(18)`. `<` compares two. */
export class Length {
  readonly micrometres: number;

  constructor(length: LengthLike | { readonly micrometres: number }) {
    if (typeof length === "number") throw new TypeError('a length needs a unit, as in "18cm"');
    this.micrometres =
      typeof length === "string"
        ? c.lengthParse(length, 0)
        : toInt32(length.micrometres, "a length in micrometres");
  }

  plus(other: LengthLike): Length {
    return lengthOf(this.micrometres + toMicrometres(other));
  }

  minus(other: LengthLike): Length {
    return lengthOf(this.micrometres - toMicrometres(other));
  }

  /** Scales it, to the nearest micrometre. */
  times(factor: number): Length {
    return lengthOf(Math.round(this.micrometres * factor));
  }

  /** How many of a unit it is: `length.in(CM)`. */
  in(unit: LengthLike): number {
    return this.micrometres / toMicrometres(unit);
  }

  equals(other: LengthLike): boolean {
    return this.micrometres === toMicrometres(other);
  }

  /** Text that reads back exactly, in `unit` if two decimals are enough for that. */
  toString(unit?: Length): string {
    const inInches = this.micrometres % c.IN === 0 && this.micrometres % c.CM !== 0;
    return c.lengthText(this.micrometres, unit?.micrometres ?? (inInches ? c.IN : c.CM));
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "number" ? this.micrometres : this.toString();
  }
}

export const MM = new Length({ micrometres: c.MM });
export const CM = new Length({ micrometres: c.CM });
export const IN = new Length({ micrometres: c.IN });

/** A place on the table. */
export class Point {
  readonly x: Length;
  readonly y: Length;

  constructor(x: LengthLike, y: LengthLike) {
    this.x = new Length(x);
    this.y = new Length(y);
  }

  /** The straight line to another place, as the rules measure it. */
  distanceTo(other: PointLike): Length {
    return lengthOf(c.lengthBetween(toPoint(this), toPoint(other)));
  }

  /** As the step `place` takes it. */
  toString(): string {
    return `${this.x.toString()} ${this.y.toString()}`;
  }
}

/** @internal */
export function lengthOf(micrometres: number): Length {
  return new Length({ micrometres });
}

/** @internal */
export function toMicrometres(length: LengthLike): number {
  return new Length(length).micrometres;
}

/** @internal */
export function toPoint(place: PointLike): c.Point {
  const [x, y] = place instanceof Point ? [place.x, place.y] : place;
  return { x: toMicrometres(x), y: toMicrometres(y) };
}

/** @internal */
export function pointOf({ x, y }: c.Point): Point {
  return new Point(lengthOf(x), lengthOf(y));
}
