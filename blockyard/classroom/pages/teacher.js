// The teacher's page: keep asking the host how things stand, and show it.

import { showBoard } from "./board.js";
import { fill, find, make, part, write } from "./dom.js";
import { act, ask, messageOf, secret } from "./host.js";
import { drawLand, showMarkers } from "./map.js";
import { offerMoments } from "./moments.js";
import "./notes.js";
import { showPupils } from "./pupils.js";
import "./putting-away.js";
import { showToday } from "./today.js";

/**
 * @typedef {{ address: string, code: string, qr: string, lan: boolean, has_site: boolean }} Joining
 * @typedef {{ number: number, text: string, choices: string[] }} Question
 *
 * @typedef {object} Problem
 * @property {string} file
 * @property {number | null} line
 * @property {string} line_text
 * @property {string} message
 * @property {string} hint
 *
 * @typedef {object} State
 * @property {string} title
 * @property {Joining} joining
 * @property {Record<string, boolean>} switches
 * @property {import("./pupils.js").Pupil[]} pupils
 * @property {string[]} notices
 * @property {{ today: string | null } | null} board
 * @property {{ problems: Problem[], notices: string[], question: Question | null } | null} world
 */

const [STATE_GAP, BOARD_GAP, LAND_GAP] = [300, 400, 2000]; // Milliseconds.

const switches = [...part("class").querySelectorAll("input")].filter((box) => box.name);
let switching = Promise.resolve();

async function refresh() {
  const latest = switching;
  await latest;
  try {
    /** @type {State} */
    const state = await (await ask("state")).json();
    write("away", "");
    // A switch that was pressed meanwhile is newer than this state.
    if (latest === switching) show(state);
  } catch (error) {
    write("away", messageOf(error));
  }
}

/** @param {State} state */
function show(state) {
  const { board, world } = state;
  part("class").hidden = false;
  document.body.classList.toggle("has-class", !!board);
  document.body.classList.toggle("has-world", !!world);
  if (board) showToday(board.today);
  write("title", state.title);
  showJoining(state.joining);
  for (const box of switches) box.checked = Boolean(state.switches[box.name]);
  showPupils(state.pupils, state.joining.address);
  showMarkers(state.pupils);
  fill("news", [
    ...(world?.problems ?? []).slice(0, 1).map(mistakeCard),
    ...(world?.question ? [questionCard(world.question)] : []),
    ...[...state.notices, ...(world?.notices ?? [])].map((text) =>
      make("p", { className: "card" }, text),
    ),
  ]);
}

/** @param {Joining} joining */
function showJoining({ address, code, qr, lan, has_site }) {
  for (const id of ["address", "short-address"]) write(id, address.split("/join/")[0] ?? "");
  for (const id of ["code", "short-code"]) write(id, code);
  const [picture, link] = [find("qr", HTMLImageElement), find("join-too", HTMLAnchorElement)];
  if (picture.getAttribute("src") !== qr) picture.src = qr;
  link.href = `/index.html?join=${code}#teacher=${secret}`;
  link.hidden = !has_site;
  part("no-lan").hidden = lan;
  part("no-site").hidden = has_site;
}

/** @param {Problem} problem */
function mistakeCard({ file, line, line_text, message, hint }) {
  return make(
    "div",
    { className: "card mistake" },
    make("h2", {}, `A mistake in ${file}${line === null ? "" : `, line ${line}`}`),
    make("pre", { hidden: !line_text }, line_text),
    make("p", {}, `${message} ${hint}`),
  );
}

/** @param {Question} question */
function questionCard({ number, text, choices }) {
  const buttons = choices.map((label, choice) =>
    make("button", { onclick: () => act({ action: "Answer", card: number, choice }) }, label),
  );
  const row = make("div", { className: "row" }, ...buttons);
  return make("div", { className: "card", id: `question-${number}` }, make("h2", {}, text), row);
}

/**
 * @param {() => Promise<void>} work
 * @param {number} gap
 */
async function keepDoing(work, gap) {
  if (!document.hidden) await work();
  setTimeout(() => keepDoing(work, gap), gap);
}

/**
 * Whatever stops the work is shown by `refresh`.
 * @param {"has-class" | "has-world"} needed
 * @param {() => Promise<void>} work
 */
const whileThereIs = (needed, work) => async () => {
  if (document.body.classList.contains(needed)) await work().catch(() => {});
};

for (const box of switches) {
  box.onchange = () => {
    const action = { action: "Switch", which: box.name, on: box.checked };
    switching = switching.then(() => act(action));
  };
}
part("gather").onclick = () => act({ action: "Gather" });
part("go-back").onclick = offerMoments;
part("fill").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : part("joining").requestFullscreen();

await keepDoing(refresh, STATE_GAP);
keepDoing(whileThereIs("has-class", showBoard), BOARD_GAP);
keepDoing(whileThereIs("has-world", drawLand), LAND_GAP);
