// One pupil's tile. Its buttons last as long as it does, so that no click is lost to an update.

import { make } from "./dom.js";
import { act, secret } from "./host.js";

/**
 * classroom/board/tiles.py explains each of these.
 * @typedef {object} Tile
 * @property {string} name
 * @property {string} label
 * @property {boolean} is_here
 * @property {string} need
 * @property {{ hand?: number, mistake?: number, stalled?: number }} waits
 * @property {string} game
 * @property {string} title
 * @property {string} page
 * @property {{ title: string, done: boolean }[]} ticks
 * @property {{ message: string, line: number | null, code: string } | null} mistake
 * @property {number | null} picture
 * @property {boolean} is_elsewhere
 * @property {string} handed_in
 * @property {boolean} can_open
 * @property {string} to_show
 */

export class TileView {
  #picture = make("img", { alt: "", hidden: true });
  #words = make("span", { className: "tile-words" });
  #open = make("button", { className: "tile-open" }, this.#picture, this.#words);
  #hand = make("button", { className: "tile-hand" });
  root = make("li", {}, this.#open, this.#hand);
  #onOpen;

  /** @param {(tile: Tile) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.#picture.onload = () => (this.#picture.hidden = false);
  }

  /** @param {Tile} tile */
  show(tile) {
    const { name, label, game, picture, waits, mistake } = tile;
    this.root.className = `tile is-${tile.need}`;
    this.#open.onclick = () => this.#onOpen(tile);
    this.#open.title = [tile.title, mistake?.message, mistake?.code].filter(Boolean).join("\n");

    const query = new URLSearchParams({ name, game, version: String(picture) });
    const address = `/teacher/${secret}/picture?${query}`;
    if (picture === null) this.#picture.removeAttribute("src");
    else if (this.#picture.getAttribute("src") !== address) this.#picture.src = address;
    this.#picture.hidden ||= picture === null;

    const words = make("span", { className: "tile-words" }, trouble(tile), ...caption(tile));
    if (!words.isEqualNode(this.#words)) this.#words.replaceChildren(...words.childNodes);

    this.#hand.hidden = waits.hand === undefined;
    this.#hand.dataset.wait = duration(waits.hand ?? 0);
    this.#hand.title = this.#hand.ariaLabel = `Lower ${label}'s hand`;
    this.#hand.onclick = () => act({ action: "LowerHand", name });
  }
}

/** @param {number} seconds */
const duration = (seconds) => (seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`);

/**
 * What lies over the picture.
 * @param {Tile} tile
 */
function trouble({ mistake, waits }) {
  const over = make("span", { className: "tile-over" });
  if (mistake && waits.mistake !== undefined) {
    const place = mistake.line ? `Line ${mistake.line}` : "Mistake";
    const heading = make("b", {}, `${place} · ${duration(waits.mistake)}`);
    over.append(make("span", { className: "tile-mistake" }, heading, " ", mistake.message));
  } else if (waits.stalled !== undefined) {
    over.append(make("b", { className: "tile-stalled" }, `No tick for ${duration(waits.stalled)}`));
  }
  return over;
}

/** @param {Tile} tile */
function caption(tile) {
  const { label, is_here, handed_in, ticks } = tile;
  const name = make("span", { className: "tile-line" }, make("b", {}, label));
  if (!is_here) name.append(make("small", {}, "away"));
  if (handed_in) {
    name.append(make("small", { className: "tile-handed-in", title: handed_in }, "handed in"));
  }
  const where = tile.is_elsewhere ? tile.title : tile.page || tile.title;
  const kind = tile.is_elsewhere ? "tile-where is-elsewhere" : "tile-where";
  const doing = make("span", { className: kind }, where || (is_here ? "Not started" : "No work"));
  const boxes = ticks.map(({ title, done }) => make("i", { title, className: done ? "done" : "" }));
  const count = ticks.length ? `${ticks.filter(({ done }) => done).length}/${ticks.length}` : "";
  return [name, doing, make("span", { className: "tile-ticks" }, ...boxes, count)];
}
