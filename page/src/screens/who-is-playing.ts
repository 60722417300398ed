// Ask which pupil is at the computer, and what they are called.

import { button, element } from "../dom";
import { type GameRecord, listRecords, readRecord, UNWORKED } from "../store/database";
import { sameName } from "../store/names";
import type { Wanted } from "../store/opening";
import {
  gameId,
  hasJustSaid,
  listPupils,
  MAX_NAME_LETTERS,
  namePupil,
  owns,
  type Pupil,
  pupilCalled,
  pupilHere,
  sayWhoIsHere,
} from "../store/pupils";
import { ask, askForName, nameField, tell } from "./dialogs";

const EACH_THEIR_OWN = "Everyone who uses this computer can have their own games and lessons.";

/** Whether nobody need be asked: one pupil uses this browser, or one has just said who they are. */
export async function isPupilKnown(): Promise<boolean> {
  return hasJustSaid() || (await listPupils()).length === 1;
}

/** Someone who plays alone is asked only when there is work in the game that they want. */
export async function whoWants(wanted?: Wanted): Promise<Pupil | null> {
  if (!(await isPupilKnown())) return askWho();
  const pupil = await pupilHere();
  if (hasJustSaid() || !wanted?.begin) return pupil;
  const record = await readRecord(gameId(pupil, wanted.name)).catch(() => null);
  if (!record || record.revision === UNWORKED) return pupil;
  return askWho(`Someone has already worked on ${record.title} here. Was it you?`);
}

/** Null if the question is closed with no answer. */
export async function askWho(why = EACH_THEIR_OWN): Promise<Pupil | null> {
  const pupils = await listPupils();
  let chosen: Pupil | undefined;
  const choices = pupils.map((pupil) => {
    const nameless = pupils.length > 1 ? "I was here first" : "Carry on with my work";
    const choose = () => {
      chosen = pupil;
      choice.closest("dialog")?.close();
    };
    const choice = button(pupil.name ? `I am ${pupil.name}` : nameless, choose, "site-button");
    return choice;
  });
  const taken = await namesWithWork(pupils);
  const [field, input] = nameField(
    "New here? Type your first name",
    "",
    MAX_NAME_LETTERS,
    (name) =>
      taken.some((other) => sameName(other, name))
        ? `There is a ${name} already. If that is you, press your button. If not, add a letter.`
        : null,
  );
  const buttons = element("div", "site-pupils", ...choices);
  const content = [element("p", "", why), buttons, await workWithNoName(pupils), field];
  const isNew = await ask("Who is playing?", content, { yes: "Start my own", no: "Cancel" });
  if (isNew) {
    const name = input.value.trim();
    chosen = (await pupilCalled(name)) ?? (await namePupil(name).catch(refused));
  } else if (chosen && !chosen.name && pupils.length > 1) {
    chosen = await askName(chosen);
  }
  if (chosen) sayWhoIsHere(chosen);
  return chosen ?? null;
}

/** The pupil, with the name that they now have. */
export async function askName(pupil: Pupil): Promise<Pupil> {
  const name = await askForName("What is your first name?", {
    label: "First name",
    note: "It goes on your games and your downloads.",
    value: pupil.name,
    longest: MAX_NAME_LETTERS,
    taken: await namesWithWork((await listPupils()).filter(({ id }) => id !== pupil.id)),
    yes: "That is me",
  });
  return (name && (await namePupil(name, pupil.id).catch(refused))) || pupil;
}

/** Any other name is free, for it may have been typed by someone who was looking for their work. */
async function namesWithWork(pupils: Pupil[]): Promise<string[]> {
  const games = await Promise.all(pupils.map(workOf));
  return pupils.filter((_, index) => games[index]?.length).map(({ name }) => name);
}

async function workWithNoName(pupils: Pupil[]): Promise<HTMLElement | false> {
  const nameless = pupils.length > 1 && pupils.find(({ name }) => !name);
  const titles = (nameless ? await workOf(nameless) : []).slice(0, 3).map(({ title }) => title);
  const words = `Whoever was here first gave no name, and worked on: ${titles.join(", ")}.`;
  return titles.length > 0 && element("p", "", words);
}

/** Deleted games count, because they can be brought back. */
async function workOf(pupil: Pupil): Promise<GameRecord[]> {
  const records = await listRecords().catch(() => []);
  return records.filter(({ id, revision }) => owns(pupil, id) && revision !== UNWORKED);
}

async function refused(): Promise<undefined> {
  await tell("Your name could not be kept", "This browser's storage is full or blocked.");
}
