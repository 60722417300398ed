// The dialog that shows each lesson's notes for the teacher. publishing/teacher_notes.py reads them.

import { find, make, part } from "./dom.js";
import { ask, messageOf, open, say } from "./host.js";

/** @typedef {{ tag: string, children: (Tree | string)[] }} Tree */

const choice = find("notes-choice", HTMLSelectElement);

/**
 * @param {Tree | string} tree
 * @returns {Node}
 */
function build(tree) {
  if (typeof tree === "string") return new Text(tree);
  // Links and pictures lead to files that this page cannot reach, so only their words are shown.
  const made = document.createElement(["a", "img"].includes(tree.tag) ? "span" : tree.tag);
  made.append(...tree.children.map(build));
  return made;
}

async function showNotes() {
  /** @type {{ title: string, body: Tree[] }[]} */
  const notes = await (await ask("notes")).json();
  const today = part("today").querySelector("b")?.textContent ?? "";
  choice.replaceChildren(
    ...notes.map(({ title }) => make("option", { selected: today.startsWith(title) }, title)),
  );
  const show = () =>
    part("notes-text").replaceChildren(...(notes[choice.selectedIndex]?.body ?? []).map(build));
  choice.onchange = show;
  show();
  open(find("notes", HTMLDialogElement));
}

part("show-notes").onclick = () => showNotes().catch((error) => say(messageOf(error)));
