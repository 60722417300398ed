// Ask Python for one frame at a time, and draw at the screen's own pace in between.

import type { Renderer } from "../draw/renderer";
import type { Frame, PlayedSession, Tick } from "../protocol";
import type { Controls, Pair } from "./input/controls";

const PAUSED_SECONDS = 0.1; // Between ticks. A paused game still shows what a reload changes.

export class FrameLoop {
  size: Pair = [1, 1];
  paused = false;
  /** The turn in the tick that Python is working on, or null if there is none. */
  private unanswered: Pair | null = null;
  private unplayedSeconds = 0;
  private stale = false;
  private request = 0;
  private stopped = false;

  constructor(
    private readonly renderer: Renderer,
    private readonly controls: Controls,
    private readonly events: {
      beforeTick(seconds: number, size: Pair): void;
      showing(): Pick<Tick, "touch" | "inside">;
      onFrame(frame: Frame): void;
      onError(error: unknown): void;
    },
  ) {}

  start(session: PlayedSession): void {
    let before = performance.now();
    const step = (now: number) => {
      if (this.stopped) return;
      this.request = requestAnimationFrame(step);
      const seconds = Math.max(0, now - before) / 1000;
      before = now;
      this.unplayedSeconds += seconds;
      this.controls.lookWithKeys(seconds, this.size);
      this.events.beforeTick(seconds, this.size);
      const due = !this.paused || this.unplayedSeconds >= PAUSED_SECONDS;
      if (due && !this.unanswered) void this.tick(session);
      if (this.stale || this.turn.some(Boolean)) this.draw();
    };
    step(before);
  }

  stop(): void {
    this.stopped = true;
    cancelAnimationFrame(this.request);
  }

  resize(width: number, height: number): void {
    if (width < 1 || height < 1) return;
    this.size = [width, height];
    this.renderer.resize(width, height);
    this.draw(); // Resizing wipes the canvas.
  }

  /** All the looking that the last drawing does not know of. */
  private get turn(): Pair {
    // A camera that follows must move as it turns, and only Python knows where the walls are.
    if (this.controls.view.name === "behind") return [0, 0];
    const sent: Pair = this.unanswered ?? [0, 0];
    const waiting = this.controls.turn;
    return [sent[0] + waiting[0], sent[1] + waiting[1]];
  }

  private draw(): void {
    this.stale = false;
    this.renderer.render(this.turn);
  }

  private async tick(session: PlayedSession): Promise<void> {
    const seconds = this.paused ? 0 : this.unplayedSeconds;
    const tick = { ...this.controls.take(), ...this.events.showing(), seconds, size: this.size };
    this.unplayedSeconds = 0;
    this.unanswered = tick.turn;
    try {
      const frame = await session.tick(tick);
      if (this.stopped) return;
      if (frame.drawing) this.renderer.apply(frame.drawing);
      this.stale = true;
      this.events.onFrame(frame);
    } catch (error) {
      if (!this.stopped) this.events.onError(error);
    } finally {
      this.unanswered = null;
    }
  }
}
