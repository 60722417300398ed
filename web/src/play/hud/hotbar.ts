// The row of block slots along the bottom.

import { element } from "../../dom";
import type { Hud, Pixels } from "../../protocol";
import { onPress } from "../elements";
import "./hotbar.css";

export class Hotbar {
  readonly element = element("div", "hud-hotbar");

  constructor(private readonly choose: (slot: number) => void) {}

  fill(slots: Hud["slots"], icons: Pixels[]): void {
    const buttons = slots.map(({ name }, index) => {
      const icon = icons[index];
      const number = element("span", "", String(index + 1));
      const slot = element("button", "hud-slot", icon && picture(icon), number);
      slot.title = name;
      slot.setAttribute("aria-label", name);
      onPress(slot, () => this.choose(index));
      return slot;
    });
    this.element.replaceChildren(...buttons);
  }

  select(selected: number): void {
    for (const [index, slot] of [...this.element.children].entries()) {
      slot.setAttribute("aria-pressed", String(index === selected));
    }
  }
}

function picture({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = Object.assign(element("canvas"), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
