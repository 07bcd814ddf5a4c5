import { Army, toCell } from "./army.js";
import { type Arrival, Attributes } from "./attributes.js";
import { type Content, type ReadOptions, Resource, times } from "./base.js";
import { type Seed, withDice } from "./dice.js";
import { GalloperError, UnknownError } from "./errors.js";
import { examples } from "./generated/embedded.js";
import type { Kind, Part, Personality } from "./generated/enums.js";
import * as c from "./generated/native.js";
import { type Length, type Point, type PointLike, pointOf, toPoint } from "./length.js";
import { type RulesLike, toRules, type Value } from "./rules.js";
import { prepared, toBytes, unless } from "./runtime.js";

/** An officer or a unit as a roster gives it. What is blank is null. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  /** What sentences call it, with namesakes told apart. */
  readonly title: string;
  /** The id of its side. */
  readonly side: string;
  /** The id of the piece above it. */
  readonly commander: string | null;
  readonly kind: Kind;
  /** 1 (best) to 5. */
  readonly rating: number;
  readonly personality: Personality | null;
  readonly initiative: number | null;
  readonly radius: Length | null;
  /** A brigadier's radius for foot and guns. */
  readonly footRadius: Length | null;
  /** Tricorne Wars: the order that it is on. */
  readonly order: string | null;
  /** Clausewitz: those that it holds. */
  readonly objectives: readonly number[] | null;
  readonly arrives: Arrival | null;
  readonly x: Length | null;
  readonly y: Length | null;
  /** The cells of the columns that the library does not know, by header. */
  readonly notes: Readonly<Record<string, string>>;
}

export interface Objective<Place = Point> {
  readonly name?: string | null;
  readonly place?: Place | null;
}

export interface ScenarioOptions {
  /** By number, from 1. */
  objectives?: Iterable<readonly [number, Objective<PointLike>]>;
}

/** Two armies and the objectives. It is immutable. */
export class Scenario extends Resource {
  /** The names that `example` takes. */
  static readonly examples: readonly string[] = [...examples.keys()];

  /** @internal */
  readonly handle: c.Scenario;
  #pieces: ReadonlyMap<string, Piece> | undefined;

  /** It holds copies of the armies, so later changes to them do not reach it. */
  constructor(armies: readonly Army[], options?: ScenarioOptions);
  /** @internal */
  constructor(handle: c.Scenario);
  constructor(from: readonly Army[] | c.Scenario, { objectives = [] }: ScenarioOptions = {}) {
    super();
    const handle =
      from instanceof c.Scenario ? from : c.scenarioNew(from.map((army) => army.handle));
    this.handle = prepared(handle, () => {
      for (const [number, { name = null, place }] of objectives) {
        c.scenarioSetObjective(handle, number, name, place ? toPoint(place) : null);
      }
    });
  }

  /** A scenario that comes with the package, such as "quatre-bras" or "mollwitz". */
  static example(name: string): Scenario {
    const roster = examples.get(name);
    if (roster !== undefined) return Scenario.fromText(roster);
    const known = Scenario.examples.join(", ");
    throw new UnknownError(`there is no example "${name}"; use one of ${known}`, "unknown");
  }

  /** Reads a roster with two sides. `Import` takes more files, and gives its remarks. */
  static fromText(text: Content, { limit = 0 }: ReadOptions = {}): Scenario {
    return new Scenario(c.scenarioRead(toBytes(text), limit));
  }

  /** The roster, as CSV. */
  toText(): string {
    return c.scenarioWrite(this.handle);
  }

  /** The name of each side by its id, in order. */
  get sides(): ReadonlyMap<string, string> {
    return new Map(
      this.#each("side", (side) => [
        this.#text("side", side, "id"),
        this.#text("side", side, "name"),
      ]),
    );
  }

  /** The officers and units by id, in roster order. */
  get pieces(): ReadonlyMap<string, Piece> {
    return (this.#pieces ??= this.mapPieces((index) =>
      this.pieceAt(
        index,
        new Attributes((attribute) => c.scenarioGet(this.handle, index, attribute)),
      ),
    ));
  }

  /** The objectives that have a name or a place, by number. */
  get objectives(): ReadonlyMap<number, Required<Objective>> {
    const all = this.#each("objective", (index) => {
      const name = this.#text("objective", index + 1, "name") || null;
      const place = unless("blank", () => pointOf(c.scenarioObjective(this.handle, index + 1)));
      return [index + 1, { name, place }] as const;
    });
    return new Map(all.filter(([, { name, place }]) => name ?? place));
  }

  /** A copy of one side, which can be changed and made into another scenario. */
  army(side: string): Army {
    return new Army(c.scenarioArmy(this.handle, this.find("side", side)));
  }

  /** The scenario with a piece's cell changed, such as its "name", "kind" or "commander". */
  with(piece: string, column: string, value: Value | null): Scenario {
    return this.#changed((copy) => {
      c.scenarioSetText(copy, "piece", this.find("piece", piece), column, toCell(value));
    });
  }

  /** The scenario without a piece. Those directly under it pass to its commander. */
  without(piece: string): Scenario {
    return this.#changed((copy) => {
      c.scenarioRemove(copy, this.find("piece", piece));
    });
  }

  /** The scenario with pieces moved. If it had no map, any others stand with the first. */
  withPlaces(places: Iterable<readonly [piece: string, place: PointLike]>): Scenario {
    return this.#changed((copy) => {
      for (const [piece, place] of places)
        c.scenarioPlace(copy, this.find("piece", piece), toPoint(place));
    });
  }

  /** The scenario with an objective's name or place changed. What is not given stays. */
  withObjective(number: number, changes: Objective<PointLike>): Scenario {
    const { name = null, place } = { ...this.objectives.get(number), ...changes };
    return this.#changed((copy) => {
      c.scenarioSetObjective(copy, number, name, place ? toPoint(place) : null);
    });
  }

  /** Why pieces cannot start as they are under some rules, by id. `new Game` throws the first. */
  faults(rules: RulesLike): Map<string, string> {
    const faults = new Map<string, string>();
    this.#each("piece", (index) => {
      try {
        c.scenarioCheckPiece(this.handle, index, toRules(rules).handle);
      } catch (error) {
        if (!(error instanceof GalloperError) || error.status !== "rules") throw error;
        faults.set(this.#text("piece", index, "id"), error.message);
      }
    });
    return faults;
  }

  /** The scenario with a side renamed. Its id is made from its name, and changes too. */
  withSide(side: string, name: string): Scenario {
    return this.#changed((copy) => {
      c.scenarioSetText(copy, "side", this.find("side", side), "name", name);
    });
  }

  /** The scenario with every blank personality, initiative and radius rolled. */
  mustered(seed: Seed): Scenario {
    return this.#changed((copy) => {
      withDice(seed, (dice) => {
        c.scenarioMuster(copy, dice);
      });
    });
  }

  /** The scenario with no coordinates, to be played by tape. */
  withoutMap(): Scenario {
    return this.#changed(c.scenarioDropMap);
  }

  /** @internal */
  find(part: Part, id: string | null | undefined): number {
    return id === null || id === undefined ? c.NONE : c.scenarioFind(this.handle, part, id);
  }

  /** @internal */
  idAt(part: Part, index: number): string | null {
    return index === c.NONE ? null : this.#text(part, index, "id");
  }

  /** @internal */
  mapPieces<T extends Piece>(read: (index: number) => T): Map<string, T> {
    return new Map(this.#each("piece", read).map((piece) => [piece.id, piece]));
  }

  /** @internal */
  pieceAt(index: number, attributes: Attributes): Piece {
    const cell = (column: string) => this.#text("piece", index, column);
    const headers = this.#each("note", (note) => this.#text("note", note, "name"));
    const notes = headers.map((header) => [header, cell(header)] as const);
    return {
      id: cell("id"),
      name: cell("name"),
      title: this.#text("title", index, "name"),
      side: this.#text("side", c.scenarioGet(this.handle, index, "side"), "id"),
      commander: attributes.read("commander", (piece) => this.idAt("piece", piece)),
      kind: attributes.kind(),
      rating: attributes.rating(),
      personality: attributes.personality(),
      initiative: attributes.number("initiative"),
      radius: attributes.length("radius"),
      footRadius: attributes.length("foot_radius"),
      order: cell("order") || null,
      objectives: attributes.objectives(),
      arrives: attributes.arrives(),
      x: attributes.length("x"),
      y: attributes.length("y"),
      notes: Object.fromEntries(notes.filter(([, text]) => text)),
    };
  }

  #changed(change: (copy: c.Scenario) => void): Scenario {
    return new Scenario(prepared(c.scenarioClone(this.handle), change));
  }

  #each<T>(part: Part, read: (index: number) => T): T[] {
    return times(c.scenarioCount(this.handle, part), read);
  }

  #text(part: Part, index: number, column: string): string {
    return c.scenarioText(this.handle, part, index, column);
  }
}
