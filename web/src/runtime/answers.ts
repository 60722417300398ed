// The shape of all that the worker may say. A scene runs in there, so none of it is trusted.

import type { Drawing } from "../draw/drawing";
import type { Color, Frame, Game, GameChanges, Hud, Moment, Pixels, Problem } from "../protocol";
import * as is from "./shapes";

const MOST_ITEMS = 100; // Of anything that becomes an element of the page.

const few = <T>(shape: is.Shape<T>) => is.list(shape, MOST_ITEMS);
const color = is.tuple<Color>(is.number, is.number, is.number, is.number);
const files = is.record(is.bytes);
const changedFiles = is.optional(is.record(is.nullable(is.bytes)));

/** The rest of a drawing only ever reaches the canvas and the speaker. */
const view = is.object({ yaw: is.number, pitch: is.number, progress: is.number });
const drawing: is.Shape<Drawing> = (value) => Object.assign(value as Drawing, view(value));

const anyPixels = is.object<Pixels>({ width: is.number, height: is.number, data: is.bytes });
const pixels: is.Shape<Pixels> = (value) => {
  const { width, height, data } = anyPixels(value);
  const isWhole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!isWhole || data.length !== width * height * 4) throw new TypeError("A picture is damaged.");
  return { width, height, data };
};

const problem = is.object<Problem>({
  file: is.text,
  line: is.nullable(is.number),
  message: is.text,
  hint: is.text,
  lineText: is.text,
});

const hud = is.object<Hud>({
  title: is.text,
  sideView: is.boolean,
  titleStyle: is.oneOf("plain", "panel", "none"),
  hint: is.text,
  touchHint: is.text,
  labels: few(
    is.object({
      place: is.oneOf("top left", "top", "top right", "bottom left", "bottom right"),
      text: is.text,
      narrow: is.nullable(is.text),
    }),
  ),
  slots: few(is.object({ name: is.text, icon: is.text })),
  selected: is.number,
  buttons: few(is.object({ label: is.text, key: is.text })),
  buttonsOnDesktop: is.boolean,
  directionPad: is.boolean,
  startCard: is.nullable(is.object({ text: is.text, button: is.text, color })),
  status: is.text,
});

export const frame = is.object<Frame>({
  drawing: is.nullable(drawing),
  hud: is.optional(hud),
  icons: is.optional(few(pixels)),
  keys: is.optional(few(is.text)),
  help: is.optional(few(is.tuple(is.text, is.text))),
  problems: is.optional(few(problem)),
  waiting: is.boolean,
  tint: is.nullable(color),
  flash: is.nullable(color),
  readout: is.text,
  notices: few(is.text),
  printed: is.text,
  wantsPicture: is.boolean,
});

export const moments = is.list(
  is.object<Moment>({
    number: is.number,
    time: is.number,
    reason: is.text,
    blocks: is.number,
    changes: few(is.text),
    picture: is.nullable(is.bytes),
  }),
);

export const game = is.object<Game>({
  script: is.text,
  files,
  save: is.nullable(is.bytes),
  history: files,
});

/** One of these parts. Changes come at any time, so that a hang afterwards cannot lose them. */
export interface Report {
  changes?: GameChanges;
  answer?: unknown;
  refusal?: string;
  crash?: string;
}

export const report = is.object<Report>({
  changes: is.optional(
    is.object<GameChanges>({
      files: changedFiles,
      save: is.optional(is.bytes),
      history: changedFiles,
    }),
  ),
  answer: (value) => value,
  refusal: is.optional(is.text),
  crash: is.optional(is.text),
});
