// scripts/write_hud_shapes.py writes this file from core/protocol/hud.py. Change that instead.

import * as is from "./shapes";

export const view = is.object({
  name: is.oneOf("first-person", "side", "above", "behind", "driving"),
  mouse: is.oneOf("looks", "points", "unused"),
  jumps: is.boolean,
});
export type View = ReturnType<typeof view>;

export const label = is.object({
  place: is.oneOf("top left", "top", "top right", "bottom left", "bottom right"),
  text: is.text,
  narrow: is.nullable(is.text),
  touch: is.nullable(is.text),
});
export type Label = ReturnType<typeof label>;

export const slot = is.object({
  name: is.text,
  amount: is.nullable(is.number),
});
export type Slot = ReturnType<typeof slot>;

export const actionButton = is.object({
  label: is.text,
  key: is.text,
});
export type ActionButton = ReturnType<typeof actionButton>;

export const startCard = is.object({
  text: is.text,
  button: is.text,
  color: is.tuple(is.number, is.number, is.number, is.number),
});
export type StartCard = ReturnType<typeof startCard>;

export const hearts = is.object({
  full: is.number,
  most: is.between(0, 20),
});
export type Hearts = ReturnType<typeof hearts>;

export const card = is.object({
  number: is.number,
  kind: is.oneOf("question", "win", "lose"),
  text: is.text,
  choices: is.list(is.text, 6),
});
export type Card = ReturnType<typeof card>;

export const score = is.object({
  rank: is.number,
  name: is.text,
  color: is.tuple(is.number, is.number, is.number, is.number),
  points: is.text,
  isYou: is.boolean,
});
export type Score = ReturnType<typeof score>;

export const bar = is.object({
  full: is.between(0, 1),
  text: is.text,
  color: is.tuple(is.number, is.number, is.number, is.number),
});
export type Bar = ReturnType<typeof bar>;

export const hudState = is.object({
  title: is.text,
  is2D: is.boolean,
  view: view,
  titleStyle: is.oneOf("plain", "panel", "none"),
  hint: is.text,
  touchHint: is.text,
  labels: is.list(label, 100),
  slots: is.list(slot, 100),
  selected: is.number,
  buttons: is.list(actionButton, 100),
  buttonsOnDesktop: is.boolean,
  directionPad: is.boolean,
  startCard: is.nullable(startCard),
  status: is.text,
  hearts: is.list(hearts, 3),
  prompt: is.nullable(actionButton),
  card: is.nullable(card),
  statusOpacity: is.number,
  announcement: is.text,
  scores: is.list(score, 100),
  touchStatus: is.nullable(is.text),
  undoable: is.boolean,
  walks: is.boolean,
  bars: is.list(bar, 4),
});
export type HudState = ReturnType<typeof hudState>;
