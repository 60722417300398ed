// Colour over the whole view: a steady tint, as under water, and a flash round the edges.

import { element } from "../../dom";
import type { Color } from "../../protocol";
import { shared } from "../../shared";
import { cssColor } from "../elements";

const FLASH_SHAPE = "inset 0 0 14cqmin 5cqmin"; // The middle stays clear, to show what hurt you.

export class Washes {
  private readonly edges = element("div", "play-layer");
  readonly element = element("div", "play-layer play-washes", this.edges);

  show(tint: Color | null, flash: Color | null): void {
    this.element.style.background = tint ? cssColor(tint) : "";
    if (!flash) return;
    const boxShadow = `${FLASH_SHAPE} ${cssColor(flash)}`;
    this.edges.animate(
      { boxShadow: [boxShadow, boxShadow], opacity: [shared.STRONGEST_FLASH, 0] },
      shared.FLASH_SECONDS * 1000,
    );
  }
}
