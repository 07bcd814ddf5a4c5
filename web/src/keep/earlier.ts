/** Takes over the games that the page of release 1.1 left in localStorage. */
import { write } from "./database";
import { freshId, holdUnstored, type Kept } from "./games";
import { itemKeys, readItem, writeItem } from "./items";

const prefix = "galloper.game.";

function readEarlier(key: string): Kept | null {
  try {
    const earlier = JSON.parse(readItem(key) ?? "null") as Kept | null;
    return typeof earlier?.save === "string" ? earlier : null;
  } catch {
    return null;
  }
}

export async function moveEarlierGames(): Promise<void> {
  for (const key of itemKeys().filter((each) => each.startsWith(prefix))) {
    const kept = readEarlier(key);
    if (!kept) continue;
    const id = key.slice(prefix.length);
    const trouble = await write(async (transaction) => {
      const [games, moved] = [transaction.objectStore("games"), transaction.objectStore("moved")];
      const mark = `${id} ${kept.played}`;
      if (await moved.get(mark)) return;
      // If both pages have played it on, both games are kept.
      await games.put(kept, (await games.count(id)) ? freshId() : id);
      await moved.put(true, mark);
    });
    if (trouble) holdUnstored(id, kept);
    else writeItem(key, null);
  }
}
