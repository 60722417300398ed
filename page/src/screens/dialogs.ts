// Messages and questions, in the browser's own modal dialog.

import { button, element, type Child } from "../dom";
import "./dialogs.css";

export function showDialog(heading: string, ...content: Child[]): HTMLDialogElement {
  const dialog = element("dialog", "site-dialog", element("h2", "", heading), ...content);
  dialog.ariaLabel = heading;
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Not for the game.
  document.exitPointerLock?.(); // Phones have none.
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

interface Answers {
  yes: string;
  no?: string;
  danger?: boolean;
}

/** Whether the answer was yes. Enter in a field is yes, and Escape is no. */
export function ask(heading: string, content: Child[], answers: Answers): Promise<boolean> {
  const style = answers.danger ? "is-danger" : "is-main";
  const yes = element("button", `site-button ${style}`, answers.yes);
  yes.value = "yes";
  const no = answers.no && button(answers.no, () => dialog.close(), "site-button");
  const form = element("form", "", ...content, element("div", "site-answers", no, yes));
  form.method = "dialog";
  const dialog = showDialog(heading, form);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === yes.value));
  });
}

export async function tell(heading: string, text: string, yes = "OK"): Promise<void> {
  await ask(heading, [element("p", "", text)], { yes });
}

export function textField(label: string, value: string): [HTMLElement, HTMLInputElement] {
  const input = element("input");
  input.value = value;
  input.autocomplete = "off";
  input.addEventListener("focus", () => input.select());
  return [element("label", "site-field", label, input), input];
}
