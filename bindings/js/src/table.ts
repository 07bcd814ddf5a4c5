import { Resource } from "./base.js";
import { Game } from "./game.js";
import type { Commander, Duty, EventKind, Look, Section, Status } from "./generated/enums.js";
import * as c from "./generated/native.js";
import type { ExactReply, Reply } from "./reply.js";
import { unless } from "./runtime.js";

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
  /** Two players share the screen, and each sees his own side's view. */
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

/** A game as people play it: a line in, and the story, the question and the menu out. */
export class Table<Exact extends boolean = false> extends Resource {
  /** @internal */
  readonly handle: c.Table;

  /** Seats players at a copy of a game, and goes on until one of them is needed. */
  constructor(game: Game, { automatic = {}, ...switches }: TableOptions<Exact> = {}) {
    super();
    const commanders: (Commander | null)[] = [null, null];
    for (const [side, commander] of Object.entries(automatic)) {
      commanders[game.scenario.find("side", side)] = commander ?? null;
    }
    const flags = Object.entries(switches).map(([name, on]) => [name, on ? 1 : 0] as const);
    this.handle = c.tableNew(game.handle, { ...Object.fromEntries(flags), automatic: commanders });
  }

  /** The reply to the last line. When its `duties` have `save`, store `game` before showing it. */
  get reply(): Exact extends true ? ExactReply : Reply {
    return JSON.parse(c.tableJson(this.handle)) as this["reply"];
  }

  /** A copy of the whole game as it now stands, secrets and all. */
  get game(): Game {
    return new Game(c.gameClone(c.tableGame(this.handle)));
  }

  /** Takes a line wholly, and gives the reply; or throws an error, which `reply` then has too. */
  say(line: string): this["reply"] {
    c.tableSay(this.handle, line);
    return this.reply;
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
