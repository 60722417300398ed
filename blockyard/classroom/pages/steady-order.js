// Put the tiles in order, without moving one that the teacher is about to press.

import { part } from "./dom.js";

const AIMING_TIME = 1000; // Milliseconds. Nothing moves for this long after the pointer has.

const list = part("tiles");
let aimedAt = -Infinity;
list.addEventListener("pointermove", () => (aimedAt = performance.now()));

/**
 * A tile that is under the pointer, or has the keyboard, keeps its place. The rest go round it.
 * @param {Element[]} wanted
 */
export function arrange(wanted) {
  for (const tile of [...list.children]) if (!wanted.includes(tile)) tile.remove();
  list.append(...wanted.filter((tile) => !tile.isConnected));
  if (performance.now() - aimedAt < AIMING_TIME) return;

  // After a tap, a touch screen goes on saying that the tile is hovered over.
  const inUse = matchMedia("(hover)").matches ? ":hover, :has(:focus-visible)" : ":active";
  const old = [...list.children];
  const pinned = old.filter((tile) => tile.matches(inUse));
  const free = wanted.filter((tile) => !pinned.includes(tile));
  const order = old.flatMap((tile) => (pinned.includes(tile) ? [tile] : free.splice(0, 1)));
  if (order.every((tile, place) => tile === old[place])) return;
  // A pinned tile is never taken out and put back, for that would lose its focus.
  order.forEach((tile, place) => {
    const next = order.slice(place).find((each) => pinned.includes(each));
    if (next !== tile) list.insertBefore(tile, next ?? null);
  });
}
