/** The games that this browser keeps, which all its tabs share. */
import { database, write } from "./database";

export interface Kept {
  title: string;
  /** Milliseconds since 1970. */
  played: number;
  /** The table's text, which the command reads too. */
  text: string;
  /** It was taken over from release 1.1 without its queue. Playing on clears this. */
  lacksQueue?: boolean;
}

/** Games that could not be stored last as long as the tab. */
const unstored = new Map<string, Kept>();

export const hasUnstored = () => unstored.size > 0;

export const isUnstored = (id: string) => unstored.has(id);

export function holdUnstored(id: string, kept: Kept): void {
  unstored.set(id, kept);
}

const otherTabs = new BroadcastChannel("galloper");

/** Calls back whenever another tab has changed a game, and gives the way to stop. */
export function watchGames(onChange: () => void): () => void {
  otherTabs.addEventListener("message", onChange);
  return () => otherTabs.removeEventListener("message", onChange);
}

/** What the database has, if it can be read. */
export const storedGame = (id: string) =>
  database()
    .then((opened) => opened.get("games", id))
    .catch(() => undefined);

export const fetchGame = async (id: string) => unstored.get(id) ?? storedGame(id);

/** No other tab can come between the reading and the writing. Gives the reason if it fails. */
async function changeGame(id: string, change: (stored?: Kept) => Kept | undefined) {
  const trouble = await write(async (transaction) => {
    const games = transaction.objectStore("games");
    const changed = change(await games.get(id));
    await (changed ? games.put(changed, id) : games.delete(id));
  });
  otherTabs.postMessage(id);
  return trouble;
}

/** Stores a game in place of the `former` text, and of nothing else. Gives the reason if it cannot. */
export async function storeGame(id: string, kept: Kept, former?: string): Promise<string | null> {
  let clash: string | undefined;
  const trouble = await changeGame(id, (stored) => {
    if (!stored || stored.text === former) return kept;
    clash = "Another tab has changed this game.";
    return stored;
  });
  if (!trouble && !clash) unstored.delete(id);
  return trouble ?? clash ?? null;
}

/** Gives the reason if it cannot be done. */
export async function renameGame(id: string, title: string): Promise<string | null> {
  const held = unstored.get(id);
  if (!held) return changeGame(id, (stored) => stored && { ...stored, title });
  unstored.set(id, { ...held, title });
  return null;
}

/** Gives the reason if it cannot be done. */
export async function discardGame(id: string): Promise<string | null> {
  unstored.delete(id);
  return (await storedGame(id)) ? changeGame(id, () => undefined) : null;
}

export const freshId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

let isBeginning = false;

/** Stores a new game, or else holds it, and goes to it. */
export async function beginGame(title: string, text: string): Promise<void> {
  if (isBeginning) return;
  isBeginning = true;
  const [id, kept] = [freshId(), { title, played: Date.now(), text }];
  if (await storeGame(id, kept)) holdUnstored(id, kept);
  addEventListener("hashchange", () => (isBeginning = false), { once: true });
  // Back, from the game, should not find the form that made it.
  if (location.hash === "#new") location.replace(`#game/${id}`);
  else location.hash = `game/${id}`;
}

/** By id, the latest first. */
export async function listGames(): Promise<[string, Kept][]> {
  const stored = await database()
    .then((opened) => opened.getAllKeys("games"))
    .catch(() => []);
  const games: [string, Kept][] = [];
  for (const id of new Set([...unstored.keys(), ...stored])) {
    const kept = await fetchGame(id);
    if (kept) games.push([id, kept]);
  }
  return games.sort(([, one], [, other]) => other.played - one.played);
}
