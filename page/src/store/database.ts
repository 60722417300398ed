// The browser's database of games: a short record for each, and its files as separate parts.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

import type { Bytes, Game, GameChanges } from "../protocol";

const NAME = "blockyard";
const VERSION = 1;

export interface GameRecord {
  id: string;
  title: string;
  script: string;
  /** The site's game that this began as. Its code tells whether this has been edited. */
  original: { name: string; code: string } | null;
  /** New at each write. A tab may only write over the revision that it last saw. */
  revision: string;
  /** Milliseconds since 1970. */
  changed: number;
  /** A JPEG. */
  picture: Bytes | null;
  /** True from when its scene begins to load until that has ended, well or badly. */
  loading: boolean;
}

export interface Stored {
  record: GameRecord;
  game: Game;
}

interface Part {
  id: string;
  kind: "files" | "history" | "save";
  name: string;
  content: Bytes;
}

interface Schema extends DBSchema {
  records: { key: string; value: GameRecord };
  parts: { key: [id: string, kind: string, name: string]; value: Part };
}

type Stores = ["records", "parts"];
type Store<Name extends Stores[number], Mode extends IDBTransactionMode> = IDBPObjectStore<
  Schema,
  Stores,
  Name,
  Mode
>;

let connection: Promise<IDBPDatabase<Schema>> | null = null;

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("records", { keyPath: "id" });
      database.createObjectStore("parts", { keyPath: ["id", "kind", "name"] });
    },
    blocking: (_version, _wanted, { target }) => (target as IDBDatabase).close(),
  });
}

/** All of `work` is done or none of it, and no other tab comes between its steps. */
async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (records: Store<"records", Mode>, parts: Store<"parts", Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    const database = await (connection ??= connect());
    const steps = database.transaction<Stores, Mode>(["records", "parts"], mode);
    const result = work(steps.objectStore("records"), steps.objectStore("parts")).catch((error) => {
      if (steps.error) throw steps.error; // A full disk is named here, and not by each step.
      steps.abort();
      throw error;
    });
    return (await Promise.all([result, steps.done]))[0];
  } catch (error) {
    connection = null; // A browser may close it at any time, so the next try connects afresh.
    throw error;
  }
}

// An array sorts after every string, so this spans every kind of part.
const partsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** The newest first. */
export async function listGames(): Promise<GameRecord[]> {
  const all = await transact("readonly", (records) => records.getAll());
  return all.sort((a, b) => b.changed - a.changed);
}

export function readGame(id: string): Promise<Stored | null> {
  return transact("readonly", async (records, parts) => {
    const record = await records.get(id);
    if (!record) return null;
    const all = await parts.getAll(partsOf(id));
    const named = (kind: Part["kind"]) =>
      Object.fromEntries(all.filter((p) => p.kind === kind).map((p) => [p.name, p.content]));
    const save = named("save")[""] ?? null;
    const game = { script: record.script, files: named("files"), history: named("history"), save };
    return { record, game };
  });
}

/** False, with nothing written, unless the stored revision is `seen` (null for a new game). */
export function writeGame(
  record: GameRecord,
  seen: string | null,
  changes: GameChanges,
): Promise<boolean> {
  const { id } = record;
  return transact("readwrite", async (records, parts) => {
    const stored = await records.get(id);
    if ((stored?.revision ?? null) !== seen) return false;
    const write = (kind: Part["kind"], files: GameChanges["files"] = {}) =>
      Object.entries(files).map(async ([name, content]) =>
        content ? parts.put({ id, kind, name, content }) : parts.delete([id, kind, name]),
      );
    await Promise.all([
      records.put({ ...record, title: stored?.title ?? record.title }),
      ...write("files", changes.files),
      ...write("history", changes.history),
      ...write("save", changes.save && { "": changes.save }),
    ]);
    return true;
  });
}

/** Change what is said about a game. That is no new revision, so no other tab is put out. */
export function describeGame(
  id: string,
  notes: Partial<Pick<GameRecord, "title" | "picture" | "loading">>,
): Promise<void> {
  return transact("readwrite", async (records) => {
    const stored = await records.get(id);
    if (stored) await records.put({ ...stored, ...notes });
  });
}

export function deleteGame(id: string): Promise<void> {
  return transact("readwrite", async (records, parts) => {
    await Promise.all([records.delete(id), parts.delete(partsOf(id))]);
  });
}
