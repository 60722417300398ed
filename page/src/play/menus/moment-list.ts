// The card behind "Go back…": past moments on the left, and the chosen one in full on the right.

import { button, element, jpegAddress } from "../../dom";
import type { GoingBack, Moment } from "../../protocol";
import { shared } from "../../shared";
import { choices, sheet } from "./sheet";
import "./moment-list.css";

const CHANGES: Record<string, string> = { "-": "removed", "+": "added" };

export function momentList(
  moments: Moment[],
  goBack: (moment: Moment, part: GoingBack) => void,
  cancel: () => void,
): HTMLElement {
  let chosen = moments[0];
  const detail = element("div", "play-moment-detail");
  const rows = moments.map((moment) => {
    const words = element("span", "", moment.heading, element("small", "", moment.summary));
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
  const action = (part: GoingBack, className = "") =>
    button(shared.GO_BACK_CHOICES[part], () => chosen && goBack(chosen, part), className);
  return sheet(
    "Go back",
    "play-moments",
    element("div", "play-moment-columns", element("div", "play-moment-rows", ...rows), detail),
    choices(action("both", "go"), action("builds"), action("code"), button("Cancel", cancel)),
  );
}

function codeChanges({ changes, changesHeading }: Moment): HTMLElement[] {
  const lines = changes.map((line) => element("code", CHANGES[line.charAt(0)], line));
  return [element("p", "", changesHeading), ...lines];
}

function picture({ picture }: Moment): HTMLElement {
  if (!picture) return element("span", "play-moment-picture");
  const image = element("img", "play-moment-picture");
  image.alt = "";
  image.src = jpegAddress(picture);
  image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
  return image;
}
