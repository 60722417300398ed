// On-screen controls: a joystick or arrows at the bottom left, round buttons at the right.

import { element } from "../../dom";
import type { Hud } from "../../protocol";
import { shared } from "../../shared";
import { onHold, onPress } from "../elements";
import type { Controls, Pair } from "../input/controls";
import "./touch-controls.css";

const ARROW_MARGIN = 22; // Pixels from the pad's middle. A thumb between two arrows holds both.
const TRAVEL = shared.KNOB_TRAVEL;
const LONG_LABEL = 5;
const ARROWS = { up: [0, 1], left: [-1, 0], down: [0, -1], right: [1, 0] } as const;

export function walkingControl(hud: Hud, controls: Controls): HTMLElement {
  controls.push = [0, 0];
  if (!hud.walks) return element("div", "");
  if (["side", "driving"].includes(hud.view.name)) return arrowPad(["left", "right"], controls);
  return hud.directionPad || hud.view.name === "above"
    ? arrowPad(["up", "left", "down", "right"], controls)
    : joystick(controls);
}

/** Jump stands apart from the scene's buttons, so that a thumb that misses it presses nothing. */
export class RoundButtons {
  private readonly group = element("div", "hud-buttons");
  readonly element = element("div", "hud-actions", this.group);
  private readonly jump: HTMLElement;
  private readonly pedals: HTMLElement;
  private keys: string[] = [];

  constructor(private readonly controls: Controls) {
    const hold = () => {
      controls.held.add(shared.JUMP_KEY);
      controls.tapJump();
    };
    this.jump = roundButton("Jump", hold, () => controls.held.delete(shared.JUMP_KEY));
    this.jump.classList.add("hud-jump", "touch-only");
    const { forward, back } = shared.WALK_KEYS;
    const [go, brake] = [pedal("Go", forward, controls), pedal("Brake", back, controls)];
    this.pedals = element("div", "hud-pedals touch-only", brake, go);
    this.element.append(this.jump, this.pedals);
    this.element.hidden = true;
  }

  show({ buttons, buttonsOnDesktop, view }: Hud): void {
    const { controls, group } = this;
    // A button that is taken away never hears its finger lift.
    for (const [index, key] of this.keys.entries()) {
      if (group.children[index]?.matches(".held")) controls.release(key);
    }
    this.element.hidden = false;
    this.jump.hidden = !view.jumps;
    this.pedals.hidden = view.name !== "driving";
    this.keys = buttons.map(({ key }) => key);
    group.replaceChildren(
      ...buttons.map(({ label, key }) =>
        roundButton(
          label,
          () => controls.press(key),
          () => controls.release(key),
        ),
      ),
    );
    this.element.classList.toggle("touch-only", !buttonsOnDesktop);
    this.element.classList.toggle("many", buttons.length >= 4);
  }
}

function roundButton(label: string, press: () => void, release: () => void): HTMLElement {
  const made = element("button", "hud-round", label);
  made.classList.toggle("wordy", label.length > LONG_LABEL);
  onPress(made, press, release);
  return made;
}

function pedal(label: string, [key = ""]: string[], { held }: Controls): HTMLElement {
  return roundButton(
    label,
    () => held.add(key),
    () => held.delete(key),
  );
}

function joystick(controls: Controls): HTMLElement {
  const knob = element("div", "hud-knob");
  const base = element("div", "hud-joystick touch-only", knob);
  base.setAttribute("role", "application");
  base.setAttribute("aria-label", "Joystick");
  steer(base, (right, forward) => {
    const distance = Math.hypot(right, forward);
    const scale = distance > shared.DEAD_ZONE * TRAVEL ? 1 / Math.max(distance, TRAVEL) : 0;
    controls.push = [right * scale, forward * scale];
    const [x, y] = controls.push;
    knob.style.translate = `${x * TRAVEL}px ${-y * TRAVEL}px`;
  });
  return base;
}

function arrowPad(directions: (keyof typeof ARROWS)[], controls: Controls): HTMLElement {
  const arrows = directions.map((direction) => {
    const arrow = element("button", `hud-arrow ${direction}`);
    arrow.setAttribute("aria-label", direction);
    arrow.tabIndex = -1; // A keyboard has arrows of its own.
    return { arrow, way: ARROWS[direction] };
  });
  const pad = element("div", "hud-pad touch-only", ...arrows.map(({ arrow }) => arrow));
  const margin = directions.includes("up") ? ARROW_MARGIN : 0;
  steer(pad, (right, forward) => {
    const push: Pair = [0, 0];
    for (const { arrow, way } of arrows) {
      const held = way[0] * right + way[1] * forward > margin;
      arrow.classList.toggle("held", held);
      if (held) [push[0], push[1]] = [push[0] + way[0], push[1] + way[1]];
    }
    controls.push = push;
  });
  return pad;
}

/** Report how many pixels right of and above its middle `control` is held: none, once let go. */
function steer(control: HTMLElement, report: (right: number, up: number) => void): void {
  const follow = (event: PointerEvent) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    report(event.clientX - x - width / 2, y + height / 2 - event.clientY);
  };
  onHold(control, { press: follow, move: follow, release: () => report(0, 0) });
}
