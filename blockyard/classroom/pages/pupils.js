// The list of pupils, their passes, and what the teacher can do about one of them.

import { dot, fill, find, make, part, write } from "./dom.js";
import { act, open } from "./host.js";

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {string} pass
 * @property {string} color
 * @property {[number, number] | null} place On the map, from 0 to 1. Null outside the world.
 * @property {boolean} is_here
 * @property {boolean} is_removed
 * @property {boolean} is_teacher
 */

const showPasses = find("show-passes", HTMLInputElement);
const newName = find("new-name", HTMLInputElement);
let chosen = "";

/**
 * @param {Pupil[]} everyone
 * @param {string} address
 */
export function showPupils(everyone, address) {
  const sorted = everyone.toSorted((one, other) => one.name.localeCompare(other.name));
  const pupils = sorted.filter((each) => !each.is_teacher);
  const here = pupils.filter((each) => each.is_here).length;
  write("count", here ? `${here} ${here === 1 ? "pupil" : "pupils"} here` : "Nobody is here yet");
  part("nobody").hidden = here > 0;
  find("print", HTMLButtonElement).disabled = !pupils.length;
  fill("pupils", sorted.map(entry));
  const slips = pupils.map(({ name, pass }) =>
    make("li", {}, make("b", {}, name), make("span", {}, `Your pass: ${pass}`), address),
  );
  fill("slips", slips);
}

/** @param {Pupil} pupil */
function entry(pupil) {
  const button = make(
    "button",
    {
      className: pupil.is_here ? "" : "absent",
      disabled: pupil.is_teacher,
      onclick: () => choose(pupil),
    },
    dot(pupil.place ? pupil.color : pupil.is_here ? "var(--green)" : ""),
    make("span", {}, pupil.name),
    make("small", {}, pupil.is_removed ? "removed" : pupil.is_here ? "" : "away"),
  );
  if (showPasses.checked) button.append(make("code", {}, pupil.pass));
  return make("li", {}, button);
}

/** @param {Pupil} pupil */
function choose(pupil) {
  chosen = newName.value = pupil.name;
  write("pupil-name", chosen);
  part("remove").hidden = pupil.is_removed;
  part("let-back").hidden = !pupil.is_removed;
  open(find("pupil", HTMLDialogElement));
}

part("print").onclick = () => print();
part("remove").onclick = () => act({ action: "Remove", name: chosen });
part("let-back").onclick = () => act({ action: "LetBack", name: chosen });
part("reset-pass").onclick = () => act({ action: "ResetPass", name: chosen });
part("rename").onsubmit = (event) => {
  event.preventDefault();
  act({ action: "Rename", name: chosen, to: newName.value });
};
part("take-back").onsubmit = (event) => {
  event.preventDefault();
  const minutes = Number(find("minutes", HTMLSelectElement).value);
  act({ action: "TakeBack", name: chosen, minutes });
};
