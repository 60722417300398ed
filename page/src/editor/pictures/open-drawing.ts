// The drawing that is being edited. It keeps no picture: each change is made to the code, which
// is then read again.

import { redo, undo } from "@codemirror/commands";
import type { ChangeDesc, ChangeSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import { type Code, isSame, partsOf, type Piece } from "./code";
import { colorCalled, type ColorNames } from "./colors";
import { callAt, type Drawing, readDrawing, rewritten, unlessUnsure } from "./drawings";
import { changeInOneStep, codeOf } from "./editing";
import { copyOf, type Frame, rowsOf, withRows } from "./frames";
import { addInk, changeInk, holeIn, spareLetter } from "./palettes";
import { blank, resized, type Rows, sizeOf } from "./strokes";
import { type Item, valuesIn, without } from "./written-lists";

export class OpenDrawing {
  /** Which frame is on the board. */
  index: number;
  private drawing: Drawing;
  private start: number;
  /** Undo takes back only these steps, and never typing that is out of sight. */
  private done = 0;
  private undone = 0;

  constructor(
    private readonly view: EditorView,
    private code: Code,
    call: Piece,
    private readonly names: ColorNames,
  ) {
    this.drawing = readDrawing(code, call, names);
    this.start = this.drawing.piece.from;
    const place = partsOf(this.drawing.piece).findIndex((each) => isSame(each, call));
    this.index = Math.max(0, place);
  }

  get frames(): Frame[] {
    return valuesIn(this.drawing.frames);
  }

  get frame(): Frame {
    return this.frames[this.index] as Frame;
  }

  get mayHaveFrames(): boolean {
    return this.drawing.mayHaveFrames;
  }

  get canUndo(): boolean {
    return this.done > 0;
  }

  get canRedo(): boolean {
    return this.undone > 0;
  }

  /** Read the changed code. False if the drawing is no longer there. */
  follow(changes: ChangeDesc): boolean {
    const code = (this.code = codeOf(this.view.state));
    const call = callAt(code, (this.start = changes.mapPos(this.start, -1)));
    const drawing = call && unlessUnsure(() => readDrawing(code, call, this.names));
    if (!drawing) return false;
    this.drawing = drawing;
    this.index = Math.min(this.index, this.frames.length - 1);
    return true;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.done--;
    this.undone++;
    undo(this.view);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.done++;
    this.undone--;
    redo(this.view);
  }

  setRows(rows: Rows): void {
    this.changeFrames((frame) => (frame === this.frame ? withRows(frame, rows) : frame));
  }

  resize({ width, height }: { width?: number; height?: number }): void {
    this.changeFrames((frame) => {
      const rows = rowsOf(frame);
      const [across, down] = sizeOf(rows);
      return withRows(frame, resized(rows, width ?? across, height ?? down, holeIn(frame.palette)));
    });
  }

  addFrame({ isCopy }: { isCopy: boolean }): void {
    const { frame } = this;
    const rows = isCopy ? rowsOf(frame) : blank(rowsOf(frame), holeIn(frame.palette));
    const items = [...this.drawing.frames.items];
    items.splice(++this.index, 0, { value: copyOf(frame, rows), remarks: [] });
    this.write({ ...this.drawing.frames, items });
  }

  deleteFrame(): void {
    this.write(without(this.drawing.frames, this.index, this.index + 1));
  }

  /** This gives the colour's letter, which it may have had already. */
  addColor(spelt: string): string | undefined {
    const color = colorCalled(spelt, this.names);
    for (const [letter, ink] of this.frame.palette.inks) if (ink.color === color) return letter;
    const palettes = this.frames.map(({ palette }) => palette);
    const letter = spareLetter(palettes, spelt);
    if (letter) this.change(addInk(this.code, palettes, letter, spelt));
    return letter;
  }

  changeColor(letter: string, spelt: string): void {
    const ink = this.frame.palette.inks.get(letter);
    const palettes = this.frames.map(({ palette }) => palette);
    if (ink) this.change(changeInk(this.code, palettes, [letter, ink], spelt));
  }

  private changeFrames(change: (frame: Frame) => Frame): void {
    const changed = (item: Item<Frame>) => ({ ...item, value: change(item.value) });
    this.write({ ...this.drawing.frames, items: this.drawing.frames.items.map(changed) });
  }

  private change(changes: ChangeSpec): void {
    this.done++;
    this.undone = 0;
    changeInOneStep(this.view, changes);
  }

  private write(frames: Drawing["frames"]): void {
    this.change(rewritten(this.code, this.drawing, frames));
  }
}
