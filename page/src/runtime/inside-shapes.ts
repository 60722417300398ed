// What "See inside" is told of a game. core/protocol/inside.py explains each part.

import * as is from "./shapes";

const MOST_ROWS = 100;

const few = <T>(shape: is.Shape<T>) => is.list(shape, MOST_ROWS);
const codeLine = is.object({ file: is.text, number: is.number });
const values = few(is.object({ name: is.text, text: is.text, changed: is.boolean }));
const clue = is.object({ text: is.text, line: is.nullable(codeLine) });

const ruleNote = is.object({
  name: is.text,
  cause: is.text,
  line: codeLine,
  state: is.oneOf("never ran", "ran", "waiting", "stopped"),
  text: is.text,
  lit: is.boolean,
  waitingAt: is.nullable(codeLine),
});

export const inside = is.object({
  readout: is.text,
  notice: is.text,
  isOnOffer: is.boolean,
  isCurrent: is.boolean,
  canReplay: is.boolean,
  isFrozen: is.boolean,
  showsBoxes: is.boolean,
  tick: is.number,
  aimed: is.nullable(is.object({ title: is.text, clues: few(clue), values })),
  kept: values,
  bags: values,
  variables: values,
  rules: few(ruleNote),
  printed: few(is.object({ text: is.text, line: codeLine, times: is.number })),
});

/** One step of "Watch it build". core/protocol/replay.py explains each part. */
export const replay = is.object({
  step: is.number,
  steps: is.number,
  line: codeLine,
  code: is.text,
  heading: is.text,
  story: is.text,
  values,
  isMistake: is.boolean,
  notice: is.text,
  isPlaying: is.boolean,
  speed: is.text,
  canTurn: is.boolean,
});

export type Replay = ReturnType<typeof replay>;
export type CodeLine = ReturnType<typeof codeLine>;
export type RuleNote = ReturnType<typeof ruleNote>;
export type Inside = ReturnType<typeof inside>;
