// A figure that can be turned. It stays under the code, so that its boxes can be typed meanwhile.

import { StateEffect, StateField } from "@codemirror/state";
import { showPanel } from "@codemirror/view";

import { button, element } from "../../dom";
import type { Figure } from "../../protocol";
import { type Angle, drawFigure, firstAngle } from "./figure-picture";
import { ARROWS, keepTouches } from "./gestures";

const PIXELS = 360;
const DEGREES_A_KEY = 15;

export const setPanel = StateEffect.define<FigurePanel | null>();
export const openPanel = StateField.define<FigurePanel | null>({
  create: () => null,
  update: (open, { effects }) =>
    effects.reduce((panel, effect) => (effect.is(setPanel) ? effect.value : panel), open),
  provide: (field) => showPanel.from(field, (panel) => panel && panel.asPanel),
});

export class FigurePanel {
  private readonly canvas = Object.assign(element("canvas"), { width: PIXELS, height: PIXELS });
  private readonly note = element("p");
  private readonly root: HTMLElement;
  private figure: Figure | null = null;
  private angle: Angle | null = null;

  constructor(
    readonly name: string,
    close: () => void,
  ) {
    const { canvas } = this;
    const words = element(
      "div",
      "",
      element("strong", "", name),
      this.note,
      button("Close", close),
    );
    this.root = element("div", "figure-panel", canvas, words);
    this.root.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    canvas.tabIndex = 0;
    canvas.role = "application";
    canvas.ariaLabel = `${name}. The arrow keys turn it.`;
    canvas.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.turnBy(step[0] * DEGREES_A_KEY, step[1] * DEGREES_A_KEY);
    };
    keepTouches(canvas);
    let last: PointerEvent;
    canvas.onpointerdown = (event) => canvas.setPointerCapture((last = event).pointerId);
    canvas.onpointermove = (event) => {
      if (!canvas.hasPointerCapture(event.pointerId) || event.pointerId !== last.pointerId) return;
      this.turnBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    };
  }

  readonly asPanel = () => ({ dom: this.root });

  focus(): void {
    this.canvas.focus();
  }

  show(figure: Figure | null): void {
    this.figure = figure;
    this.angle ??= figure && firstAngle(figure);
    this.note.textContent = figure
      ? "Drag to turn it. Press Run to see your changes."
      : "It will show here once your game has run with these boxes. Press Run.";
    this.canvas.width = PIXELS; // This wipes it.
    this.turnBy(0, 0);
  }

  private turnBy(right: number, down: number): void {
    if (!this.figure || !this.angle) return;
    this.angle.turn -= right;
    this.angle.tilt = Math.max(-90, Math.min(90, this.angle.tilt + down));
    drawFigure(this.canvas, this.figure, this.angle);
  }
}
