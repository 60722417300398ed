// Hold every game on this page still, whatever its own menus are doing.

const HOLD = "hold";
const changes = new EventTarget();
let areHeld = false;

export const areGamesHeld = (): boolean => areHeld;

export function holdGames(held: boolean): void {
  if (held === areHeld) return;
  areHeld = held;
  changes.dispatchEvent(new Event(HOLD));
}

export function whenHoldChanges(action: () => void, signal: AbortSignal): void {
  changes.addEventListener(HOLD, action, { signal });
}
