// The mouse over the world: captured or dragged to look, or free to point at blocks.

import { shared } from "../../shared";
import type { Controls, Pair } from "./controls";

const BUTTONS = ["left click", "middle click", "right click"];
const WHEEL_NOTCH = 50; // Pixels. A touchpad scrolls in many small steps.
const ESCAPE_MILLISECONDS = 150;

export class Mouse {
  private grab: { at: Pair; dragged: boolean } | null = null;
  /** The click that is asking for the mouse. */
  private asking: string | null = null;
  /** What each button that is down stands for. */
  private readonly pressed = new Map<number, string>();
  private requested = false;
  private everCaptured = false;
  private freedAt = -Infinity;
  private scrolled = 0;

  constructor(
    private readonly world: HTMLElement,
    private readonly controls: Controls,
    signal: AbortSignal,
  ) {
    // Pointer events would miss a second button that is pressed while the first is down.
    world.addEventListener("mousedown", (event) => this.down(event));
    world.addEventListener("mouseleave", () => (controls.pointer = null));
    world.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    window.addEventListener("mousemove", (event) => this.move(event), { signal });
    window.addEventListener("mouseup", (event) => this.up(event), { signal });
    document.addEventListener("pointerlockchange", () => this.lockChanged(), { signal });
    document.addEventListener("pointerlockerror", () => this.refused(), { signal });
  }

  get captured(): boolean {
    return document.pointerLockElement === this.world;
  }

  /** Capturing takes a moment, in which a card may come. */
  get wanted(): boolean {
    return this.captured || this.requested;
  }

  /** Some browsers pass on the Esc with which they freed the mouse. */
  get justFreed(): boolean {
    return performance.now() - this.freedAt < ESCAPE_MILLISECONDS;
  }

  capture(click: string | null = null): void {
    this.asking = click;
    this.requested = true;
    if (!this.world.requestPointerLock) return this.refused();
    // A refusal also comes as an event, which is all that older browsers give.
    Promise.resolve(this.world.requestPointerLock()).catch(() => {});
  }

  free(): void {
    if (this.captured) document.exitPointerLock();
  }

  private lockChanged(): void {
    this.requested = false;
    if (this.captured) this.everCaptured = true;
    else this.freedAt = performance.now();
    if (!this.controls.looksAround) this.free();
  }

  /** Where the mouse can never be captured, dragging looks and a click edits. */
  private refused(): void {
    if (this.asking && !this.everCaptured) this.controls.tap(this.asking);
    this.asking = null;
    this.requested = false;
  }

  private down(event: MouseEvent): void {
    const { sceneKeys, undoing } = this.controls;
    const withCtrl = event.button === 0 && event.ctrlKey && !undoing;
    const button = withCtrl && sceneKeys.has("right click") ? "right click" : BUTTONS[event.button];
    if (!button) return;
    event.preventDefault();
    this.pressed.set(event.button, button);
    if (this.controls.looksAround && !this.captured) {
      this.grab = { at: [event.clientX, event.clientY], dragged: false };
    } else {
      this.point(event);
      this.controls.press(button);
    }
  }

  private move(event: MouseEvent): void {
    if (this.captured) return this.controls.look(event.movementX, event.movementY);
    this.point(event);
    if (!this.grab) return;
    const [across, down] = [event.clientX - this.grab.at[0], event.clientY - this.grab.at[1]];
    if (this.grab.dragged || Math.hypot(across, down) > shared.CLICK_SLACK) {
      this.grab = { at: [event.clientX, event.clientY], dragged: true };
      this.controls.look(across * shared.DRAG_SPEED, down * shared.DRAG_SPEED);
    }
  }

  private up(event: MouseEvent): void {
    const button = this.pressed.get(event.button) ?? BUTTONS[event.button];
    if (!button) return;
    this.pressed.delete(event.button);
    this.controls.release(button);
    if (this.grab && !this.grab.dragged && this.controls.looksAround) this.capture(button);
    this.grab = null;
  }

  private point(event: MouseEvent): void {
    if (event.target === this.world) this.controls.pointer = [event.offsetX, event.offsetY];
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.scrolled += event.deltaY * (inPixels ? 1 : WHEEL_NOTCH);
    if (Math.abs(this.scrolled) < WHEEL_NOTCH) return;
    this.controls.tap(this.scrolled > 0 ? "wheel down" : "wheel up");
    this.scrolled = 0;
  }
}
