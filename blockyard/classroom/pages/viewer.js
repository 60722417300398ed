// Play a throwaway copy of a pupil's game, or step through the whole class's.
//
// The site runs it, in a frame: page/src/desk/throwaway-page.ts is the other side. The frame has
// this computer's other name, which makes it another origin. So even code that got out of the
// site's sandbox could not read this page, its storage or its secret.

import { find, make, part, write } from "./dom.js";
import { ask, messageOf, say } from "./host.js";

/** @typedef {import("./tile.js").Tile} Tile */

const OTHER_NAME = location.hostname === "localhost" ? "127.0.0.1" : "localhost";
const SITE = new URL(`http://${OTHER_NAME}:${location.port}`).origin;

/** @type {Record<string, number>} A presenter's remote control sends the last two. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

const dialog = find("viewer", HTMLDialogElement);
const showCode = find("show-code", HTMLInputElement);
/** @type {{ name: string, game: string }[]} */
let games = [];
let place = 0;
/** @type {{ frame: HTMLIFrameElement, game: unknown } | null} */
let showing = null;
/** @type {Tile[]} */
let tiles = [];
/** @type {string[]} */
let hiddenWords = [];

/** @param {Tile} tile */
export function lookAt({ name, label, game, can_open }) {
  if (can_open) begin([{ name, game }], { withCode: true });
  else say(`${label} has done no work${game ? " in that game" : ""} yet.`);
}

/** @param {Tile[]} everyone */
export function showTheGames(everyone) {
  const withWork = everyone
    .filter((tile) => tile.to_show)
    .sort((one, other) => one.label.localeCompare(other.label, undefined, { numeric: true }))
    .map(({ name, to_show }) => ({ name, game: to_show }));
  if (withWork.length) begin(withWork, { withCode: false });
  else say("Nobody has any work to show yet.");
}

/**
 * @param {Tile[]} latest
 * @param {string[]} words Those that must not be seen.
 */
export function followTiles(latest, words) {
  const isNews = String(words) !== String(hiddenWords);
  [tiles, hiddenWords] = [latest, words];
  showHeading();
  if (isNews) tellFrame({});
}

/**
 * @param {typeof games} chosen
 * @param {{ withCode: boolean }} options
 */
function begin(chosen, { withCode }) {
  [games, showCode.checked] = [chosen, withCode];
  for (const id of ["previous", "viewer-place", "next"]) part(id).hidden = withCode;
  dialog.showModal();
  turnTo(0);
}

/** @param {number} wanted */
async function turnTo(wanted) {
  place = (wanted + games.length) % games.length;
  const frame = make("iframe", { title: "The pupil's game", allow: "autoplay; fullscreen" });
  showing = null;
  part("screen").replaceChildren(frame);
  write("viewer-trouble", "");
  showHeading();
  try {
    const game = await (await ask(`game?${new URLSearchParams(games[place])}`)).json();
    if (!frame.isConnected) return;
    showing = { frame, game };
    frame.src = `${SITE}/index.html?throwaway`;
  } catch (error) {
    if (frame.isConnected) write("viewer-trouble", messageOf(error));
  }
}

function showHeading() {
  const tile = tiles.find(({ name }) => name === games[place]?.name);
  write("viewer-heading", tile ? `${tile.label}'s game` : "A pupil's game");
  write("viewer-place", `${place + 1} of ${games.length}`);
}

/** @param {object} more */
function tellFrame(more) {
  const message = { showsCode: showCode.checked, hiddenWords, ...more };
  showing?.frame.contentWindow?.postMessage(message, SITE);
}

// All that the frame can do is to say that it is ready.
addEventListener("message", ({ source }) => {
  if (showing && source === showing.frame.contentWindow) tellFrame({ game: showing.game });
});
dialog.addEventListener("close", () => {
  showing = null;
  part("screen").replaceChildren();
});
dialog.addEventListener("keydown", ({ key }) => {
  const step = STEPS[key];
  if (step && games.length > 1) turnTo(place + step);
});
showCode.onchange = () => tellFrame({});
part("previous").onclick = () => turnTo(place - 1);
part("next").onclick = () => turnTo(place + 1);
part("close-viewer").onclick = () => dialog.close();
