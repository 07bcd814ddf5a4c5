/** Takes over the games that the page of release 1.1 left in localStorage. */
import { attempt } from "../parts/fault";
import { write } from "./database";
import { freshId, holdUnstored, type Kept } from "./games";
import { itemKeys, readItem, writeItem } from "./items";
import { type Journalled, takeOver } from "./journal";

const prefix = "galloper.game.";

interface Earlier extends Journalled {
  title: string;
  played: number;
}

function readEarlier(key: string): Earlier | null {
  try {
    const earlier = JSON.parse(readItem(key) ?? "null") as Earlier | null;
    return typeof earlier?.save === "string" ? earlier : null;
  } catch {
    return null;
  }
}

export async function moveEarlierGames(): Promise<void> {
  for (const key of itemKeys().filter((each) => each.startsWith(prefix))) {
    const earlier = readEarlier(key);
    if (!earlier) continue;
    const { title, played, save } = earlier;
    // A save that cannot be read is still listed, and can be downloaded.
    const kept: Kept = { title, played, text: save, ...attempt(() => takeOver(earlier)).value };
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
