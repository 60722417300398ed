// The shape of all that the worker may say. A scene runs in there, so none of it is trusted.

import type { Drawing } from "../draw/drawing";
import type {
  Card,
  Color,
  Frame,
  Game,
  GameChanges,
  Hud,
  Label,
  Moment,
  Pixels,
  Problem,
  Score,
  Sound,
} from "../protocol";
import * as is from "./shapes";

const MOST_ITEMS = 100; // Of anything that becomes an element of the page.
const MOST_CHOICES = 6;
const MOST_HEARTS = 20;
const MOST_HEART_ROWS = 3;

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
});

const actionButton = is.object({ label: is.text, key: is.text });
const hearts = is.object({ full: is.number, most: is.between(0, MOST_HEARTS) });
const card = is.object<Card>({
  number: is.number,
  kind: is.oneOf("question", "win", "lose"),
  text: is.text,
  choices: is.list(is.text, MOST_CHOICES),
});

const score = is.object<Score>({
  rank: is.number,
  name: is.text,
  color,
  points: is.text,
  isYou: is.boolean,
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
      touch: is.nullable(is.text),
    }),
  ),
  slots: few(is.object({ name: is.text, amount: is.nullable(is.number) })),
  selected: is.number,
  buttons: few(actionButton),
  buttonsOnDesktop: is.boolean,
  directionPad: is.boolean,
  startCard: is.nullable(is.object({ text: is.text, button: is.text, color })),
  status: is.text,
  statusOpacity: is.number,
  hearts: is.list(hearts, MOST_HEART_ROWS),
  prompt: is.nullable(actionButton),
  card: is.nullable(card),
  announcement: is.text,
  scores: few(score),
  undoable: is.boolean,
});

export const frame = is.object<Frame>({
  drawing: is.nullable(drawing),
  hud: is.optional(hud),
  icons: is.optional(few(pixels)),
  keys: is.optional(few(is.text)),
  help: is.optional(few(is.tuple(is.text, is.text))),
  touchHelp: is.optional(few(is.tuple(is.text, is.text))),
  problems: is.optional(few(problem)),
  music: is.optional(is.nullable(sound)),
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
