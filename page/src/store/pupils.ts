// The pupils who share this browser, and which games are whose. A pupil is a first name and no
// more: nothing stops one from opening another's work. A class's pupils are not listed here.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import { withRoom } from "./kept-python";
import { randomName, sameName } from "./names";
import { setTabNote, tabNote } from "./tab-notes";

export const MAX_NAME_LETTERS = 20;
/** Someone who has said who they are is believed for this long. */
const BELIEVED_MS = 10 * 60_000;

export interface Pupil {
  id: string;
  /** Empty until they give one. */
  name: string;
}

/** Whoever came to this browser first. They play without being asked for a name. */
export const FIRST_PUPIL: Pupil = { id: "", name: "" };

/** A game's `name` is what its address says, such as "lesson1". Each pupil may have one. */
export const gameId = (pupil: Pupil, name: string): string =>
  pupil.id ? `${pupil.id}/${name}` : name;
export const nameInId = (id: string): string => id.slice(id.indexOf("/") + 1);
export const owns = (pupil: Pupil, id: string): boolean => gameId(pupil, nameInId(id)) === id;

interface Schema extends DBSchema {
  pupils: { key: string; value: Pupil };
}

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("blockyard-pupils", 1, {
    upgrade: (made) => void made.createObjectStore("pupils", { keyPath: "id" }),
  });
  return withRoom(() => work(database)).finally(() => database.close());
}

/** In order of name. There is always one. */
export async function listPupils(): Promise<Pupil[]> {
  const named = await withDatabase((database) => database.getAll("pupils")).catch(() => []);
  const all = named.some(({ id }) => id === FIRST_PUPIL.id) ? named : [FIRST_PUPIL, ...named];
  return all.sort((one, other) => one.name.localeCompare(other.name));
}

export async function pupilCalled(name: string): Promise<Pupil | undefined> {
  return (await listPupils()).find((pupil) => sameName(pupil.name, name));
}

/** With no `id`, this adds a pupil. Another of that name, who must have no work, is forgotten. */
export async function namePupil(name: string, id = randomName()): Promise<Pupil> {
  const namesake = await pupilCalled(name);
  await withDatabase(async (database) => {
    await database.put("pupils", { id, name });
    if (namesake && namesake.id !== id) await database.delete("pupils", namesake.id);
  });
  return { id, name };
}

let signedIn: Pupil | null = null;

/** In a class, this page is for one pupil, and nobody is asked again. */
export function settleOn(pupil: Pupil): void {
  signedIn = pupil;
  sayWhoIsHere(pupil);
}

/** Who was last playing in this tab. */
export async function pupilHere(): Promise<Pupil> {
  if (signedIn) return signedIn;
  const id = tabNote("pupil") ?? FIRST_PUPIL.id;
  return (await listPupils()).find((pupil) => pupil.id === id) ?? FIRST_PUPIL;
}

export function sayWhoIsHere(pupil: Pupil): void {
  setTabNote("pupil", pupil.id);
  setTabNote("said-at", String(Date.now()));
}

export const hasJustSaid = (): boolean =>
  !!signedIn || Date.now() - Number(tabNote("said-at")) < BELIEVED_MS;
