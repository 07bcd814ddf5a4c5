/** Takes over the games that the page of release 1.1 left in localStorage. */
import { Game, Table, type TableOptions } from "galloper";
import { attempt } from "../parts/fault";
import { realLine } from "../words";
import { write } from "./database";
import { freshId, holdUnstored, type Kept } from "./games";
import { itemKeys, readItem, writeItem } from "./items";

const prefix = "galloper.game.";

interface Opening {
  save: string;
  options: TableOptions<false>;
}

interface Earlier extends Opening {
  title: string;
  played: number;
  /** A table as it was opened, and the lines said to it since. Only they hold the queue. */
  journal?: Opening & { lines: string[] };
}

function readEarlier(key: string): Earlier | null {
  try {
    const earlier = JSON.parse(readItem(key) ?? "null") as Earlier | null;
    return typeof earlier?.save === "string" ? earlier : null;
  } catch {
    return null;
  }
}

function replayed({ save, options }: Opening, lines: string[]): Table {
  const table = new Table(Game.fromText(save), options);
  for (const line of lines) table.say(line, []);
  return table;
}

function textOf(earlier: Earlier): string {
  const { save, options, journal } = earlier;
  const whole = journal && attempt(() => replayed(journal, journal.lines)).value;
  if (whole?.game.toText() === Game.fromText(save).toText()) return whole.toText();
  // The computer may no longer play as it did then, and the save is what counts. A game that has
  // had real dice or chits opens with them, whatever was chosen since.
  const chance = realLine(options.realDice ?? false, options.realChits ?? false);
  return replayed(earlier, options.secret ? ["", chance] : [chance]).toText();
}

export async function moveEarlierGames(): Promise<void> {
  for (const key of itemKeys().filter((each) => each.startsWith(prefix))) {
    const earlier = readEarlier(key);
    if (!earlier) continue;
    const { title, played, save } = earlier;
    // A save that cannot be read is still listed, and can be downloaded.
    const kept: Kept = { title, played, text: attempt(() => textOf(earlier)).value ?? save };
    const id = key.slice(prefix.length);
    const trouble = await write(async (transaction) => {
      const [games, moved] = [transaction.objectStore("games"), transaction.objectStore("moved")];
      const mark = `${id} ${played}`;
      if (await moved.get(mark)) return;
      // If both pages have played it on, both games are kept.
      await games.put(kept, (await games.count(id)) ? freshId() : id);
      await moved.put(true, mark);
    });
    if (trouble) holdUnstored(id, kept);
    else writeItem(key, null);
  }
}
