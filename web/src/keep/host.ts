import { Game, GalloperError, type Piece, type Reply, type ReplyLine, Table } from "galloper";
import { messageOf } from "../parts/fault";
import { realLine, rulesTitle } from "../words";
import { holdUnstored, isUnstored, type Journal, type Kept, storedGame, storeGame } from "./games";

const longestLog = 400;

/** Replaying this many lines is not noticed. */
const shortJournal = 100;

/** A kept game at the library's table. It stores each line's outcome before anything can show it. */
export class Host {
  reply: Reply;
  /** The whole game, secrets and all. It lasts until the next line. */
  game: Game;
  /** What has been told since the screen last changed hands. */
  log: ReplyLine[] = [];
  /** Why the game is not stored. */
  trouble: string | null = null;
  /** The player knows that, and plays on. */
  takesRisk = false;
  isDeleted = false;
  /** A line is being stored, and no other may be said. */
  isBusy = false;
  /** After a reload, a side's secrets stay hidden until its player asks for them. */
  hidesSecrets: boolean;

  #table: Table;
  #kept: Kept;
  #journal: Journal;
  #stored: Kept | undefined;
  #known: { key: string; roster: ReadonlyMap<string, Piece> } | undefined;

  constructor(
    readonly id: string,
    kept: Kept,
    stored: Kept | undefined,
  ) {
    this.#kept = kept;
    this.#stored = stored;
    const afresh = { save: kept.save, options: kept.options, lines: [] };
    this.#journal = kept.journal ?? afresh;
    this.#table = seat(this.#journal);
    this.reply = this.#table.reply;
    if (!this.#replay() || (kept.journal && this.#text() !== kept.save)) {
      // Another release, or an undo past the journal's start, may end elsewhere.
      // The save is what counts.
      this.#table.free();
      this.#journal = afresh;
      this.#table = seat(afresh);
      this.log = [];
      this.#show(this.#table.reply);
    }
    this.game = this.#table.game;
    this.hidesSecrets = kept.options.secret === true && this.reply.viewer !== null;
  }

  get title(): string {
    return this.#kept.title;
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

  /** The game's file. */
  get text(): string {
    return this.#kept.save;
  }

  get isUnstored(): boolean {
    return isUnstored(this.id);
  }

  /** Takes note of what other tabs have done, and tells whether one has played the game on. */
  async isOvertaken(): Promise<boolean> {
    const known = this.#stored;
    const stored = await storedGame(this.id);
    if (!known || known !== this.#stored || this.isBusy || this.isUnstored) return false;
    this.isDeleted = !stored;
    if (stored) this.#kept = { ...this.#kept, title: stored.title };
    else this.trouble = "This game was deleted in another tab.";
    return stored !== undefined && stored.played !== known.played;
  }

  /** Tries again to store the game as it stands. */
  async keep(): Promise<void> {
    await this.#store(this.reply, this.game, []);
  }

  /** Says a line to the table, and gives the reason if it is refused. */
  async say(line: string): Promise<string | null> {
    let reply: Reply;
    try {
      reply = this.#table.say(line);
    } catch (error) {
      return messageOf(error);
    }
    const game = this.#table.game;
    const trouble = await this.#store(reply, game, [line]);
    if (trouble) {
      game.free();
      this.#table.refuse(trouble);
      return "That could not be stored, so it was not taken.";
    }
    this.game.free();
    this.game = game;
    this.#show(reply);
    return null;
  }

  /** The game in brief, as far as the viewer may know it. */
  story(): ReplyLine[] {
    const { viewer, wait } = this.reply;
    const reader = new Table(this.game, { exact: true });
    const { story = [] } = reader.say(viewer && wait !== "over" ? `as ${viewer} story` : "story");
    reader.free();
    return story;
  }

  #text(): string {
    const game = this.#table.game;
    const text = game.toText();
    game.free();
    return text;
  }

  #replay(): boolean {
    this.#show(this.reply);
    try {
      for (const line of this.#journal.lines) this.#show(this.#table.say(line));
      return true;
    } catch (error) {
      if (error instanceof GalloperError) return false;
      throw error;
    }
  }

  #show(reply: Reply): void {
    this.log = [...(reply.duties.clear ? [] : this.log), ...reply.story].slice(-longestLog);
    this.reply = reply;
  }

  /** Between turns, with nothing queued, a long journal can start again from the save. */
  #shortened(): Journal {
    const { wait, ask, queued, viewer, table } = this.reply;
    const { save, options } = this.#kept;
    const isAtRest = wait === "next" && ask.kind === "game" && !queued?.length;
    if (!isAtRest || this.#journal.lines.length < shortJournal) return this.#journal;
    // A game that has had real dice or chits opens with them, whatever was chosen since.
    const chance = realLine(table.real_dice, table.real_chits);
    if (!options.secret) return { save, options, lines: [chance] };
    // A secret table opens with a hand-over, which an empty line answers for the first side.
    return viewer === table.sides[0]?.id ? { save, options, lines: ["", chance] } : this.#journal;
  }

  /** Gives the reason if the lines must be refused. */
  async #store({ table }: Reply, game: Game, lines: string[]): Promise<string | null> {
    const { turn } = game.prompt;
    const earlier = this.#shortened();
    const journal = { ...earlier, lines: [...earlier.lines, ...lines] };
    const kept: Kept = {
      title: this.title,
      summary: `${rulesTitle(table.system)}, ${game.over ? "ended in " : ""}turn ${turn || 1}`,
      played: Date.now(),
      save: game.toText(),
      options: {
        ...this.#kept.options,
        realDice: table.real_dice,
        realChits: table.real_chits,
        noSkip: table.no_skip,
        automatic: Object.fromEntries(table.sides.map((s) => [s.id, s.automatic ?? undefined])),
      },
      journal,
    };
    this.isBusy = true;
    this.trouble = await storeGame(this.id, kept, this.#stored);
    this.isBusy = this.isDeleted = false;
    if (this.trouble && lines.length && !this.takesRisk) return this.trouble;
    if (this.trouble) holdUnstored(this.id, kept);
    else [this.#stored, this.takesRisk] = [kept, false];
    this.#kept = kept;
    this.#journal = journal;
    return null;
  }
}

function seat({ save, options }: Journal): Table {
  const game = Game.fromText(save);
  const table = new Table(game, options);
  game.free();
  return table;
}
