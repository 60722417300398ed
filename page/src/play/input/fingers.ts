// Fingers on the world: a drag looks around, and where the mouse points a tap or a drag clicks.

import { shared } from "../../shared";
import type { Controls, Pair } from "./controls";

export function listenToFingers(world: HTMLElement, controls: Controls): void {
  /** The newest finger is in charge, so that a resting palm holds nothing up. */
  let finger: { id: number; at: Pair } | null = null;

  world.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // Or the browser would follow it with mouse events.
    finger = { id: event.pointerId, at: [event.offsetX, event.offsetY] };
    if (!controls.points) return;
    controls.release("left click"); // First, or it would be dragged to the new finger.
    controls.pointer = finger.at;
    controls.press("left click");
  });

  world.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger?.id) return;
    const [x, y] = finger.at;
    finger.at = [event.offsetX, event.offsetY];
    if (controls.points) controls.pointer = finger.at;
    else
      controls.look(
        (event.offsetX - x) * shared.FINGER_SPEED,
        (event.offsetY - y) * shared.FINGER_SPEED,
      );
  });

  for (const ending of ["pointerup", "pointercancel"] as const) {
    world.addEventListener(ending, (event) => {
      if (event.pointerId !== finger?.id) return;
      finger = null;
      if (!controls.points) return;
      controls.release("left click");
      controls.pointer = null;
    });
  }
}
