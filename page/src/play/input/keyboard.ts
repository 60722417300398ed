// Who gets each key: a menu or a focused button first, then the scene, then the shortcuts.

import { shared } from "../../shared";
import type { Controls } from "./controls";

const ANY_LETTER = /^[\p{L}\p{M}]$/u;
const LATIN_LETTER = /^\p{Script=Latin}$/u;
/** Unless the scene has a rule for them, these reload, fill the screen and so on, as ever. */
const BROWSER_KEYS = /^(tab|f\d+)$/;
/** These type nothing, and so still work in a box for text. */
const COMMAND_KEYS = /^(escape|f\d+)$/;

export function listenToKeyboard(
  view: HTMLElement,
  controls: Controls,
  shortcuts: Record<string, () => void>,
  signal: AbortSignal,
): void {
  /** The name that each key went down under, which Shift may since have changed. */
  const pressed = new Map<string, string>();
  /** A page is not told the layout, so the last letter that was typed stands for it. */
  let latin = false;

  function keyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.defaultPrevented || (target !== document.body && !view.contains(target))) return;
    if (ANY_LETTER.test(event.key)) latin = LATIN_LETTER.test(event.key);
    const key = nameOf(event, latin);
    if (event.ctrlKey || event.metaKey || event.altKey) return undoOrRedo(event, key);
    if (target.matches("input[type=text]") && !COMMAND_KEYS.test(key)) return;
    if (target instanceof HTMLButtonElement && (key === "enter" || key === "space")) return;
    const inScene = controls.playing && controls.sceneKeys.has(key);
    const shortcut = inScene ? undefined : shortcuts[key];
    if (inScene || shortcut || (controls.playing && key && !BROWSER_KEYS.test(key))) {
      event.preventDefault();
    }
    if (event.repeat) return;
    if (controls.playing) play(event, key);
    shortcut?.();
  }

  function play(event: KeyboardEvent, key: string): void {
    const place = placeOf(event);
    controls.held.add(place);
    const isUp = controls.view.name === "side" && shared.WALK_KEYS.forward.includes(place);
    if (place === shared.JUMP_KEY || isUp) controls.tapJump();
    if (!key || key === "escape") return;
    pressed.set(event.code, key);
    controls.press(key);
  }

  function undoOrRedo(event: KeyboardEvent, key: string): void {
    if (event.altKey || !controls.playing || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    controls.undoing = event.ctrlKey;
    controls.tap(event.shiftKey ? "ctrl+y" : `ctrl+${key}`);
  }

  function keyUp(event: KeyboardEvent): void {
    controls.held.delete(placeOf(event));
    controls.release(pressed.get(event.code) ?? "");
    pressed.delete(event.code);
    if (!event.ctrlKey) controls.undoing = false;
    if (event.key === "Meta") controls.releaseAll(); // A Mac reports no releases while it is down.
  }

  window.addEventListener("keydown", keyDown, { signal });
  window.addEventListener("keyup", keyUp, { signal });
  window.addEventListener("blur", () => controls.releaseAll(), { signal });
  view.addEventListener("focusout", (event) => {
    if (!view.contains(event.relatedTarget as Node | null)) controls.releaseAll();
  });
}

/** What a US keyboard has in this key's place. */
function placeOf(event: KeyboardEvent): string {
  return event.code
    .replace(/^(Key|Digit|Numpad|Arrow)/, "")
    .replace(/^Shift.*/, "shift")
    .toLowerCase();
}

/**
 * By its label, or by its place where no scene could name the label. On a Latin layout every
 * letter has a label, so none goes by place. Empty for other keys.
 */
function nameOf(event: KeyboardEvent, latin: boolean): string {
  const label = event.key.replace(/^Arrow/, "").toLowerCase();
  const known = (name: string) => name === "escape" || shared.KEYS.includes(name);
  const place = latin && event.code.startsWith("Key") ? "" : placeOf(event);
  return [label, place].find(known) ?? "";
}
