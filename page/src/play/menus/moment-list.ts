// The card behind "Go back…": past moments on the left, and the chosen one in full on the right.

import { button, element } from "../../dom";
import type { Moment } from "../../protocol";
import { choices, sheet } from "./sheet";
import "./moment-list.css";

export type Part = "both" | "builds" | "code";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
const CHANGES: Record<string, string> = { "-": "removed", "+": "added" };

export function momentList(
  moments: Moment[],
  goBack: (moment: Moment, part: Part) => void,
  cancel: () => void,
): HTMLElement {
  let chosen = moments[0];
  const detail = element("div", "play-moment-detail");
  const rows = moments.map((moment) => {
    const words = element("span", "", heading(moment), element("small", "", summary(moment)));
    const row = element("button", "play-moment", picture(moment), words);
    const choose = () => {
      chosen = moment;
      for (const other of rows) other.setAttribute("aria-pressed", String(other === row));
      detail.replaceChildren(picture(moment), ...codeChanges(moment));
    };
    row.addEventListener("click", choose);
    return row;
  });
  rows[0]?.click();
  const action = (label: string, part: Part, className = "") =>
    button(label, () => chosen && goBack(chosen, part), className);
  return sheet(
    "Go back",
    "play-moments",
    element("div", "play-moment-columns", element("div", "play-moment-rows", ...rows), detail),
    choices(
      action("Builds and code", "both", "go"),
      action("Only builds", "builds"),
      action("Only code", "code"),
      button("Cancel", cancel),
    ),
  );
}

function heading({ time, reason }: Moment): string {
  const date = new Date(time * 1000);
  const midnight = (day: Date) => new Date(day).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(new Date()) - midnight(date)) / DAY_MILLISECONDS);
  const day =
    ["Today", "Yesterday"][daysAgo] ??
    date.toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });
  return `${day} ${date.toLocaleTimeString([], { timeStyle: "short" })} · ${reason}`;
}

function summary({ blocks, changes }: Moment): string {
  const built = `${blocks.toLocaleString()} block${blocks === 1 ? "" : "s"} built`;
  return changes.length ? `${built} · then the code changed` : built;
}

function codeChanges({ changes }: Moment): HTMLElement[] {
  const words = changes.length ? "What changed in the code next:" : "The code stayed the same.";
  const lines = changes.map((line) => element("code", CHANGES[line.charAt(0)], line));
  return [element("p", "", words), ...lines];
}

function picture({ picture }: Moment): HTMLElement {
  if (!picture) return element("span", "play-moment-picture");
  const image = element("img", "play-moment-picture");
  image.alt = "";
  image.src = URL.createObjectURL(new Blob([picture], { type: "image/jpeg" }));
  image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
  return image;
}
