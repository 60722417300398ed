// The card that every menu is made of.

import { type Child, element } from "../../dom";
import "./menus.css";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Up and Down move between its controls. */
export function sheet(title: string, className: string, ...children: Child[]): HTMLElement {
  const made = element("div", `play-sheet ${className}`, element("h2", "", title), ...children);
  made.setAttribute("role", "dialog");
  made.setAttribute("aria-label", title);
  made.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const controls = [...made.querySelectorAll<HTMLElement>("button:not([hidden]), input")];
    const at = controls.indexOf(event.target as HTMLElement);
    controls.at((at + step) % controls.length)?.focus();
  });
  return made;
}

export function choices(...buttons: Child[]): HTMLElement {
  return element("div", "play-choices", ...buttons);
}
