import {
  type Game,
  type Piece,
  type Reply,
  type ReplyAnswer,
  type ReplyLine,
  Table,
} from "galloper";
import { messageOf } from "../parts/fault";
import { holdUnstored, isUnstored, type Kept, storedGame, storeGame } from "./games";

/** What becomes of a line. One that gets a warning is not taken, unless it is said again. */
export type Outcome<Warning> = { why: string | null } | { warning: Warning };

/** All that is drawn of a table. The table itself runs ahead while a line is being stored. */
const sightOf = (table: Table) => ({
  reply: table.reply,
  game: table.game,
  ...table.parts("log", "all_answers"),
});

/** A kept game at the library's table. It stores each line's outcome before anything can show it. */
export class Host {
  /** Why the game is not stored. */
  trouble: string | null = null;
  /** The player knows that, and plays on. */
  takesRisk = false;
  isDeleted = false;
  /** The game is being stored, and no line may be said. */
  isBusy = false;

  #table: Table;
  #sight: ReturnType<typeof sightOf>;
  #kept: Kept;
  /** The text that this tab last found in the database, or left there. */
  #stored: string | undefined;
  #known: { key: string; roster: ReadonlyMap<string, Piece> } | undefined;

  constructor(
    readonly id: string,
    kept: Kept,
    stored: Kept | undefined,
  ) {
    this.#kept = kept;
    this.#stored = stored?.text;
    this.#table = Table.fromText(kept.text);
    this.#table.resume();
    this.#sight = sightOf(this.#table);
  }

  get title(): string {
    return this.#kept.title;
  }

  /** The game's file, which is also what is stored. */
  get text(): string {
    return this.#kept.text;
  }

  get reply(): Reply {
    return this.#sight.reply;
  }

  /** The whole game, secrets and all. It lasts until the next line. */
  get game(): Game {
    return this.#sight.game;
  }

  /** The whole game, as the viewer knows it. */
  get log(): ReplyLine[] {
    return this.#sight.log;
  }

  /** Those that the viewer can go back to, the latest first. */
  get answers(): ReplyAnswer[] {
    return this.#sight.all_answers ?? [];
  }

  /** The roster as the viewer knows it: an enemy's notes and his unseen namesakes are secrets. */
  get roster(): ReadonlyMap<string, Piece> {
    const { viewer, pieces = {} } = this.reply;
    const key = [viewer, ...Object.keys(pieces)].join(" ");
    if (this.#known?.key !== key) {
      const view = viewer === null ? null : this.game.view(viewer);
      this.#known = { key, roster: (view ?? this.game).scenario.pieces };
      view?.free();
    }
    return this.#known.roster;
  }

  /** The game in brief, as far as the viewer may know it. */
  story(): ReplyLine[] {
    const { viewer } = this.reply;
    const reader = new Table(this.game, { exact: true });
    const { story = [] } = reader.say(viewer === null ? "story" : `as ${viewer} story`);
    reader.free();
    return story;
  }

  /** Says a line to the table. `warn` is shown its reply first, and may hold it back. */
  async say<Warning>(
    line: string,
    warn: (reply: Reply) => Warning | null,
  ): Promise<Outcome<Warning>> {
    let warning: Warning | null;
    try {
      warning = warn(this.#table.say(line));
    } catch (error) {
      return { why: messageOf(error) };
    }
    if (warning) {
      this.#table.refuse("the player is being warned");
      return { warning };
    }
    const text = this.#table.toText();
    if (text !== this.text && !(await this.#store(text))) {
      this.#table.refuse("it could not be stored");
      return { why: "That could not be stored, so it was not taken." };
    }
    this.game.free();
    this.#sight = sightOf(this.#table);
    return { why: null };
  }

  /** Tries again to store the game as it stands. */
  async keep(): Promise<void> {
    await this.#store(this.text);
  }

  /** Takes note of what other tabs have done, and tells whether one has played the game on. */
  async isOvertaken(): Promise<boolean> {
    const known = this.#stored;
    const stored = await storedGame(this.id);
    if (!known || known !== this.#stored || this.isBusy || isUnstored(this.id)) return false;
    this.isDeleted = !stored;
    if (stored) this.#kept = { ...this.#kept, title: stored.title };
    else this.trouble = "This game was deleted in another tab.";
    return stored !== undefined && stored.text !== known;
  }

  /** Tells whether the game may go on from that text. */
  async #store(text: string): Promise<boolean> {
    const kept = { title: this.title, played: Date.now(), text };
    this.isBusy = true;
    this.trouble = await storeGame(this.id, kept, this.#stored);
    this.isBusy = false;
    if (this.trouble) {
      if (!this.takesRisk) return false;
      holdUnstored(this.id, kept);
    } else {
      this.#stored = text;
      this.takesRisk = this.isDeleted = false;
    }
    this.#kept = kept;
    return true;
  }
}
