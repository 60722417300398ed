// What passes between the page and the Python in its worker. core/protocol is the other side.

import type { Drawing } from "./draw/drawing";
import type { HudState } from "./runtime/hud-shapes";
import type { Inside, Replay } from "./runtime/inside-shapes";
import type { Bytes, Color } from "./values";

export type { Card, HudState as Hud, Score } from "./runtime/hud-shapes";
export type { CodeLine, Inside, Replay, RuleNote } from "./runtime/inside-shapes";
export type { Bytes, Color };

/** "freeze" and "boxes" switch on, and then off again. */
export type InsideAction = "freeze" | "step" | "boxes";

/** "play" also pauses. A number asks for that step. */
export type ReplayRequest =
  "open" | "close" | "play" | "back" | "forward" | "first" | "last" | "speed" | "turn" | number;

/** All that a game is. `files` holds the `script`, its helper files, pictures and sounds. */
export interface Game {
  script: string;
  files: Record<string, Bytes>;
  save: Bytes | null;
  history: Record<string, Bytes>;
  /** The files that its scene has written. */
  written?: Record<string, Bytes>;
}

/** Whose a pack is, and how far through which lesson. What is not known is empty, or 0. */
export interface Label {
  pupil: string;
  lesson: string;
  step: number;
}

/** What to store. A null is a file that has gone. */
export interface GameChanges {
  files?: Record<string, Bytes | null>;
  save?: Bytes;
  /** Whether that save has more that is new than where the player stands, and the hour. */
  progress?: boolean;
  history?: Record<string, Bytes | null>;
  written?: Record<string, Bytes | null>;
}

export interface Problem {
  /** As it is named in `Game.files`. */
  file: string;
  line: number | null;
  message: string;
  hint: string;
  lineText: string;
  /** What to read about, best first: names of the API, and addresses in the manual. */
  topics?: string[];
}

export interface Intent {
  right: number;
  forward: number;
  jump: boolean;
  sink: boolean;
}

/**
 * Keys have the names of core/protocol/keys.py, or are "ctrl+z" or "ctrl+y". A key's
 * `pointer` is where that was at the time, for a whole drag may fall between two ticks.
 */
export type Input =
  | { kind: "key"; key: string; down: boolean; pointer: Tick["pointer"] }
  | { kind: "slot"; slot: number }
  | { kind: "answer"; card: number; value: number | string }
  | { kind: "inside"; action: InsideAction }
  | { kind: "replay"; request: ReplayRequest }
  | { kind: "start" }
  | { kind: "back to start" };

/** One frame's worth of playing. */
export interface Tick {
  /** 0 while paused. */
  seconds: number;
  /** The view's width and height, in CSS pixels. */
  size: [number, number];
  intent: Intent;
  /** Degrees to the right and up, since the last tick. */
  turn: [number, number];
  /** CSS pixels from the view's top left. It matters in a side view. */
  pointer: [number, number] | null;
  /** Degrees from top to bottom, in a 3D world. */
  fieldOfView: number;
  /** Whether the player has asked their computer for less motion. */
  reducedMotion: boolean;
  /** Whether the touch layout shows. */
  touch: boolean;
  /** Whether "See inside" is open. */
  inside: boolean;
  inputs: Input[];
}

/** RGBA pixels, top row first. */
export interface Pixels {
  width: number;
  height: number;
  data: Bytes;
}

/** One channel of 32-bit floats, `rate` of them a second. */
export interface Sound {
  rate: number;
  samples: Bytes;
}

/** The answer to a tick. An optional part is there only when it has changed. */
export interface Frame {
  /** Null until a scene has loaded. */
  drawing: Drawing | null;
  hud?: HudState;
  /** A picture for each of the hotbar's slots. */
  icons?: Pixels[];
  /** The keys that the scene has a rule for, and so are no shortcut. */
  keys?: string[];
  /** Each control and what it does: with keys and a mouse, and in the touch layout. */
  help?: [string, string][];
  touchHelp?: [string, string][];
  /** More rows for while a gamepad is plugged in, and the key that each of its buttons is. */
  padHelp?: [string, string][];
  padKeys?: [string, string][];
  problems?: Problem[];
  /** Null once "See inside" has closed. */
  inside?: Inside | null;
  /** Null once "Watch it build" has closed. While it is open, the drawing is its own. */
  replay?: Replay | null;
  /** What is looping. */
  music?: Sound | null;
  /** Whether the start card is holding the game. */
  waiting: boolean;
  tint: Color | null;
  flash: Color | null;
  notices: string[];
  /** What the scene has printed. */
  printed: string;
  /** The history's newest moment would like a picture: see `illustrate`. */
  wantsPicture: boolean;
}

/** How one step of a lesson stands. A `nudge` is for a step that is nearly right. */
export interface Mark {
  title: string;
  done: boolean;
  nudge: string;
}

/** The faces of a creature's boxes. Each has four corners, in blocks, and one colour, in bytes. */
export interface Figure {
  corners: [number, number, number][];
  colors: [number, number, number, number][];
  isFlat: boolean;
}

export interface Moment {
  number: number;
  heading: string;
  summary: string;
  changesHeading: string;
  changes: string[];
  /** A JPEG. */
  picture: Bytes | null;
}

/** What going back to a moment puts back. */
export type GoingBack = "both" | "builds" | "code";

/** Any game that is being played: the pupil's own, or a shared world. */
export interface PlayedSession {
  /** One at a time. */
  tick(tick: Tick): Promise<Frame>;
  close(): Promise<void>;
}

/** The pupil's own game. A call that is refused rejects with a message for the pupil. */
export interface Session extends PlayedSession {
  /** The editor now shows these files. Going back and packs use them, even if they are not run. */
  edit(files: Game["files"]): void;
  /** Make a moment of files that are being replaced. */
  record(files: Game["files"]): Promise<void>;
  /** Reload with these files, keeping the place and the builds. */
  run(files: Game["files"]): Promise<void>;
  /** Save now: the page is about to be hidden or left. */
  save(): Promise<void>;
  startOver(): Promise<void>;
  moments(): Promise<Moment[]>;
  goBack(number: number, what: GoingBack): Promise<void>;
  illustrate(jpeg: Bytes): void;
  /** The kept values that play has changed, each as a message would show it. */
  savedValues(): Promise<Record<string, string>>;
  /** What a class or variable of a file looks like in the game that is playing, if it has boxes. */
  figure(file: string, name: string): Promise<Figure | null>;
  resetValue(name: string): Promise<void>;
  /** Let friends in, with this as the pupil's own name. With null, play alone again. */
  share(name: string | null): Promise<void>;
  /** Move a shared game on, and give what to send. Null means that it must be shared again. */
  serveFriends(arrivals: (Bytes | string)[]): Promise<Bytes[] | null>;
  /** The game as a pack, with this PNG as its screenshot. */
  pack(screenshot: Bytes | null, label: Label): Promise<Bytes>;
}
