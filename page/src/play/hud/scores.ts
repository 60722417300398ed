// The ranked table of players, each with their colour.

import { element } from "../../dom";
import type { Score } from "../../protocol";
import { cssColor } from "../elements";
import "./scores.css";

export function scoreTable(scores: Score[]): HTMLElement {
  const table = element("table", "", element("tbody", "", ...scores.map(scoreRow)));
  table.setAttribute("aria-label", "Scores");
  return element("div", "hud-panel hud-scores", table);
}

function scoreRow({ rank, name, color, points, isYou }: Score): HTMLElement {
  const player = element("th", "", name);
  player.scope = "row";
  player.style.setProperty("--player", cssColor(color));
  const row = element("tr", "", element("td", "", String(rank)), player, element("td", "", points));
  if (isYou) row.setAttribute("aria-current", "true");
  return row;
}
