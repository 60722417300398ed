// The first gamepad that is plugged in: its sticks, and its buttons by name.

import { shared } from "../../shared";
import type { Pair } from "./controls";

/** In the order of a browser's standard layout. A pad with another layout is passed over. */
const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");

export interface PadReading {
  pressed: string[];
  released: string[];
  /** The ways in which the left stick has just been pushed firmly, named as the D-pad's are. */
  flicked: string[];
  /** To the right and up, each from -1 to 1. */
  left: Pair;
  right: Pair;
}

/** A browser tells of each pad once, at its first press. Until then, nothing is asked of it. */
let hasHadAPad = false;
window.addEventListener("gamepadconnected", () => (hasHadAPad = true));

export class PadReader {
  isThere = false;
  private down: string[] = [];
  private leaning: string[] = [];

  /** Unplugging the pad, or not `listening`, lets go of everything. Null while there is none. */
  read(listening: () => boolean): PadReading | null {
    if (!hasHadAPad) return null;
    const found = navigator.getGamepads().find((each) => each?.mapping === "standard");
    if (!found && !this.isThere) return null;
    this.isThere = Boolean(found);
    const pad = listening() ? found : null;
    const axis = (index: number) => pastDeadZone(pad?.axes[index] ?? 0);
    const [x, y] = [axis(0), -axis(1)];
    const isFirm = (push = 0) => push > shared.PAD_FIRM_PUSH;
    const pushes = Object.entries({ Right: x, Left: -x, Up: y, Down: -y });
    const { down: wasDown, leaning: wasLeaning } = this;
    this.down = BUTTONS.filter((_, index) => isFirm(pad?.buttons[index]?.value));
    this.leaning = pushes.filter(([, push]) => isFirm(push)).map(([way]) => way);
    return {
      pressed: without(this.down, wasDown),
      released: without(wasDown, this.down),
      flicked: without(this.leaning, wasLeaning),
      left: [x, y],
      right: [axis(2), -axis(3)],
    };
  }
}

/** It starts from 0 at the edge of the zone, so that a gentle push is still gentle. */
function pastDeadZone(push: number): number {
  const zone = shared.PAD_DEAD_ZONE;
  return (Math.sign(push) * Math.max(0, Math.abs(push) - zone)) / (1 - zone);
}

function without(names: string[], others: string[]): string[] {
  return names.filter((name) => !others.includes(name));
}
