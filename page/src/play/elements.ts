// Small helpers that the HUD and the menus share.

import type { Color } from "../protocol";

export function cssColor([red, green, blue, opacity]: Color): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255} / ${opacity})`;
}

/** Writing the same text again would lay the page out again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export interface Hold {
  press(event: PointerEvent): void;
  move?(event: PointerEvent): void;
  release?(event: PointerEvent): void;
}

/** Follow one pointer from press to release. A second finger makes no `click`, but does this. */
export function onHold(target: HTMLElement, hold: Hold): void {
  let holder: number | null = null;
  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (holder !== null && target.hasPointerCapture(holder))) return;
    holder = event.pointerId;
    target.setPointerCapture(holder);
    target.classList.add("held");
    hold.press(event);
  });
  target.addEventListener("pointermove", (event) => {
    if (event.pointerId === holder) hold.move?.(event);
  });
  for (const ending of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    target.addEventListener(ending, (event) => {
      if (event.pointerId !== holder) return;
      holder = null;
      target.classList.remove("held");
      hold.release?.(event);
    });
  }
}

/** For a button that acts as it goes down. A keyboard or screen reader gives a short press. */
export function onPress(target: HTMLButtonElement, press: () => void, release?: () => void): void {
  target.type = "button";
  onHold(target, { press, release });
  target.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    press();
    release?.();
  });
}
