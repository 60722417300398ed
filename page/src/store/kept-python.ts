// The Python that this browser has made ready. It only saves time, so losing it is no error.
//
// It has a database of its own, so that a game's write never waits behind it.

import { type IDBPDatabase, openDB } from "idb";
import type { Part } from "../runtime/wire";

const NAME = "blockyard-python";
const STORE = "builds";

export type KeptPython = Record<Part, Blob>;

let isRoomShort = false;

async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | null> {
  try {
    const database = await openDB(NAME, 1, { upgrade: (made) => made.createObjectStore(STORE) });
    return await work(database).finally(() => database.close());
  } catch {
    return null;
  }
}

/** Null unless this very `build` made it. */
export async function findPython(build: string): Promise<KeptPython | null> {
  return (await withDatabase((database) => database.get(STORE, build))) ?? null;
}

/** It takes the place of any other. */
export async function keepPython(build: string, python: KeptPython): Promise<void> {
  await withDatabase(async (database) => {
    await database.clear(STORE);
    if (!isRoomShort) await database.put(STORE, python, build);
  });
}

/** A pupil's work comes first: if storage is too full for a `write`, Python gives up its room. */
export async function withRoom<T>(write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    if (!isFull(error)) throw error;
    isRoomShort = true;
    await withDatabase((database) => database.clear(STORE));
    return write();
  }
}

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
