// Puts small pictures in the code that is in view, and opens what each stands for.

import { syntaxTree } from "@codemirror/language";
import { type Extension, Prec, StateEffect } from "@codemirror/state";
import { Decoration, EditorView, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";

import type { Api } from "../../catalogue";
import { element } from "../../dom";
import type { Figure } from "../../protocol";
import { tell } from "../../screens/dialogs";
import { type Code, type Piece, Unsure } from "./code";
import { pickColor } from "./color-picker";
import { recolored } from "./colors";
import { callAt, started, unlessUnsure } from "./drawings";
import { changeInOneStep, codeOf } from "./editing";
import { FigurePanel, openPanel, setPanel } from "./figure-panel";
import { drawFigure, firstAngle } from "./figure-picture";
import { readFrame, rowsOf } from "./frames";
import { OpenDrawing } from "./open-drawing";
import "./pictures.css";
import { PixelEditor } from "./pixel-editor";
import { pixelPicture } from "./pixel-picture";
import { type Spot, spotsIn } from "./spots";
import { Thumbnail } from "./thumbnail";

/** The code is read only after a pause this long, so typing never waits for the pictures. */
const PAUSE_MS = 200;
const PARSING_MS = 10;
const THUMBNAIL_PIXELS = 48;
/** A line never wraps between a swatch and its colour. */
const UNBROKEN = Decoration.mark({ class: "with-swatch", inclusiveStart: true });

/** The figure that a class or variable of this file has in the game that is playing. */
type FigureSource = (name: string) => Promise<Figure | null>;

/** The game has loaded again, so its figures may be new. */
export const gameLoaded = StateEffect.define();

export function pictures(api: Api, figureOf: FigureSource): Extension {
  const plugin = ViewPlugin.define((view) => new Pictures(view, api, figureOf), {
    decorations: ({ thumbnails }) => thumbnails,
  });
  const run = (view: EditorView) => !!view.plugin(plugin)?.openNear(view.state.selection.main.head);
  return [
    plugin,
    openPanel,
    Prec.high(keymap.of([{ key: "Alt-Enter", run }])),
    EditorView.updateListener.of((update) => update.view.plugin(plugin)?.follow(update)),
  ];
}

class Pictures {
  thumbnails = Decoration.none;
  private timer = 0;
  private loads = 0;
  private open: { drawing: OpenDrawing; editor: PixelEditor } | null = null;

  constructor(
    private readonly view: EditorView,
    private readonly api: Api,
    private readonly figureOf: FigureSource,
  ) {
    this.lookSoon();
    this.refreshPanel();
  }

  update(update: ViewUpdate): void {
    this.thumbnails = this.thumbnails.map(update.changes);
    const isParsedFurther = syntaxTree(update.state) !== syntaxTree(update.startState);
    if (update.docChanged || update.viewportChanged || isParsedFurther) this.lookSoon();
  }

  /** Unlike `update`, this comes once the view has settled. */
  follow({ changes, docChanged, transactions }: ViewUpdate): void {
    if (docChanged && this.open) {
      if (this.open.drawing.follow(changes)) this.open.editor.show();
      else this.open.editor.dialog.close();
    }
    if (transactions.some(({ effects }) => effects.some((effect) => effect.is(gameLoaded)))) {
      this.loads++;
      this.lookSoon();
      this.refreshPanel();
    }
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.open?.editor.dialog.close();
  }

  /** Open the innermost thing that a place is in, or else the nearest on its line. */
  openNear(place: number, kind?: Spot["kind"]): boolean {
    const { state } = this.view;
    const [code, line] = [codeOf(state), state.doc.lineAt(place)];
    const distance = ({ piece, at }: Spot) =>
      kind ? Math.abs(at - place) : Math.max(piece.from - place, place - piece.to, 0);
    const [spot] = spotsIn(code, line.from, line.to, this.api)
      .filter((each) => !kind || each.kind === kind)
      .reverse()
      .sort((one, other) => distance(one) - distance(other));
    if (!spot) return false;
    // Undo scrolls to where the cursor was.
    if (kind) this.view.dispatch({ selection: { anchor: spot.piece.from } });
    if (spot.kind === "color") void this.chooseColor(code, spot);
    else if (spot.kind === "drawing") this.draw(code, spot.piece);
    else this.showFigure(spot.value);
    return true;
  }

  private lookSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.view.composing ? this.lookSoon() : this.look()), PAUSE_MS);
  }

  private look(): void {
    const { state, viewport } = this.view;
    const code = codeOf(state, PARSING_MS);
    const placed = spotsIn(code, viewport.from, viewport.to, this.api).flatMap((spot) => {
      const press = (thumbnail: HTMLElement) =>
        this.openNear(this.view.posAtDOM(thumbnail), spot.kind);
      const widget = new Thumbnail(spot.kind, ...this.pictureOf(code, spot), press);
      const thumbnail = Decoration.widget({ widget, side: 1 }).range(spot.at);
      return spot.kind === "color"
        ? [thumbnail, UNBROKEN.range(spot.at, spot.piece.to)]
        : thumbnail;
    });
    this.thumbnails = Decoration.set(placed, true);
    this.view.dispatch({});
  }

  private pictureOf(code: Code, { kind, piece, value }: Spot): [string, () => Node] {
    if (kind === "figure") return [`${value} ${this.loads}`, () => this.smallFigure(value)];
    if (kind === "color") {
      const swatch = element("span");
      swatch.style.background = value;
      return [value, () => swatch];
    }
    const frame = unlessUnsure(() => readFrame(code, piece, this.api.colors));
    if (!frame) {
      const mark = code.argumentsOf(piece).length > 0 ? "is-unsure" : "is-blank";
      return [mark, () => element("span", mark)];
    }
    const inks = [...frame.palette.inks].map(([letter, { color }]) => [letter, color]);
    return [JSON.stringify([rowsOf(frame), inks]), () => pixelPicture(frame)];
  }

  /** Python is not asked until the picture is seen, so it costs a player nothing. */
  private smallFigure(name: string): Node {
    const canvas = element("canvas");
    canvas.width = canvas.height = THUMBNAIL_PIXELS;
    const watcher = new IntersectionObserver(async (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      const figure = await this.figureOf(name);
      if (figure) drawFigure(canvas, figure, firstAngle(figure));
    });
    watcher.observe(canvas);
    return canvas;
  }

  private async chooseColor(code: Code, { piece, value }: Spot): Promise<void> {
    const { doc } = this.view.state;
    const spelt = await pickColor(value, this.api.colors);
    if (spelt && doc === this.view.state.doc) {
      changeInOneStep(this.view, recolored(code, piece, spelt));
    }
    this.takeFocus();
  }

  private draw(code: Code, call: Piece): void {
    const { view, api } = this;
    if (code.argumentsOf(call).length === 0) {
      changeInOneStep(view, started(code, call, api.colors));
      code = codeOf(view.state);
      call = callAt(code, call.from) ?? call;
    }
    try {
      const drawing = new OpenDrawing(view, code, call, api.colors);
      this.open = { drawing, editor: new PixelEditor(drawing, api) };
      this.open.editor.dialog.addEventListener("close", () => {
        this.open = null;
        this.takeFocus();
      });
    } catch (error) {
      if (!(error instanceof Unsure)) throw error;
      void tell("This picture can only be typed", error.message);
    }
  }

  private showFigure(name: string): void {
    const panel = new FigurePanel(name, () => {
      this.view.dispatch({ effects: setPanel.of(null) });
      this.takeFocus();
    });
    this.view.dispatch({ effects: setPanel.of(panel) });
    panel.focus();
    this.refreshPanel();
  }

  private refreshPanel(): void {
    const panel = this.view.state.field(openPanel);
    if (panel) void this.figureOf(panel.name).then((figure) => panel.show(figure));
  }

  /** Ctrl+Z is then for the code, not the game. On a phone, focus would raise the keyboard. */
  private takeFocus(): void {
    if (matchMedia("(pointer: fine)").matches) this.view.focus();
  }
}
