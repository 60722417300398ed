// The strip between the game and the code. Dragging it, or the arrow keys, shares out the room.

import { element } from "../dom";

const [LEAST, FIRST, MOST] = [25, 48, 80]; // The code's share, in percent.
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: 4,
  ArrowUp: 4,
  ArrowRight: -4,
  ArrowDown: -4,
};

export function divider(room: HTMLElement): HTMLElement {
  const strip = element("div", "page-divider");
  Object.assign(strip, { role: "separator", tabIndex: 0, ariaLabel: "Room for the code" });
  let share = FIRST;
  const give = (percent: number) => {
    share = Math.min(MOST, Math.max(LEAST, percent));
    strip.ariaValueNow = share.toFixed();
    room.style.setProperty("--code-share", `${share}%`);
  };
  give(FIRST);

  strip.addEventListener("pointerdown", (event) => strip.setPointerCapture(event.pointerId));
  strip.addEventListener("pointermove", (event) => {
    if (!strip.hasPointerCapture(event.pointerId)) return;
    const { right, bottom, width, height } = room.getBoundingClientRect();
    const below = strip.offsetWidth > strip.offsetHeight;
    give(100 * (below ? (bottom - event.clientY) / height : (right - event.clientX) / width));
  });
  strip.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.stopPropagation();
    give(share + step);
  });
  return strip;
}
