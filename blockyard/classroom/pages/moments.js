// The list of moments that the world can go back to.

import { find, make, part } from "./dom.js";
import { act, ask, messageOf, open, say } from "./host.js";

/**
 * @typedef {object} Moment
 * @property {number} number
 * @property {string} when
 * @property {string} reason
 * @property {number} blocks
 * @property {string[]} changes The lines of code that changed next.
 */

const PARTS = { builds: "Builds", code: "Code", both: "Both" };
const MOST_CHANGES = 4;

export async function offerMoments() {
  try {
    /** @type {Moment[]} */
    const moments = await (await ask("moments")).json();
    if (!moments.length) return say("There are no moments to go back to.");
    part("moments").replaceChildren(...moments.map(entry));
    open(find("history", HTMLDialogElement));
  } catch (error) {
    say(messageOf(error));
  }
}

/** @param {Moment} moment */
function entry({ number, when, reason, blocks, changes }) {
  const buttons = Object.entries(PARTS).map(([which, label]) => {
    const onclick = () => act({ action: "GoBack", moment: number, part: which });
    return make("button", { className: "small", ariaLabel: `${label}: ${when}`, onclick }, label);
  });
  const built = `${blocks.toLocaleString()} ${blocks === 1 ? "block" : "blocks"}`;
  const words = make("span", {}, make("b", {}, when), ` · ${reason} · ${built}`);
  const item = make("li", {}, make("div", { className: "row" }, words, ...buttons));
  if (changes.length) item.append(make("pre", {}, changes.slice(0, MOST_CHANGES).join("\n")));
  return item;
}
