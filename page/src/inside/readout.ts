// Where the player is, and how many frames there are in a second.

import { element } from "../dom";
import { shared } from "../shared";

export class Readout {
  readonly element = element("div", "hud-readout");
  private frames = 0;
  private since = 0;

  startAgain(): void {
    this.element.replaceChildren();
    [this.frames, this.since] = [0, performance.now() / 1000];
  }

  /** Call this for every frame, so that it can count them. */
  show(text: string): void {
    const now = performance.now() / 1000;
    const seconds = now - this.since;
    this.frames += 1;
    if (seconds < shared.READOUT_SECONDS) return;
    const rate = `${Math.round(this.frames / seconds)} frames a second`;
    this.element.replaceChildren(`${text}\n`, element("span", "", rate));
    [this.frames, this.since] = [0, now];
  }
}
