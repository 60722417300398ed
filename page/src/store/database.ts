// The browser's database of games: a short record for each, and its files as separate parts.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

import type { Bytes, Game, GameChanges } from "../protocol";
import { withRoom } from "./kept-python";
import { owns, type Pupil } from "./pupils";

const NAME = "blockyard";
const VERSION = 1;
/** The revision of a game that has only been walked about in. */
export const UNWORKED = "";

export interface GameRecord {
  /** It says whose the game is: see pupils.ts. */
  id: string;
  title: string;
  script: string;
  /** The site's game that this began as. Its code tells whether this has been edited. */
  original: { name: string; code: string } | null;
  /** New whenever work is written. A tab may only write over the revision that it last saw. */
  revision: string;
  /** Milliseconds since 1970. */
  changed: number;
  /** A JPEG. */
  picture: Bytes | null;
  /** The step of its lesson that is showing. The first is 1. */
  step?: number;
  /** What the checks of its lesson last found. */
  marks?: { title: string; done: boolean; nudge: string }[];
  /** The name on the pack that it came from. */
  author?: string;
  /** When it was put in the bin, and the id that it had. */
  deleted?: { at: number; id: string };
  copied?: Copied;
}

/** What a class's folder, on the teacher's computer, is known to have of a game. */
export interface Copied {
  name: string;
  /** When it arrived there, in seconds since 1970. */
  time: number;
  /** Empty until the latest copy has been answered. */
  version: string;
  /** The one that it last had, and then any that have been sent with no answer. */
  revisions: string[];
}

export type Notes = Partial<Pick<GameRecord, "title" | "picture" | "step" | "marks">>;

export interface Stored {
  record: GameRecord;
  game: Game;
}

interface Part {
  id: string;
  kind: "files" | "history" | "written" | "save";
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

type Work<Mode extends IDBTransactionMode, Result> = (
  records: Store<"records", Mode>,
  parts: Store<"parts", Mode>,
) => Promise<Result>;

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
function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: Work<Mode, Result>,
): Promise<Result> {
  return withRoom(() => transactOnce(mode, work));
}

async function transactOnce<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: Work<Mode, Result>,
): Promise<Result> {
  try {
    const database = await (connection ??= connect());
    const steps = database.transaction<Stores, Mode>(["records", "parts"], mode, {
      durability: "strict",
    });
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
export async function listRecords(): Promise<GameRecord[]> {
  const all = await transact("readonly", (records) => records.getAll());
  return all.sort((a, b) => b.changed - a.changed);
}

export async function listGames(pupil: Pupil): Promise<GameRecord[]> {
  return (await listRecords()).filter(({ id, deleted }) => owns(pupil, id) && !deleted);
}

export function readRecord(id: string): Promise<GameRecord | undefined> {
  return transact("readonly", (records) => records.get(id));
}

export function readGame(id: string): Promise<Stored | null> {
  return transact("readonly", async (records, parts) => {
    const record = await records.get(id);
    if (!record) return null;
    const all = await parts.getAll(partsOf(id));
    const named = (kind: Part["kind"]) =>
      Object.fromEntries(all.filter((p) => p.kind === kind).map((p) => [p.name, p.content]));
    const save = named("save")[""] ?? null;
    const [files, history, written] = [named("files"), named("history"), named("written")];
    return { record, game: { script: record.script, files, history, written, save } };
  });
}

/**
 * False, with nothing written, unless the stored revision is still the `record`'s. Of a record that
 * is there already, only the `stamp` changes. `whole` says that the changes are all of the game.
 */
export function writeGame(
  record: GameRecord,
  stamp: Partial<GameRecord>,
  changes: GameChanges,
  { whole }: { whole: boolean },
): Promise<boolean> {
  const { id } = record;
  return transact("readwrite", async (records, parts) => {
    const stored = await records.get(id);
    if (stored ? stored.revision !== record.revision : !whole) return false;
    if (whole) await parts.delete(partsOf(id));
    const write = (kind: Part["kind"], files: GameChanges["files"] = {}) =>
      Object.entries(files).map(async ([name, content]) =>
        content ? parts.put({ id, kind, name, content }) : parts.delete([id, kind, name]),
      );
    await Promise.all([
      records.put({ ...record, ...stored, ...stamp }),
      ...write("files", changes.files),
      ...write("history", changes.history),
      ...write("written", changes.written),
      ...write("save", changes.save && { "": changes.save }),
    ]);
    return true;
  });
}

/** Change what is said about a game. That is no new revision, so no other tab is put out. */
export function describeGame(id: string, notes: Notes): Promise<void> {
  return transact("readwrite", async (records) => {
    const stored = await records.get(id);
    if (stored) await records.put({ ...stored, ...notes });
  });
}

/** Give a game another id, or the same one, with other changes to its record. */
export function moveGame(id: string, to: Partial<GameRecord> & { id: string }): Promise<void> {
  return transact("readwrite", async (records, parts) => {
    const [record, all] = await Promise.all([records.get(id), parts.getAll(partsOf(id))]);
    if (!record) return;
    await Promise.all([
      records.delete(id),
      parts.delete(partsOf(id)),
      records.add({ ...record, ...to }),
      ...all.map((part) => parts.add({ ...part, id: to.id })),
    ]);
  });
}

/** With a `revision`, a game that has been worked on since is left alone. */
export function eraseGame(id: string, revision?: string): Promise<void> {
  return transact("readwrite", async (records, parts) => {
    if (revision !== undefined && (await records.get(id))?.revision !== revision) return;
    await Promise.all([records.delete(id), parts.delete(partsOf(id))]);
  });
}

export function noteCopied(
  id: string,
  change: (copied?: Copied) => Copied | undefined,
): Promise<void> {
  return transact("readwrite", async (records) => {
    const stored = await records.get(id);
    if (stored) await records.put({ ...stored, copied: change(stored.copied) });
  });
}

/**
 * Store a game that has come from another device, unless the one here is no longer the `replaced`.
 * This browser's history and picture of it are kept.
 */
export function replaceGame({ record, game }: Stored, replaced?: GameRecord): Promise<void> {
  const { id } = record;
  return transact("readwrite", async (records, parts) => {
    const stored = await records.get(id);
    if (stored?.revision !== replaced?.revision) return;
    await records.put({ ...record, picture: stored?.picture ?? null });
    if (stored?.revision === record.revision) return;
    const save = game.save ? { "": game.save } : {};
    const all = { files: game.files, written: game.written ?? {}, save };
    for (const kind of ["files", "written", "save"] as const) {
      await parts.delete(IDBKeyRange.bound([id, kind], [id, kind, []]));
      const named = Object.entries(all[kind]);
      await Promise.all(named.map(([name, content]) => parts.put({ id, kind, name, content })));
    }
  });
}
