// The row of slots along the bottom.

import { element } from "../../dom";
import type { Hud, Pixels } from "../../protocol";
import { onPress, setText } from "../elements";
import "./hotbar.css";

const COUNTS = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

export class Hotbar {
  readonly element = element("div", "hud-hotbar");
  private slots: { slot: HTMLElement; count: HTMLElement }[] = [];

  constructor(private readonly choose: (slot: number) => void) {}

  fill(slots: Hud["slots"], icons: Pixels[]): void {
    this.slots = slots.map(({ name }, index) => {
      const icon = icons[index];
      const number = element("span"); // hotbar.css writes the number in it.
      const count = element("b", "hud-count");
      const slot = element("button", "hud-slot", icon && picture(icon), number, count);
      slot.title = name;
      onPress(slot, () => this.choose(index));
      return { slot, count };
    });
    this.element.replaceChildren(...this.slots.map(({ slot }) => slot));
  }

  show(slots: Hud["slots"], selected: number): void {
    for (const [index, { slot, count }] of this.slots.entries()) {
      const amount = slots[index]?.amount ?? null;
      setText(count, amount === null ? "" : countText(amount));
      slot.classList.toggle("empty", amount === 0);
      slot.setAttribute("aria-label", amount === null ? slot.title : `${slot.title}: ${amount}`);
      slot.setAttribute("aria-pressed", String(index === selected));
    }
  }
}

/** A slot has room for four figures. */
function countText(amount: number): string {
  return amount < 10_000 ? String(amount) : COUNTS.format(amount);
}

function picture({ width, height, data }: Pixels): HTMLCanvasElement {
  const canvas = Object.assign(element("canvas"), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
