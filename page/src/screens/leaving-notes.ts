// What a tab remembers, across a reload, of the game that it had open.

import { setTabNote, tabNote } from "../store/tab-notes";

const RELOAD_MS = 60_000;

/** A tab that is left or reloaded takes the note away. One that has crashed cannot. */
export function noteLoading(id: string | null): void {
  setTabNote("loading", id);
}

export const crashedLoading = (id: string): boolean => tabNote("loading") === id;

export function noteLeaving(name: string | null): void {
  noteLoading(null);
  setTabNote("left", name);
  setTabNote("left-at", String(Date.now()));
}

/** Whether the game of this name was open here a moment ago, and so the same pupil still is. */
export function isReloading(name: string): boolean {
  return tabNote("left") === name && Date.now() - Number(tabNote("left-at")) < RELOAD_MS;
}
