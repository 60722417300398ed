// Who gets a gamepad's buttons and sticks: the card or menu in front, or else the game.

import { element } from "../../dom";
import { type Action, shared } from "../../shared";
import { areGamesHeld } from "../holding";
import type { MenuStack } from "../menus/menu-stack";
import type { Controls, Pair } from "./controls";
import { PadReader } from "./gamepad";
import "./pad-play.css";

/** A button that stands for a letter, such as S, runs its rule but does not also walk. */
const MOVES = ["up", "down", "left", "right", shared.JUMP_KEY];

export class PadPlay {
  /** A page cannot move the mouse's own pointer, so the right stick has this one. */
  readonly pointer = element("div", "play-pad-pointer");
  /** The key that each button stands for in this game. */
  keys: Record<string, string> = {};
  private readonly reader = new PadReader();
  /** The key that each button went down as. */
  private readonly holding = new Map<string, string>();
  private pointedAt: Pair | null = null;

  constructor(
    private readonly view: HTMLElement,
    private readonly controls: Controls,
    private readonly menus: MenuStack,
    private readonly actions: Record<Action, () => void>,
    private readonly onPress: () => void,
  ) {
    this.pointer.hidden = true;
  }

  get isThere(): boolean {
    return this.reader.isThere;
  }

  /** Once a frame, for a view of this `size`. */
  read(seconds: number, size: Pair): void {
    const reading = this.reader.read(() => document.hasFocus() && !areGamesHeld());
    if (!reading) return;
    const { controls } = this;
    this.view.classList.toggle("with-pad", this.isThere);
    for (const button of reading.released) this.release(button);
    for (const way of this.menus.front ? reading.flicked : []) this.press(way);
    for (const button of reading.pressed) this.press(button);
    const [right, forward] = reading.left;
    // From the side, any push forward is a jump.
    const isSlight = controls.view.name === "side" && Math.abs(forward) < shared.PAD_FIRM_PUSH;
    controls.stick = controls.playing ? [right, isSlight ? 0 : forward] : [0, 0];
    this.aim(reading.right, Math.min(seconds, shared.LONGEST_KEY_TURN), size);
  }

  private press(button: string): void {
    const { controls } = this;
    const [action, key] = [shared.PAD_SHORTCUTS[button], this.keys[button]];
    this.onPress();
    if (action) return this.actions[action]();
    if (this.menus.front) return this.workMenu(this.menus.front, shared.PAD_IN_MENUS[button]);
    if (!key || !controls.playing) return;
    this.holding.set(button, key);
    if (MOVES.includes(key)) controls.held.add(key);
    if (key === shared.JUMP_KEY) controls.tapJump();
    controls.press(key);
  }

  private release(button: string): void {
    const key = this.holding.get(button);
    this.holding.delete(button);
    if (!key || [...this.holding.values()].includes(key)) return;
    if (MOVES.includes(key)) this.controls.held.delete(key);
    this.controls.release(key);
  }

  private workMenu(front: HTMLElement, key: string | undefined): void {
    if (!front.contains(document.activeElement)) this.menus.focus();
    const all = [...front.querySelectorAll<HTMLElement>("button, input")];
    const parts = all.filter((part) => part.checkVisibility() && !part.matches(":disabled"));
    const at = parts.indexOf(document.activeElement as HTMLElement);
    const part = parts[at];
    const step = key === "up" || key === "left" ? -1 : 1;
    if (key === "escape") {
      if (this.menus.paused) this.menus.back();
    } else if (key === "enter") {
      // A box for text has its OK button just after it.
      (part?.matches("[type=text]") ? parts[at + 1] : part)?.click();
    } else if ((key === "left" || key === "right") && part?.matches("[type=range]")) {
      (part as HTMLInputElement).stepUp(step);
      part.dispatchEvent(new Event("input"));
    } else if (key) {
      parts.at((at + step) % parts.length)?.focus();
    }
  }

  /** Half a push goes at a quarter of the speed, which makes small aims easy. */
  private aim([x, y]: Pair, seconds: number, size: Pair): void {
    const { controls, pointer } = this;
    const [right, up] = [x * Math.abs(x) * seconds, y * Math.abs(y) * seconds];
    controls.lookByStick(right * shared.PAD_DEGREES_A_SECOND, up * shared.PAD_DEGREES_A_SECOND);
    if (controls.playing && controls.points && (right || up)) {
      const speed = shared.PAD_POINTER_SPEED;
      this.pointedAt = controls.movePointer(right * speed, up * speed, size);
      pointer.style.translate = `${this.pointedAt[0]}px ${this.pointedAt[1]}px`;
    }
    const isOurs = this.pointedAt !== null && controls.pointer === this.pointedAt;
    pointer.hidden = !(isOurs && controls.points && this.isThere);
  }
}
