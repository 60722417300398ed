// The big picture that is drawn on, by mouse, finger or keys. It reports each stroke as it ends.

import { element } from "../../dom";
import { type Frame, rowsOf } from "./frames";
import { ARROWS, keepTouches } from "./gestures";
import { pixelPicture } from "./pixel-picture";
import { type Cell, type Rows, sizeOf } from "./strokes";

const RIGHT_BUTTON = 2;

interface Hand {
  /** What the tool makes of these rows, as it moves from one cell to another. */
  draw(rows: Rows, from: Cell, to: Cell, erasing: boolean): Rows;
  finish(rows: Rows): void;
}

export class Board {
  private readonly canvas = element("canvas", "pixel-picture");
  private readonly marker = element("span", "pixel-marker");
  private readonly place = element("span", "pixel-place");
  readonly root = element("div", "pixel-board", this.canvas, this.marker, this.place);
  private frame!: Frame;
  private cell: Cell = [0, 0];
  /** `by` is the pointer's number, or the key that is held down. */
  private stroke: { by: number | string; rows: Rows; erasing: boolean } | null = null;

  constructor(private readonly hand: Hand) {
    const { root } = this;
    root.tabIndex = 0;
    root.role = "application";
    root.ariaLabel = "The drawing. The arrow keys move, and Space draws.";
    this.place.ariaLive = "polite";
    keepTouches(root);
    root.oncontextmenu = (event) => event.preventDefault();
    root.onpointerdown = (event) => {
      if (this.stroke) return;
      root.focus(); // A size that was being typed takes effect first.
      root.setPointerCapture(event.pointerId);
      root.classList.remove("has-marker");
      this.begin(event.pointerId, this.cellUnder(event), event.button === RIGHT_BUTTON);
    };
    root.onpointermove = (event) => {
      if (this.stroke?.by === event.pointerId) this.moveTo(this.cellUnder(event));
    };
    root.onpointerup = root.onpointercancel = ({ pointerId }) => this.end(pointerId);
    root.onkeydown = (event) => this.onKey(event);
    root.onkeyup = ({ key }) => this.end(key);
    root.onblur = () => this.end(this.stroke?.by);
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.stroke = null;
    pixelPicture(frame, this.canvas);
    this.root.style.setProperty("--across", String(this.canvas.width));
    this.root.style.setProperty("--down", String(this.canvas.height));
    this.moveTo(this.inside(this.cell));
  }

  private onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const [x, y] = this.cell;
    if (step) this.moveTo(this.inside([x + step[0], y + step[1]]));
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!this.stroke) this.begin(event.key, this.inside(this.cell), false);
    event.preventDefault();
    this.root.classList.add("has-marker");
    const letter = (this.stroke?.rows ?? rowsOf(this.frame))[this.cell[1]]?.[this.cell[0]];
    this.place.textContent = `Row ${this.cell[1] + 1}, column ${this.cell[0] + 1}: ${letter}`;
  }

  private begin(by: number | string, cell: Cell, erasing: boolean): void {
    this.stroke = { by, rows: rowsOf(this.frame), erasing };
    this.moveTo((this.cell = cell));
  }

  private moveTo(cell: Cell): void {
    const { stroke } = this;
    if (stroke) {
      stroke.rows = this.hand.draw(stroke.rows, this.cell, cell, stroke.erasing);
      pixelPicture(this.frame, this.canvas, stroke.rows);
    }
    this.cell = cell;
    this.marker.style.translate = `${cell[0] * 100}% ${cell[1] * 100}%`;
  }

  private end(by: number | string | undefined): void {
    const { stroke } = this;
    if (!stroke || stroke.by !== by) return;
    this.stroke = null;
    if (String(stroke.rows) !== String(rowsOf(this.frame))) this.hand.finish(stroke.rows);
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) / width) * this.canvas.width),
      Math.floor(((clientY - top) / height) * this.canvas.height),
    ];
  }

  private inside([x, y]: Cell): Cell {
    const [width, height] = sizeOf(rowsOf(this.frame));
    return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
  }
}
