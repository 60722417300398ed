// One frame's changes to what is drawn and heard, as blockyard/worker/recorder.py writes them.

import type { Bytes, Color } from "../values";

/** The layers are drawn in this order. blockyard/drawing/canvas.py says what each is for. */
export const LAYERS = [
  "backdrop",
  "solid",
  "distant",
  "sky",
  "clouds",
  "haze",
  "clear",
  "cutout",
  "shadow",
] as const;
export type Layer = (typeof LAYERS)[number];

type Rgb = [red: number, green: number, blue: number];

export const WORLD = 0;
export const CAMERA = 1;

export type NodeCommand =
  | [name: "node", node: number, parent: number]
  | [name: "material", node: number, layer: Layer, texture: number, both: boolean, fog: boolean]
  | [name: "show", node: number, mesh: number]
  | [name: "visible", node: number, visible: boolean]
  | [name: "move" | "turn" | "resize", node: number, x: number, y: number, z: number]
  | [name: "tint", node: number, ...color: Color]
  | [name: "light", node: number, daylight: Rgb, lamps: Rgb]
  | [name: "remove", node: number];

export type UploadCommand =
  | [name: "mesh", id: number, vertices: Bytes, glow?: Bytes]
  | [name: "texture", id: number, w: number, h: number, rows: Bytes, mips: boolean, smooth: boolean]
  | [name: "lettering", id: number, lines: string[], size: number, w: number, h: number]
  | [name: "free", id: number];

export type Command =
  | NodeCommand
  | UploadCommand
  | [name: "lens", right: number, up: number, near: number, far: number, flat: boolean]
  | [name: "air", sky: Color, fog: [] | [r: number, g: number, b: number, from: number, to: number]]
  | [name: "sound", id: number, rate: number, samples: Bytes]
  | [name: "play", id: number, volume: number];

export interface Drawing {
  /** Where the player looks, in degrees, once the tick's turn has been made. */
  yaw: number;
  pitch: number;
  /** The share of what is in view that has been meshed. */
  progress: number;
  commands: Command[];
}
