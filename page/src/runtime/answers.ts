// The shape of all that the worker may say. A scene runs in there, so none of it is trusted.

import type { Drawing } from "../draw/drawing";
import type {
  Color,
  Figure,
  Frame,
  Game,
  GameChanges,
  Label,
  Mark,
  Moment,
  Pixels,
  Problem,
  Sound,
} from "../protocol";
import { hudState } from "./hud-shapes";
import { inside, replay } from "./inside-shapes";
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

/** Every browser can play these rates. */
const anySound = is.object<Sound>({ rate: is.between(8000, 96_000), samples: is.bytes });
const sound: is.Shape<Sound> = (value) => {
  const { rate, samples } = anySound(value);
  if (samples.length % Float32Array.BYTES_PER_ELEMENT) throw new TypeError("A sound is damaged.");
  return { rate, samples };
};

const problem = is.object<Problem>({
  file: is.text,
  line: is.nullable(is.number),
  message: is.text,
  hint: is.text,
  lineText: is.text,
  topics: is.optional(few(is.text)),
});

export const frame = is.object<Frame>({
  drawing: is.nullable(drawing),
  hud: is.optional(hudState),
  icons: is.optional(few(pixels)),
  keys: is.optional(few(is.text)),
  help: is.optional(few(is.tuple(is.text, is.text))),
  touchHelp: is.optional(few(is.tuple(is.text, is.text))),
  padHelp: is.optional(few(is.tuple(is.text, is.text))),
  padKeys: is.optional(few(is.tuple(is.text, is.text))),
  problems: is.optional(few(problem)),
  replay: is.optional(is.nullable(replay)),
  inside: is.optional(is.nullable(inside)),
  music: is.optional(is.nullable(sound)),
  waiting: is.boolean,
  tint: is.nullable(color),
  flash: is.nullable(color),
  notices: few(is.text),
  printed: is.text,
  wantsPicture: is.boolean,
});

export const marks = few(is.object<Mark>({ title: is.text, done: is.boolean, nudge: is.text }));
export const packets = is.nullable(is.list(is.bytes));

export const moments = is.list(
  is.object<Moment>({
    number: is.number,
    heading: is.text,
    summary: is.text,
    changesHeading: is.text,
    changes: few(is.text),
    picture: is.nullable(is.bytes),
  }),
);

export const unpacked = is.object({
  game: is.object<Omit<Game, "written">>({
    script: is.text,
    files,
    save: is.nullable(is.bytes),
    history: files,
  }),
  label: is.object<Label>({ pupil: is.text, lesson: is.text, step: is.number }),
});

/** One of these parts. Changes come at any time, so that a hang afterwards cannot lose them. */
export interface Report {
  changes?: GameChanges;
  /** The game is about to restart or change level, in the middle of a tick. */
  loading?: boolean;
  answer?: unknown;
  refusal?: string;
  crash?: string;
}

export const report = is.object<Report>({
  changes: is.optional(
    is.object<GameChanges>({
      files: changedFiles,
      save: is.optional(is.bytes),
      progress: is.optional(is.boolean),
      history: changedFiles,
      written: changedFiles,
    }),
  ),
  loading: is.optional(is.boolean),
  answer: (value) => value,
  refusal: is.optional(is.text),
  crash: is.optional(is.text),
});

export const figure = is.nullable(
  is.object<Figure>({
    corners: is.list(is.tuple(is.number, is.number, is.number), 24_000), // Of 500 pairs of boxes.
    colors: is.list(is.tuple(is.number, is.number, is.number, is.number)),
    isFlat: is.boolean,
  }),
);
