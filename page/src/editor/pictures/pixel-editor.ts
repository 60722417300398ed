// The dialog for drawing: a board, tools, colours, a size, frames and a preview that plays them.

import type { Api } from "../../catalogue";
import { button, element } from "../../dom";
import { showDialog } from "../../screens/dialogs";
import { iconButton } from "../../screens/icons";
import { shared } from "../../shared";
import { labelled } from "../tools";
import { Board } from "./board";
import { pickColor } from "./color-picker";
import { spelling } from "./colors";
import { rowsOf } from "./frames";
import type { OpenDrawing } from "./open-drawing";
import { holeIn } from "./palettes";
import { pixelPicture, UNKNOWN_COLOR } from "./pixel-picture";
import { type Cell, filled, type Rows, sizeOf, withLine } from "./strokes";

const FRAME_MS = 1000 / shared.FRAMES_A_SECOND;
const TOOLS = { pencil: "Pencil", eraser: "Eraser", fill: "Fill" };
type Tool = keyof typeof TOOLS;

export class PixelEditor {
  readonly dialog: HTMLDialogElement;
  private tool: Tool = "pencil";
  private letter = "";
  private isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private beat = 0;

  private readonly board = new Board({
    draw: (...stroke) => this.draw(...stroke),
    finish: (rows) => this.drawing.setRows(rows),
  });
  private readonly tools = (Object.keys(TOOLS) as Tool[]).map((tool) => {
    return [tool, iconButton(tool, TOOLS[tool], () => this.choose(tool))] as const;
  });
  private readonly undo = iconButton("undo", "Undo", () => this.drawing.undo());
  private readonly redo = iconButton("redo", "Redo", () => this.drawing.redo());
  private readonly inks = element("div", "pixel-choices");
  private readonly note = element("p", "pixel-note");
  private readonly strip = element("div", "pixel-choices");
  private readonly preview = element("canvas", "pixel-picture");
  private readonly play = button("", () => this.togglePlaying(), "pixel-preview");
  private readonly bin = iconButton("bin", "Delete frame", () => this.drawing.deleteFrame());
  private readonly sides = [this.sideField("width"), this.sideField("height")] as const;

  constructor(
    private readonly drawing: OpenDrawing,
    private readonly api: Api,
  ) {
    const row = (...parts: (Node | string)[]) => element("div", "pixel-row", ...parts);
    const frames = row(
      this.strip,
      iconButton("plus", "Add frame", () => drawing.addFrame({ isCopy: false })),
      iconButton("copy", "Copy frame", () => drawing.addFrame({ isCopy: true })),
      this.bin,
    );
    frames.hidden = !drawing.mayHaveFrames;
    labelled(this.play, "Play the frames").append(this.preview);
    const controls = element(
      "div",
      "pixel-controls",
      row(
        ...this.tools.map(([, made]) => made),
        element("span", "pixel-gap"),
        this.undo,
        this.redo,
      ),
      element("h3", "", "Colours"),
      row(
        this.inks,
        iconButton("plus", "Add a colour", () => void this.addColor()),
        iconButton("drop", "Change colour", () => void this.changeColor(), "has-words"),
      ),
      this.note,
      drawing.mayHaveFrames && element("h3", "", "Frames"),
      frames,
      row(this.play, element("span", "pixel-gap"), "Size", this.sides[0], "×", this.sides[1]),
    );
    this.dialog = showDialog(
      "Draw",
      button("Done", () => this.dialog.close(), "site-button is-main"),
      element("div", "pixel-easel", this.board.root),
      controls,
    );
    this.dialog.classList.add("pixel-editor");
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
    const timer = setInterval(() => this.isPlaying && this.showBeat(++this.beat), FRAME_MS);
    this.dialog.addEventListener("close", () => clearInterval(timer));
    this.show();
    this.board.root.focus();
  }

  show(): void {
    const { drawing } = this;
    const { frame, frames } = drawing;
    const { inks, name } = frame.palette;
    const focused = document.activeElement;
    if (!inks.has(this.letter)) this.letter = [...inks.keys()][0] ?? "";
    this.board.show(frame);
    for (const [tool, made] of this.tools) made.ariaPressed = String(tool === this.tool);
    this.undo.disabled = !drawing.canUndo;
    this.redo.disabled = !drawing.canRedo;
    this.bin.disabled = frames.length === 1;
    this.play.ariaPressed = String(this.isPlaying);
    this.note.textContent = name && `Every drawing that uses ${name} shares these colours.`;
    const size = sizeOf(rowsOf(frame));
    this.sides.forEach((field, axis) => (field.value = String(size[axis])));
    this.showBeat(this.isPlaying ? this.beat : drawing.index);

    const inkChoices = [...inks].map(([letter, { color }]) => {
      const chip = element("span", "pixel-ink", element("span", "", letter));
      chip.style.background = color ?? UNKNOWN_COLOR;
      const label = `${letter}: ${color ? spelling(color, this.api.colors) : "from your code"}`;
      return choice(chip, label, letter === this.letter, () => this.dip(letter));
    });
    const frameChoices = frames.map((each, index) =>
      choice(pixelPicture(each), `Frame ${index + 1}`, each === frame, () => this.turnTo(index)),
    );
    offer(this.inks, inkChoices);
    offer(this.strip, frameChoices);
    if (focused?.matches(":disabled")) this.board.root.focus(); // Or keys would go to the game.
  }

  private draw(rows: Rows, from: Cell, to: Cell, erasing: boolean): Rows {
    const erases = erasing || this.tool === "eraser";
    const letter = erases ? holeIn(this.drawing.frame.palette) : this.letter;
    if (!letter) return rows;
    if (this.tool !== "fill") return withLine(rows, from, to, letter);
    return from === to ? filled(rows, to, letter) : rows; // A finger that slips fills no more.
  }

  private choose(tool: Tool): void {
    this.tool = tool;
    this.show();
  }

  private dip(letter = this.letter): void {
    this.letter = letter;
    this.choose(this.tool === "eraser" ? "pencil" : this.tool);
  }

  private turnTo(index: number): void {
    this.drawing.index = index;
    this.show();
  }

  private togglePlaying(): void {
    this.isPlaying = !this.isPlaying;
    this.show();
  }

  private showBeat(beat: number): void {
    const { frames, frame } = this.drawing;
    pixelPicture(frames[beat % frames.length] ?? frame, this.preview);
  }

  private async addColor(): Promise<void> {
    const spelt = await pickColor(undefined, this.api.colors);
    if (spelt && this.dialog.open) this.dip(this.drawing.addColor(spelt));
  }

  private async changeColor(): Promise<void> {
    const ink = this.drawing.frame.palette.inks.get(this.letter);
    const spelt = ink && (await pickColor(ink.color, this.api.colors));
    if (spelt && this.dialog.open) this.drawing.changeColor(this.letter, spelt);
  }

  private sideField(side: "width" | "height"): HTMLInputElement {
    const field = Object.assign(element("input"), { type: "number", min: "1", ariaLabel: side });
    field.onfocus = () => {
      field.max = String(this.api.mostPixels);
      field.select();
    };
    field.onchange = () => {
      const wanted = Math.min(Math.round(field.valueAsNumber), this.api.mostPixels);
      if (wanted >= 1) this.drawing.resize({ [side]: wanted });
      else this.show();
    };
    return field;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.target instanceof HTMLInputElement) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      return key === "y" || event.shiftKey ? this.drawing.redo() : this.drawing.undo();
    }
    const tool = this.tools.find(([name]) => name[0] === key)?.[0];
    const letter = [...this.drawing.frame.palette.inks.keys()][Number(key) - 1];
    if (tool) this.choose(tool);
    else if (letter) this.dip(letter);
  }
}

function choice(picture: Node, label: string, isChosen: boolean, choose: () => void) {
  const made = labelled(button("", choose), label);
  made.ariaPressed = String(isChosen);
  made.append(picture);
  return made;
}

/** If one of the old choices had the focus, the chosen one takes it over. */
function offer(holder: HTMLElement, choices: HTMLElement[]): void {
  const hadFocus = holder.contains(document.activeElement);
  holder.replaceChildren(...choices);
  if (hadFocus) choices.find(({ ariaPressed }) => ariaPressed === "true")?.focus();
}
