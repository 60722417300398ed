// The teacher's page: keep asking the host how things stand, and show it.

import { fill, find, make, part, write } from "./dom.js";
import { act, ask, messageOf, secret } from "./host.js";
import { drawLand, showMarkers } from "./map.js";
import { offerMoments } from "./moments.js";
import { showPupils } from "./pupils.js";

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
 * @property {Problem[]} problems
 * @property {string[]} notices
 * @property {Question | null} question
 */

const [STATE_GAP, LAND_GAP] = [300, 2000]; // Milliseconds.

const switches = part("controls").querySelectorAll("input");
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
  part("class").hidden = false;
  write("title", state.title);
  showJoining(state.joining);
  for (const box of switches) box.checked = Boolean(state.switches[box.name]);
  showPupils(state.pupils, state.joining.address);
  showMarkers(state.pupils);
  fill("news", [
    ...state.problems.slice(0, 1).map(mistakeCard),
    ...(state.question ? [questionCard(state.question)] : []),
    ...state.notices.map((text) => make("p", { className: "card" }, text)),
  ]);
}

/** @param {Joining} joining */
function showJoining({ address, code, qr, lan, has_site }) {
  write("address", address.slice(0, address.indexOf("/join/")));
  write("code", code);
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

keepDoing(refresh, STATE_GAP);
// Whatever stops the map from being drawn is shown by `refresh`.
keepDoing(() => drawLand().catch(() => {}), LAND_GAP);
