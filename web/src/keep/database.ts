/** The browser's database. Unlike localStorage, it tells when a change is on the disk. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Kept } from "./games";

interface Schema extends DBSchema {
  games: { key: string; value: Kept };
  /** What has been taken over from localStorage, which may forget that it was removed. */
  moved: { key: string; value: true };
}

const stores = ["games", "moved"] as const;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("galloper", 1, {
    upgrade(fresh) {
      for (const name of stores) fresh.createObjectStore(name);
    },
    terminated: () => (opened = undefined),
  });
  return opened;
}

/** Makes a change whole or not at all, and waits for the disk. Gives the reason if it fails. */
export async function write(
  change: (transaction: IDBPTransaction<Schema, typeof stores, "readwrite">) => Promise<unknown>,
): Promise<string | null> {
  try {
    const transaction = (await database()).transaction(stores, "readwrite", {
      durability: "strict",
    });
    await Promise.all([change(transaction), transaction.done]);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "This browser's storage is full."
      : "This browser refuses to store anything.";
  }
}
