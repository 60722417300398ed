// The map: one pixel for each block, with a marker for each player.

import { dot, fill, find, make, part, write } from "./dom.js";
import { ask, messageOf } from "./host.js";

const MOST_ZOOM = 16;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const [map, land, cursor] = [part("map"), find("land", HTMLCanvasElement), part("cursor")];
let zoom = 1;
/** @type {[number, number] | null} */
let chosen = null;

export async function drawLand() {
  const picture = await createImageBitmap(await (await ask("map")).blob());
  [land.width, land.height] = [picture.width, picture.height];
  map.style.setProperty("--shape", String(picture.width / picture.height));
  land.getContext("2d")?.drawImage(picture, 0, 0);
  picture.close();
}

/** @param {import("./pupils.js").Pupil[]} pupils */
export function showMarkers(pupils) {
  const markers = pupils.flatMap(({ name, color, place }) => {
    if (!place) return [];
    const marker = make("div", { className: "marker" }, dot(color), make("b", {}, name));
    Object.assign(marker.style, { left: percent(place[0]), top: percent(place[1]) });
    marker.style.setProperty("--across", String(place[0]));
    marker.style.setProperty("--is-low", place[1] > 0.5 ? "1" : "0");
    return [marker];
  });
  fill("markers", markers);
}

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/**
 * @param {number} across
 * @param {number} down
 */
async function choose(across, down) {
  const column = Math.max(0, Math.min(Math.floor(across), land.width - 1));
  const row = Math.max(0, Math.min(Math.floor(down), land.height - 1));
  chosen = [column, row];
  cursor.hidden = false;
  Object.assign(cursor.style, {
    left: percent(column / land.width),
    top: percent(row / land.height),
    width: percent(1 / land.width),
    height: percent(1 / land.height),
  });
  cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  const answer = ask("do", { action: "WhoBuilt", column, row });
  write("builder", await answer.then((response) => response.text(), messageOf));
}

/** @param {number} times */
function zoomBy(times) {
  zoom = Math.max(1, Math.min(zoom * times, MOST_ZOOM));
  map.style.setProperty("--zoom", String(zoom));
  const [across, down] = chosen ? [chosen[0] / land.width, chosen[1] / land.height] : [0.5, 0.5];
  const view = part("map-window");
  view.scrollLeft = across * map.offsetWidth - view.clientWidth / 2;
  view.scrollTop = down * map.offsetHeight - view.clientHeight / 2;
}

map.addEventListener("click", ({ clientX, clientY }) => {
  const { left, top, width, height } = land.getBoundingClientRect();
  choose(((clientX - left) / width) * land.width, ((clientY - top) / height) * land.height);
});
map.addEventListener("keydown", (event) => {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const [column, row] = chosen ?? [land.width / 2, land.height / 2];
  choose(column + step[0], row + step[1]);
});
part("zoom-in").onclick = () => zoomBy(2);
part("zoom-out").onclick = () => zoomBy(1 / 2);
