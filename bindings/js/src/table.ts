import { type Content, NO_LIMIT, type ReadOptions, Resource } from "./base.js";
import { Game } from "./game.js";
import type { Commander, Duty, EventKind, Look, Section, Status } from "./generated/enums.js";
import * as c from "./generated/native.js";
import type { ExactReply, PartName, PartsOf, Reply } from "./reply.js";
import { toBytes, unless } from "./runtime.js";

export interface TableOptions<Exact extends boolean = boolean> {
  /** For programs: lines are the protocol's steps and queries, and nothing is automatic. */
  exact?: Exact;
  /** Ask for dice. A game that has had real ones does so anyway. */
  realDice?: boolean;
  /** Likewise for chits. */
  realChits?: boolean;
  /** Ask even those officers who have nothing new to pass on. */
  noSkip?: boolean;
  /** The commander who plays a side, by its id: `{ allied: "standard" }`. */
  automatic?: Readonly<Record<string, Commander | undefined>>;
  /** Two players share one screen, and take turns at it. Seats need no option: see `say`. */
  secret?: boolean;
  /** Show the secrets of a side that a commander plays. */
  open?: boolean;
}

/** A text of a reply. */
export interface Item {
  readonly text: string;
  /** How to show it. */
  readonly look: Look;
  /** In a story, the kind of event that it tells. */
  readonly event: EventKind | null;
  /** A choice's number on the menu. */
  readonly number: number | null;
  readonly duty: Duty | null;
}

function optionsFor(game: Game, { automatic = {}, ...switches }: TableOptions) {
  const commanders: (Commander | null)[] = [null, null];
  for (const [side, commander] of Object.entries(automatic)) {
    commanders[game.scenario.find("side", side)] = commander ?? null;
  }
  const flags = Object.entries(switches).map(([name, on]) => [name, on ? 1 : 0] as const);
  return { ...Object.fromEntries(flags), automatic: commanders };
}

/** A game as people play it: a line in, and the story, the question and the menu out. */
export class Table<Exact extends boolean = false> extends Resource {
  /** @internal */
  readonly handle: c.Table;

  /** Seats players at a copy of a game, and goes on until one of them is needed. */
  constructor(game: Game, options?: TableOptions<Exact>);
  /** @internal */
  constructor(handle: c.Table);
  constructor(from: Game | c.Table, options: TableOptions<Exact> = {}) {
    super();
    this.handle =
      from instanceof c.Table ? from : c.tableNew(from.handle, optionsFor(from, options));
  }

  /**
   * Reads what `toText` gave. The table takes its next line just as that one would have. A plain
   * save cannot say who plays or what is secret, so its table shows nothing, and asks.
   */
  static fromText<Exact extends boolean = false>(
    text: Content,
    { limit = 0 }: ReadOptions = {},
  ): Table<Exact> {
    return new Table<Exact>(c.tableFromText(toBytes(text), limit));
  }

  /** A save of the game, with all else that the table knows. It holds every secret. */
  toText(): string {
    return c.tableToText(this.handle, NO_LIMIT);
  }

  /**
   * Greets people who come back to one screen, and gives the reply. A secret game shows nothing
   * until a player takes the screen. The options add to those that were stored.
   */
  resume(options: TableOptions<Exact> = {}): this["reply"] {
    const game = this.game;
    try {
      c.tableResume(this.handle, optionsFor(game, options));
    } finally {
      game.free();
    }
    return this.reply;
  }

  /** The reply to the last line. When its `duties` have `save`, store `toText()` first. */
  get reply(): Exact extends true ? ExactReply : Reply {
    return JSON.parse(c.tableJson(this.handle)) as this["reply"];
  }

  /** A copy of the whole game as it now stands, secrets and all. */
  get game(): Game {
    return new Game(c.gameClone(c.tableGame(this.handle)));
  }

  /** Only those parts of the reply, such as "story" and "ask"; or "log", the whole story. */
  parts<const Names extends readonly PartName[]>(...names: Names): PartsOf<Names[number]> {
    return JSON.parse(c.tableJsonParts(this.handle, names.join(" "))) as PartsOf<Names[number]>;
  }

  /**
   * Takes a line wholly, and gives the reply, or only some `parts` of it; or throws an error, which
   * `reply` then has too. Pass on a player's line as `as SIDE LINE`: it can do only what that side
   * may, and the reply is that side's.
   */
  say(line: string): this["reply"];
  say<Name extends PartName>(line: string, parts: readonly Name[]): PartsOf<Name>;
  say(line: string, parts?: readonly PartName[]): unknown {
    // If a NUL were refused here, `reply` would still be the last speaker's.
    c.tableSay(this.handle, typeof line === "string" ? line.replaceAll("\0", "\ufffd") : line);
    return parts ? this.parts(...parts) : this.reply;
  }

  /** A side's reply, or with null the umpire's, with all that he has yet to be told. */
  news(side: string | null): this["reply"] {
    return this.say(side === null ? "news" : `as ${side} news`);
  }

  /** Takes back the line just said, as if it had been refused: for a step that cannot be saved. */
  refuse(why: string, status: Status = "system"): this["reply"] {
    c.tableRefuse(this.handle, status, why);
    return this.reply;
  }

  /** A part of the reply as texts, for a host that shows lines. */
  section(section: Section): Item[] {
    const items: Item[] = [];
    for (;;) {
      const item = unless("range", () => c.tableItem(this.handle, section, items.length));
      if (!item) return items;
      const text = c.tableText(this.handle, section, items.length);
      items.push({ ...item, text, number: item.number || null });
    }
  }
}
