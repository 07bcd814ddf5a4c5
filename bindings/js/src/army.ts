import { type Arrival, Attributes } from "./attributes.js";
import { type Content, type ReadOptions, Resource } from "./base.js";
import type { Dice } from "./dice.js";
import { UnknownError } from "./errors.js";
import type { Kind, Personality } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { type Length, type LengthLike, lengthOf } from "./length.js";
import { toText, type Value } from "./rules.js";
import { prepared, toBytes } from "./runtime.js";

export interface UnitOptions {
  /** Made from the name unless given. */
  id?: string;
  /** "foot" for a unit and "general" for an officer, unless given. */
  kind?: Kind;
  rating?: number;
  order?: string;
  objectives?: readonly number[];
  arrives?: Arrival;
  x?: LengthLike;
  y?: LengthLike;
}

export interface OfficerOptions extends UnitOptions {
  personality?: Personality;
  initiative?: number;
  radius?: LengthLike;
  footRadius?: LengthLike;
}

/** What officers and units have in common. What is blank is null. */
export abstract class Member extends Resource {
  /** @internal */
  abstract readonly attributes: Attributes;

  /** What a roster would show in a column, such as "radius" or one of notes. */
  abstract get(column: string): string;

  /** Sets a column as a roster would; null makes it blank. An unknown column is kept as a note. */
  abstract set(column: string, value: Value | null): void;

  get id(): string {
    return this.get("id");
  }

  get name(): string {
    return this.get("name");
  }

  get kind(): Kind {
    return this.attributes.kind();
  }

  /** 1 (best) to 5. */
  get rating(): number {
    return this.attributes.rating();
  }

  /** Tricorne Wars: its starting order. */
  get order(): string | null {
    return this.get("order") || null;
  }

  /** Clausewitz: those that it holds. */
  get objectives(): number[] {
    return this.attributes.objectives() ?? [];
  }

  get arrives(): Arrival | null {
    return this.attributes.arrives();
  }

  get x(): Length | null {
    return this.attributes.length("x");
  }

  get y(): Length | null {
    return this.attributes.length("y");
  }

  /** Each look-up makes a new object, so `===` cannot tell. */
  equals(other: Member): boolean {
    return this.handle.address === other.handle.address;
  }

  /** @internal */
  setAll({ footRadius, ...cells }: Omit<OfficerOptions, "id" | "kind">): this {
    const columns: Record<string, Value | undefined> = { ...cells, foot_radius: footRadius };
    for (const [column, value] of Object.entries(columns)) {
      if (value !== undefined) this.set(column, value);
    }
    return this;
  }
}

/** @internal */
export function toCell(value: Value | null): string {
  return value === null ? "" : toText(value, " ");
}

function* siblings<T>(after: (previous: T | null) => T | null): Generator<T> {
  for (let next = after(null); next; next = after(next)) yield next;
}

/** An officer. One of an army keeps that army from being collected, and lasts until it is freed. */
export class Officer extends Member {
  /** @internal */
  readonly handle: c.Officer;
  /** @internal */
  readonly attributes = new Attributes((attribute) => c.officerGet(this.handle, attribute));

  /** Makes an officer who is in no army. */
  constructor(name: string, options?: OfficerOptions);
  /** @internal */
  constructor(handle: c.Officer);
  constructor(from: string | c.Officer, { id, kind = "general", ...cells }: OfficerOptions = {}) {
    super();
    this.handle = from instanceof c.Officer ? from : c.officerNew(kind, id ?? null, from);
    prepared(this.handle, () => this.setAll(cells));
  }

  /** Reads what `toText` gave, as an officer who is in no army. */
  static fromText(text: Content, { limit = 0 }: ReadOptions = {}): Officer {
    return new Officer(c.officerRead(toBytes(text), limit));
  }

  /** He and his notes, without his commander or his subordinates. */
  toText(): string {
    return c.officerWrite(this.handle);
  }

  get(column: string): string {
    return c.officerText(this.handle, column);
  }

  set(column: string, value: Value | null): void {
    c.officerSetText(this.handle, column, toCell(value));
  }

  get personality(): Personality | null {
    return this.attributes.personality();
  }

  /** 1 to 3. */
  get initiative(): number | null {
    return this.attributes.number("initiative");
  }

  get radius(): Length | null {
    return this.attributes.length("radius");
  }

  /** A brigadier's radius for foot and guns. */
  get footRadius(): Length | null {
    return this.attributes.length("foot_radius");
  }

  /** Null for a commander-in-chief, or once he is removed. */
  get commander(): Officer | null {
    return officerOf(c.officerCommander(this.handle));
  }

  /** The officers directly under him. */
  get officers(): Officer[] {
    const handles = siblings<c.Officer>((after) => c.officerNextOfficer(this.handle, after));
    return Array.from(handles, (handle) => new Officer(handle));
  }

  /** The units directly under him. */
  get units(): Unit[] {
    const handles = siblings<c.Unit>((after) => c.officerNextUnit(this.handle, after));
    return Array.from(handles, (handle) => new Unit(handle));
  }

  /** Moves him, with all under him, to another commander in his army. */
  attach(commander: Officer): void {
    c.officerAttach(this.handle, commander.handle);
  }

  /** Takes him out of his army for good. Nobody may be under him. */
  remove(): void {
    c.officerRemove(this.handle);
  }

  /** Makes a brigadier a general, with one radius for all. */
  promote(): void {
    this.set("kind", "general");
  }

  /** Makes him commander-in-chief, over the subordinates of the last one, who is removed. */
  succeed(): void {
    c.officerSucceed(this.handle);
  }

  /** Rolls those of his personality, initiative and radius that are blank. */
  muster(dice: Dice): void {
    c.officerMuster(this.handle, dice.handle);
  }

  /** The radius within which he commands a kind of piece. */
  reach(kind: Kind): Length {
    return lengthOf(c.officerReach(this.handle, kind));
  }
}

function officerOf(handle: c.Officer | null): Officer | null {
  return handle && new Officer(handle);
}

/** A unit, which comes from `Army.addUnit` and lasts as an officer does. */
export class Unit extends Member {
  /** @internal */
  readonly handle: c.Unit;
  /** @internal */
  readonly attributes = new Attributes((attribute) => c.unitGet(this.handle, attribute));

  /** @internal */
  constructor(handle: c.Unit) {
    super();
    this.handle = handle;
  }

  get(column: string): string {
    return c.unitText(this.handle, column);
  }

  set(column: string, value: Value | null): void {
    c.unitSetText(this.handle, column, toCell(value));
  }

  /** Null once it is removed. */
  get commander(): Officer | null {
    return officerOf(c.unitCommander(this.handle));
  }

  /** Moves it to another commander in its army. */
  attach(commander: Officer): void {
    c.unitAttach(this.handle, commander.handle);
  }

  /** Takes it out of its army for good. */
  remove(): void {
    c.unitRemove(this.handle);
  }
}

function* everyoneUnder(officer: Officer): Generator<Officer | Unit> {
  yield officer;
  yield* officer.units;
  for (const below of officer.officers) yield* everyoneUnder(below);
}

/** One side: a tree of officers and units, which it iterates over from the top down. */
export class Army extends Resource implements Iterable<Officer | Unit> {
  /** @internal */
  readonly handle: c.Army;

  constructor(name: string);
  /** @internal */
  constructor(handle: c.Army);
  constructor(from: string | c.Army) {
    super();
    this.handle = from instanceof c.Army ? from : c.armyNew(from);
  }

  /** Reads exactly what `toText` gave. For what people write, see `Import`. */
  static fromText(text: Content, { limit = 0 }: ReadOptions = {}): Army {
    return new Army(c.armyRead(toBytes(text), limit));
  }

  /** A roster with one side. */
  toText(): string {
    return c.armyWrite(this.handle);
  }

  /** The header of each column of notes. */
  get noteColumns(): string[] {
    return c.armyText(this.handle, "notes").split("\n").filter(Boolean);
  }

  get id(): string {
    return c.armyText(this.handle, "id");
  }

  get name(): string {
    return c.armyText(this.handle, "name");
  }

  /** The commander-in-chief, if there is one yet. */
  get chief(): Officer | null {
    return officerOf(c.armyChief(this.handle));
  }

  /** Adds an officer. The first, with no commander, is commander-in-chief. */
  addOfficer(
    name: string,
    commander: Officer | null = null,
    options: OfficerOptions = {},
  ): Officer {
    // A commander-in-chief cannot be removed, so the options are tried on a stand-in first.
    new Officer(name, options).free();
    const { id = null, kind = "general", ...cells } = options;
    const handle = c.armyAddOfficer(
      this.handle,
      commander ? commander.handle : null,
      kind,
      id,
      name,
    );
    return new Officer(handle).setAll(cells);
  }

  addUnit(name: string, commander: Officer, options: UnitOptions = {}): Unit {
    const { id = null, kind = "foot", ...cells } = options;
    const unit = new Unit(c.armyAddUnit(this.handle, commander.handle, kind, id, name));
    try {
      return unit.setAll(cells);
    } catch (error) {
      unit.remove();
      throw error;
    }
  }

  /**
   * Adds an officer from elsewhere, with all under him, and gives him as he is here. They leave
   * their army, unless he is at its head.
   */
  adopt(officer: Officer, commander: Officer | null = null): Officer {
    return new Officer(
      c.armyAdopt(this.handle, commander ? commander.handle : null, officer.handle),
    );
  }

  officer(id: string): Officer {
    return new Officer(c.armyOfficer(this.handle, id) ?? this.#lacks("officer", id));
  }

  unit(id: string): Unit {
    return new Unit(c.armyUnit(this.handle, id) ?? this.#lacks("unit", id));
  }

  /** A copy, with officers and units of its own. */
  copy(): Army {
    return new Army(c.armyClone(this.handle));
  }

  *[Symbol.iterator](): IterableIterator<Officer | Unit> {
    if (this.chief) yield* everyoneUnder(this.chief);
  }

  #lacks(what: string, id: string): never {
    throw new UnknownError(`${this.name} has no ${what} "${id}"`, "unknown");
  }
}
