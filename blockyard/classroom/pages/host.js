// Talking to the host. teacher_page.py and teacher_actions.py are the other end.

import { write } from "./dom.js";

const SAID_TIME = 6000; // Milliseconds.
const AWAY = "Blockyard is not running. Start it again, and this page will carry on.";

// The page may be on a projector, so the secret leaves the address bar, and this tab keeps it.
export const secret = location.pathname.split("/")[2] ?? sessionStorage.getItem("teacher") ?? "-";
sessionStorage.setItem("teacher", secret);
history.replaceState(null, "", "/teacher");

/**
 * Throws an Error whose message is for the teacher.
 * @param {string} what
 * @param {object} [action]
 */
export async function ask(what, action) {
  const options = action && { method: "POST", body: JSON.stringify(action) };
  const response = await fetch(`/teacher/${secret}/${what}`, options).catch(() => null);
  if (!response?.ok) throw new Error(response ? await response.text() : AWAY);
  return response;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A dialog closes once its action has worked, and otherwise says why it did not.
 * @param {object} action
 */
export async function act(action) {
  const dialog = [...document.querySelectorAll("dialog")].find((each) => each.open);
  try {
    say(await (await ask("do", action)).text());
    dialog?.close();
  } catch (error) {
    if (dialog) dialog.querySelector(".complaint")?.replaceChildren(messageOf(error));
    else say(messageOf(error));
  }
}

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  dialog.querySelector(".complaint")?.replaceChildren();
  dialog.showModal();
}

let saying = 0;

/** @param {string} text */
export function say(text) {
  write("said", text);
  clearTimeout(saying);
  saying = setTimeout(() => write("said", ""), SAID_TIME);
}
