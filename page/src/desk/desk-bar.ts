// The strip over a pupil's page: today's lesson, a hand to raise, and "Hand in".

import { copyNow } from "../class/copier";
import type { Membership } from "../class/membership";
import { button, element, messageOf } from "../dom";
import { tell } from "../screens/dialogs";
import { iconButton } from "../screens/icons";
import type { KeptGame } from "../store/kept-game";
import type { Desk } from "./desk";
import "./desk.css";
import type { News } from "./messages";

const AWAY = "Your teacher's computer does not answer.";
const HAND_IN_MS = 20_000;

export function handButton(desk: Desk): HTMLButtonElement {
  const made = iconButton("hand", "Raise my hand", () => {
    if (desk.setHand(!desk.news?.is_hand_up)) return;
    void tell("Put up your real hand", AWAY);
  });
  made.classList.add("desk-hand");
  desk.follow((news) => {
    const label = news?.is_hand_up ? "Lower my hand" : "Raise my hand";
    made.classList.toggle("is-main", news?.is_hand_up === true);
    made.title = made.ariaLabel = label;
    made.querySelector(".site-label")?.replaceChildren(label);
  });
  return made;
}

export function handInButton(membership: Membership, kept: KeptGame, save: () => Promise<void>) {
  async function handIn(): Promise<void> {
    await save();
    const path = `hand-in/${encodeURIComponent(await copyNow(kept))}`;
    const sending = { method: "POST", signal: AbortSignal.timeout(HAND_IN_MS) };
    const answer = await membership.fetch(path, sending).catch(() => null);
    if (!answer?.ok) throw new Error(answer ? await answer.text() : AWAY);
  }

  const made = iconButton("tick", "Hand in", async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    const trouble = await handIn().then(() => "", messageOf);
    made.ariaBusy = "false";
    if (trouble) return tell("Not handed in yet", `${trouble}\n\nTry again in a moment.`);
    const words = `Your teacher has ${kept.record.title}. If you change it, hand it in again.`;
    return tell("Handed in", words);
  });
  return made;
}

/** It says where the class is meant to be, and is a button unless they are there. */
export function todayNote(desk: Desk, isOpen: (id: string) => boolean, go: (id: string) => void) {
  const note = element("div", "desk-today");
  note.role = "status";
  let today: News["today"] = null;
  desk.follow((news) => {
    today = news ? news.today : today;
    if (!today || isOpen(today.id)) {
      note.textContent = !news ? "Not connected to your teacher" : today && `Today: ${today.title}`;
      return;
    }
    const words = `Go to ${today.title}`;
    if (note.textContent === words) return; // The button keeps its focus.
    note.replaceChildren(button(words, () => today && go(today.id), "site-button is-main"));
  });
  return note;
}
