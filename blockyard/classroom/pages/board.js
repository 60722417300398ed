// The board: a tile for each pupil, in the host's order, with the class's totals and mistakes.

import { fill, make, part, write } from "./dom.js";
import { ask, messageOf, say } from "./host.js";
import { arrange } from "./steady-order.js";
import { TileView } from "./tile.js";
import { followTiles, lookAt, showTheGames } from "./viewer.js";

/**
 * @typedef {import("./tile.js").Tile} Tile
 * @typedef {{ message: string, pupils: number, now: number }} Common
 * @typedef {{ tiles: Tile[], rule: string, mistakes: Common[], hidden_words: string[] }} Board
 */

const nameSwitches = [...document.querySelectorAll("input")].filter((box) =>
  box.matches(".hide-names"),
);
/** @type {Map<string, TileView>} */
let views = new Map();
/** @type {Tile[]} */
let latest = [];
let areNamesHidden = false;

export async function showBoard() {
  const wereHidden = areNamesHidden;
  /** @type {Board} */
  const board = await (await ask(wereHidden ? "tiles?hide_names" : "tiles")).json();
  if (wereHidden !== areNamesHidden) return;
  latest = board.tiles;
  views = new Map(latest.map(({ name }) => [name, views.get(name) ?? new TileView(lookAt)]));
  for (const tile of latest) views.get(tile.name)?.show(tile);
  arrange([...views.values()].map((view) => view.root));
  followTiles(latest, board.hidden_words);
  showTotals(latest);
  fill("common", board.mistakes.map(commonMistake));
  write("rule", board.rule);
  part("no-tiles").hidden = latest.length > 0;
  part("no-common").hidden = board.mistakes.length > 0;
}

/** @param {Tile[]} tiles */
function showTotals(tiles) {
  /** @type {(kind: string, words: string, counts: (tile: Tile) => unknown) => HTMLElement} */
  const total = (kind, words, counts) => {
    const count = tiles.filter(counts).length;
    return make("li", { className: count ? kind : "" }, make("b", {}, String(count)), ` ${words}`);
  };
  fill("totals", [
    total("here", `of ${tiles.length} here`, (tile) => tile.is_here),
    total("hand", "with a hand up", (tile) => "hand" in tile.waits),
    total("mistake", "with a mistake", (tile) => "mistake" in tile.waits),
    total("handed-in", "handed in", (tile) => tile.handed_in),
  ]);
}

/** @param {Common} common */
function commonMistake({ message, pupils, now }) {
  const count = `${pupils} ${pupils === 1 ? "pupil" : "pupils"}`;
  const heading = make("b", {}, count, make("small", {}, now ? ` · ${now} now` : " · mended"));
  return make("li", {}, heading, make("span", { title: message }, message));
}

/** @param {boolean} areHidden */
function hideNames(areHidden) {
  areNamesHidden = areHidden;
  for (const box of nameSwitches) box.checked = areHidden;
  document.body.classList.toggle("hides-names", areHidden);
  sessionStorage.setItem("names", areHidden ? "hidden" : "shown");
}

/** A link would show the secret in the corner of the window, and in the list of downloads. */
async function exportMarks() {
  const response = await ask("marks.csv");
  const download = response.headers.get("Content-Disposition")?.split('"')[1];
  make("a", { href: URL.createObjectURL(await response.blob()), download }).click();
}

hideNames(sessionStorage.getItem("names") === "hidden");
for (const box of nameSwitches) box.onchange = () => hideNames(box.checked);
part("export").onclick = () => exportMarks().catch((error) => say(messageOf(error)));
part("show-games").onclick = () => showTheGames(latest);
