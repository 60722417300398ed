// Today's lesson, and the dialog that sets it.

import { fill, find, make, part, write } from "./dom.js";
import { act, ask, messageOf, open, say } from "./host.js";

/** @typedef {{ shelf: string, name: string, title: string }} Choice */

const choice = find("choice", HTMLSelectElement);

/** @param {string | null} title */
export function showToday(title) {
  fill("today", [make("span", {}, "Today"), make("b", {}, title ?? "No lesson is set")]);
  part("set-today").classList.toggle("main", !title);
}

async function offerChoices() {
  /** @type {{ choices: Choice[], chosen: string, folder: string }} */
  const { choices, chosen, folder } = await (await ask("choices")).json();
  const shelves = [...new Set(choices.map(({ shelf }) => shelf))].map((label) => {
    const options = choices.filter(({ shelf }) => shelf === label);
    return make(
      "optgroup",
      { label },
      ...options.map(({ name, title }) => new Option(title, name)),
    );
  });
  choice.replaceChildren(...shelves, new Option("No lesson today", ""));
  choice.selectedIndex = Math.max(0, choices.map(({ name }) => name).indexOf(chosen));
  write("folder", folder);
  open(find("choosing", HTMLDialogElement));
}

part("set-today").onclick = () => offerChoices().catch((error) => say(messageOf(error)));
part("choose").onsubmit = (event) => {
  event.preventDefault();
  act({ action: "SetToday", choice: choice.value });
};
