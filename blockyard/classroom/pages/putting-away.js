// The guide and the joining card can be put away, and stay away in this browser.

import { part } from "./dom.js";

for (const id of ["guide", "joining"]) {
  const toggle = document.querySelector(`[data-shows=${id}]`);
  /** @param {boolean} isShown */
  const show = (isShown) => {
    part(id).hidden = !isShown;
    toggle?.setAttribute("aria-expanded", String(isShown));
    localStorage.setItem(`teacher.${id}`, isShown ? "shown" : "away");
  };
  toggle?.addEventListener("click", () => show(toggle.ariaExpanded !== "true"));
  document.querySelector(`[data-hides=${id}]`)?.addEventListener("click", () => show(false));
  show(localStorage.getItem(`teacher.${id}`) !== "away");
}
