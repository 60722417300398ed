// The card, or the lone button, that holds a game until the player is ready.

import { button, element } from "../../dom";
import type { Color, Hud } from "../../protocol";
import { cssColor } from "../elements";
import { sheet } from "./sheet";

const BRIGHT = 0.7; // A button lighter than this needs dark letters.

export function startCard(
  title: string,
  card: NonNullable<Hud["startCard"]>,
  start: () => void,
): HTMLElement {
  const go = button(card.button, start, "play-start");
  go.style.setProperty("--chosen", cssColor(card.color));
  go.classList.toggle("bright", brightness(card.color) > BRIGHT);
  if (!card.text) return element("div", "play-lone-start", go);
  return sheet(title, "play-start-card", element("p", "", card.text), go);
}

function brightness([red, green, blue]: Color): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}
