// Ask which pupil is at the computer, and what they are called.

import { button, element } from "../dom";
import { readRecord, UNWORKED } from "../store/database";
import type { Wanted } from "../store/opening";
import {
  gameId,
  hasJustSaid,
  listPupils,
  MAX_NAME_LETTERS,
  namePupil,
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
  const [field, input] = nameField("New here? Type your first name", "", MAX_NAME_LETTERS);
  const content = [element("p", "", why), element("div", "site-pupils", ...choices), field];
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
    taken: (await listPupils()).filter(({ id }) => id !== pupil.id).map(({ name }) => name),
    yes: "That is me",
  });
  return (name && (await namePupil(name, pupil.id).catch(refused))) || pupil;
}

async function refused(): Promise<undefined> {
  await tell("Your name could not be kept", "This browser's storage is full or blocked.");
}
