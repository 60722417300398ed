// The teacher's panel for pupils' games with friends. relay/teacher_panel.py is the other end.

import { fill, find, make } from "./dom.js";
import { ask, messageOf, say } from "./host.js";

/**
 * @typedef {{ host: string, title: string, playing: string[], invited: string[] }} Game
 * @typedef {{ is_allowed: boolean, games: Game[] }} Friends
 */

const GAP = 1000; // Milliseconds.

const allowed = find("may-invite", HTMLInputElement);
let asking = Promise.resolve(true);

/**
 * They take turns, so that an old answer never follows a newer one.
 * @param {object} [order]
 * @returns {Promise<boolean>} False if this class has no games with friends at all.
 */
function update(order) {
  return (asking = asking.then(async () => {
    try {
      /** @type {Friends | null} */
      const friends = await (await ask("friends", order)).json();
      if (friends) show(friends);
      return friends !== null;
    } catch (error) {
      if (order) say(messageOf(error));
      return true;
    }
  }));
}

/** @param {Friends} friends */
function show({ is_allowed, games }) {
  allowed.checked = is_allowed;
  const none = is_allowed
    ? "Nobody has invited anyone."
    : "These are turned off.";
  fill("friends-games", games.length ? games.map(row) : [make("p", {}, none)]);
}

/** @param {Game} game */
function row({ host, title, playing, invited }) {
  const who = [...playing, ...invited.map((name) => `${name} (invited)`)].join(
    ", ",
  );
  const about = [make("b", {}, `${host}: ${title}`), `, with ${who}`];
  const words = make(
    "p",
    {},
    make("span", { className: "has-names" }, ...about),
  );
  words.style.flex = "1";
  const stop = make(
    "button",
    { className: "small", ariaLabel: `Stop ${host}'s game` },
    "Stop",
  );
  stop.onclick = () => update({ stop: host });
  return make("div", { className: "heading" }, words, stop);
}

async function keepLooking() {
  if (document.hidden || (await update())) setTimeout(keepLooking, GAP);
}

allowed.onchange = () => update({ allow: allowed.checked });
keepLooking();
