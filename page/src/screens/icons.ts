// Small line pictures, and the buttons that carry them.

import { button, element, svg } from "../dom";

/** Each is a path on a square of 24. */
const ICONS = {
  hand: "M8 14V5M12 11V3M16 11V4M20 8v7a7 7 0 0 1-13 3l-4-6",
  tick: "M4 13l5 5L20 6",
  back: "M15 5l-7 7 7 7",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  plus: "M12 5v14M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 6 0 0 1 16 0",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20a7 5.5 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15.5a6 5 0 0 1 3 4.5",
  eraser: "M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M11 20h10",
  fill: "M8 2l9 9-8 8-7-7 8-8M3 12h13M20 15l2 4a2 2 0 1 1-4 0z",
  drop: "M12 3l6 9a6.7 6.7 0 1 1-12 0z",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  undo: "M8 4L3 9l5 5M3 9h12a5 5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H9a5 5 0 0 0 0 11h4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof ICONS;

function icon(name: IconName): SVGElement {
  const picture = svg("svg", { viewBox: "0 0 24 24", class: "site-icon", "aria-hidden": "true" });
  picture.append(svg("path", { d: ICONS[name] }));
  return picture;
}

/** Where there is no room for the label it is hidden, and stays as the button's name. */
export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  className = "",
): HTMLButtonElement {
  const made = button("", onClick, `site-button ${className}`);
  made.append(icon(name), element("span", "site-label", label));
  made.title = made.ariaLabel = label;
  return made;
}
