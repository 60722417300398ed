// What the player is doing, gathered from every device until the next tick takes it.

import type { Hud, Input, Tick } from "../../protocol";
import { shared } from "../../shared";
import type { Preferences } from "../preferences";

export type Pair = [number, number];

const POINTER_SPEED = 200; // Pixels a second.
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Controls {
  /** False while a menu or a card holds the game. */
  playing = false;
  view: Hud["view"] = { name: "first-person", mouse: "looks", jumps: true };
  /** The keys that the scene has a rule for. */
  sceneKeys = new Set<string>();
  /** By place: "w" is the key above "s" on any keyboard. */
  readonly held = new Set<string>();
  /** How far right and forward the on-screen controls are pushed, each from -1 to 1. */
  push: Pair = [0, 0];
  /** The same, for a gamepad's left stick. */
  stick: Pair = [0, 0];
  pointer: Pair | null = null;
  /** Whether Ctrl is still down from an undo, and not for a click. */
  undoing = false;
  /** Degrees to the right and up that no tick has taken yet. */
  turn: Pair = [0, 0];

  private tappedJump = false;
  private inputs: Input[] = [];
  /** Presses that the scene got, and so hears the end of. */
  private readonly given = new Set<string>();

  constructor(private readonly preferences: Preferences) {}

  get looksAround(): boolean {
    return this.playing && this.view.mouse === "looks";
  }

  get points(): boolean {
    return this.view.mouse === "points";
  }

  send(input: Input): void {
    this.inputs.push(input);
  }

  press(key: string): void {
    if (!this.playing || this.given.has(key)) return;
    this.given.add(key);
    this.send({ kind: "key", key, down: true, pointer: this.pointer });
  }

  release(key: string): void {
    if (!this.given.delete(key)) return;
    this.send({ kind: "key", key, down: false, pointer: this.pointer });
  }

  tap(key: string): void {
    this.press(key);
    this.release(key);
  }

  /** For a press so short that it is over before the tick looks at what is held. */
  tapJump(): void {
    this.tappedJump = this.playing;
  }

  /** The releases will go elsewhere, so nothing may stay down. */
  releaseAll(): void {
    this.held.clear();
    this.undoing = false;
    for (const key of this.given) this.release(key);
  }

  /** Turn by a movement across and down the screen, in pixels. */
  look(across: number, down: number): void {
    const degrees = shared.DEGREES_A_PIXEL * this.preferences.sensitivity;
    this.turnBy(across * degrees, (this.preferences.invertedLook ? down : -down) * degrees);
  }

  /** Where the mouse points, in a view of this `size`, the keys for looking move the pointer instead. */
  lookWithKeys(seconds: number, size: Pair): void {
    const time = Math.min(seconds, shared.LONGEST_KEY_TURN);
    const down = (key: string) => Number(this.held.has(key) && !this.sceneKeys.has(key));
    const keys = shared.LOOK_KEYS;
    const [right, up] = [down(keys.right) - down(keys.left), down(keys.up) - down(keys.down)];
    this.turnBy(right * shared.DEGREES_A_SECOND * time, up * shared.DEGREES_A_SECOND * time);
    if (!this.points || !(right || up)) return;
    this.movePointer(right * POINTER_SPEED * time, up * POINTER_SPEED * time, size);
  }

  /** In degrees, at a sensitivity of 1. */
  lookByStick(right: number, up: number): void {
    const { sensitivity, invertedLook } = this.preferences;
    this.turnBy(right * sensitivity, (invertedLook ? -up : up) * sensitivity);
  }

  /** By some pixels, in a view of this `size`. */
  movePointer(right: number, up: number, size: Pair): Pair {
    const [x, y] = this.pointer ?? [size[0] / 2, size[1] / 2];
    return (this.pointer = [inside(x + right, size[0]), inside(y - up, size[1])]);
  }

  take(): Omit<Tick, "seconds" | "size" | "touch" | "inside"> {
    const down = (keys: string[]) => Number(keys.some((key) => this.held.has(key)));
    const { forward, left, back, right } = shared.WALK_KEYS;
    const taken = {
      intent: {
        right: unit(this.push[0] + this.stick[0] + down(right) - down(left)),
        forward: unit(this.push[1] + this.stick[1] + down(forward) - down(back)),
        jump: this.tappedJump || this.held.has(shared.JUMP_KEY),
        sink: this.held.has(shared.SINK_KEY) || this.given.has(shared.SINK_KEY),
      },
      turn: this.turn,
      pointer: this.pointer,
      fieldOfView: this.preferences.fieldOfView,
      reducedMotion: REDUCED_MOTION.matches,
      inputs: this.inputs,
    };
    this.tappedJump = false;
    this.turn = [0, 0];
    this.inputs = [];
    return taken;
  }

  private turnBy(right: number, up: number): void {
    if (this.looksAround) this.turn = [this.turn[0] + right, this.turn[1] + up];
  }
}

function inside(place: number, length: number): number {
  return Math.max(0, Math.min(length - 1, place));
}

function unit(amount: number): number {
  return Math.max(-1, Math.min(1, amount));
}
