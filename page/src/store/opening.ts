// The ways in which a game comes to be open. None of them writes over another game.

import type { Catalogue, Entry } from "../catalogue";
import type { Bytes, Game } from "../protocol";
import { sameBytes } from "./changes";
import { readGame } from "./database";
import { KeptGame, newId, unusedTitle } from "./kept-game";

export const MAX_TITLE_LETTERS = 40;

const encode = (code: string): Bytes => new TextEncoder().encode(code);

export function findEntry(name: string | undefined, catalogue: Catalogue): Entry | undefined {
  const { titles, examples, lessons, answers } = catalogue;
  return [...titles, ...examples, ...lessons, ...answers].find((entry) => entry.name === name);
}

export function gameOf(script: string, code: string): Game {
  return { script, files: { [script]: encode(code) }, save: null, history: {} };
}

/** Whether the script is still the one that came with the site. */
export function isUnedited({ record: { original }, game }: KeptGame): boolean {
  return original !== null && sameBytes(game.files[game.script], encode(original.code));
}

/** "sky_castle.py" is "Sky castle". */
export function titleOf(file: string): string {
  const words = file.replace(/\.(py|zip)$/i, "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A new game of the visitor's own, beside any that has the same title. */
export async function ownGame(wanted: string, game: Game): Promise<KeptGame> {
  const title = wanted.trim().slice(0, MAX_TITLE_LETTERS) || titleOf(game.script);
  return KeptGame.begin(newId(), await unusedTitle(title), game);
}

/** Storage that cannot be read is reported by the first write, while the game plays. */
async function resumed(id: string): Promise<KeptGame | null> {
  const stored = await readGame(id).catch(() => null);
  return stored && KeptGame.resume(stored);
}

/** One of the site's games or the visitor's. Rejects with a message if there is no such game. */
export async function named(name: string, catalogue: Catalogue): Promise<KeptGame> {
  const kept = await resumed(name);
  const entry = findEntry(kept ? kept.record.original?.name : name, catalogue);
  if (kept && entry && isUnedited(kept)) {
    kept.record.original = { name: entry.name, code: entry.code };
    kept.change({ files: { [kept.game.script]: encode(entry.code) } });
  }
  if (kept) return kept;
  if (entry) {
    const { title, script, code } = entry;
    return KeptGame.begin(name, title, gameOf(script, code), { name, code });
  }
  throw new Error(
    `There is no game called "${name}" in this browser. A game stays in the browser where it ` +
      "was made: to bring it here, use Share or Download there.",
  );
}

/** A one-file game is known by its content, so a newer file is not hidden by an older one. */
export async function embedded(game: Game): Promise<KeptGame> {
  let hash = 0x811c9dc5; // FNV-1a: `crypto.subtle` is missing over plain HTTP.
  for (const bytes of [...Object.values(game.files), game.save ?? []]) {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  const id = `file-${(hash >>> 0).toString(36)}`;
  return (await resumed(id)) ?? KeptGame.begin(id, titleOf(game.script), game);
}
