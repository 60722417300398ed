// What games are called: in the database, on the screen and among the downloads.

import type { Game } from "../protocol";

export const MAX_TITLE_LETTERS = 40;

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

/** The same content always has the same name. This is FNV-1a: plain HTTP has no `crypto.subtle`. */
export function nameByContent({ files, save }: Pick<Game, "files" | "save">): string {
  let hash = 0x811c9dc5;
  for (const bytes of [...Object.values(files), save ?? []]) {
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

export const sameName = (one: string, other: string): boolean =>
  one.normalize().toLowerCase() === other.normalize().toLowerCase();

/** "Castle", or "Castle 2" if that is taken. */
export function unusedTitle(wanted: string, others: { title: string }[]): string {
  const isTaken = (title: string) => others.some((other) => sameName(other.title, title));
  let title = wanted;
  for (let number = 2; isTaken(title); number++) title = `${wanted} ${number}`;
  return title;
}

/** "sky_castle.py" is "Sky castle". */
export function titleOf(file: string): string {
  const words = file.replace(/\.(py|zip)$/i, "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "Ada" and "Sky castle" make "Ada_Sky_castle.zip". */
export function packName(pupil: string, title: string): string {
  const wordsOf = (text: string) => text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? "";
  const [owner, game] = [wordsOf(pupil), wordsOf(title) || "game"];
  return !owner || game.startsWith(`${owner}_`) ? `${game}.zip` : `${owner}_${game}.zip`;
}

/** The code of a new game, with its title as the name that it shows. */
export function withTitle(code: string, title: string): string {
  return code.replace(/(?<=^game = Game\()"[^"]*"/m, () => JSON.stringify(title));
}
