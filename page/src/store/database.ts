// The browser's database of games: a short record for each, and its files as separate parts.

import type { Bytes, Game, GameChanges } from "../protocol";

const NAME = "blockyard";
const VERSION = 1;
const RECORDS = "records";
const PARTS = "parts";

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

let connection: Promise<IDBDatabase> | null = null;

function answer<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(RECORDS, { keyPath: "id" });
    request.result.createObjectStore(PARTS, { keyPath: ["id", "kind", "name"] });
  };
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

/** All of `work` is done or none of it, and no other tab comes between its steps. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (records: IDBObjectStore, parts: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  let transaction: IDBTransaction | undefined;
  let running = false;
  try {
    const begun = (await (connection ??= connect())).transaction([RECORDS, PARTS], mode);
    [transaction, running] = [begun, true];
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => {
        running = false;
        reject(begun.error);
      };
    });
    const stores = [begun.objectStore(RECORDS), begun.objectStore(PARTS)] as const;
    return (await Promise.all([work(...stores), ended]))[0];
  } catch (error) {
    connection = null; // A browser may close it at any time, so the next try connects afresh.
    if (running && !transaction?.error) transaction?.abort();
    throw error;
  }
}

// An array sorts after every string, so this spans every kind of part.
const partsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** The newest first. */
export async function listGames(): Promise<GameRecord[]> {
  const all = await transact("readonly", (records) => answer<GameRecord[]>(records.getAll()));
  return all.sort((a, b) => b.changed - a.changed);
}

export function readGame(id: string): Promise<Stored | null> {
  return transact("readonly", async (records, parts) => {
    const record = await answer<GameRecord | undefined>(records.get(id));
    if (!record) return null;
    const all = await answer<Part[]>(parts.getAll(partsOf(id)));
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
    const stored = await answer<GameRecord | undefined>(records.get(id));
    if ((stored?.revision ?? null) !== seen) return false;
    records.put({ ...record, title: stored?.title ?? record.title });
    const save = changes.save ? { "": changes.save } : {};
    for (const [kind, files] of Object.entries({ ...changes, save })) {
      for (const [name, content] of Object.entries(files)) {
        if (content) parts.put({ id, kind, name, content });
        else parts.delete([id, kind, name]);
      }
    }
    return true;
  });
}

/** Change what is said about a game. That is no new revision, so no other tab is put out. */
export function describeGame(
  id: string,
  notes: Partial<Pick<GameRecord, "title" | "picture" | "loading">>,
): Promise<void> {
  return transact("readwrite", async (records) => {
    const stored = await answer<GameRecord | undefined>(records.get(id));
    if (stored) records.put({ ...stored, ...notes });
  });
}

export function deleteGame(id: string): Promise<void> {
  return transact("readwrite", async (records, parts) => {
    records.delete(id);
    parts.delete(partsOf(id));
  });
}
