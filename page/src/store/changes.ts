// Work out what differs between two states of a game, and apply such a difference.

import type { Bytes, Game, GameChanges } from "../protocol";

type Files = Game["files"];
type FileChanges = Record<string, Bytes | null>;

export function sameBytes(a: Bytes | null | undefined, b: Bytes | null | undefined): boolean {
  if (a === b) return true;
  return !!a && !!b && a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function fileChanges(before: Files, after: Files): FileChanges {
  const gone = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  const differing = Object.entries(after).filter(([name, now]) => !sameBytes(before[name], now));
  return Object.fromEntries([...gone.map((name) => [name, null]), ...differing]);
}

export function sameFiles(a: Files, b: Files): boolean {
  return Object.keys(fileChanges(a, b)).length === 0;
}

/** `before` is null for a game that is not stored yet. */
export function gameChanges(before: Game | null, after: Game): GameChanges {
  return {
    files: fileChanges(before?.files ?? {}, after.files),
    history: fileChanges(before?.history ?? {}, after.history),
    written: fileChanges(before?.written ?? {}, after.written ?? {}),
    ...(after.save && !sameBytes(before?.save, after.save) ? { save: after.save } : {}),
  };
}

function changedFiles(files: Files, changes?: FileChanges): Files {
  if (!changes) return files;
  const all = Object.entries({ ...files, ...changes });
  return Object.fromEntries(all.filter((entry): entry is [string, Bytes] => entry[1] !== null));
}

export function changedGame(game: Game, changes: GameChanges): Game {
  return {
    script: game.script,
    files: changedFiles(game.files, changes.files),
    history: changedFiles(game.history, changes.history),
    written: changedFiles(game.written ?? {}, changes.written),
    save: changes.save ?? game.save,
  };
}
