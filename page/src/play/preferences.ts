// The player's settings, which every game shares.

import { type Scale, shared } from "../shared";

const STORED_AS = "blockyard-preferences";
export const SLIDERS = {
  sensitivity: shared.SCALES.sensitivity,
  fieldOfView: shared.SCALES.field_of_view,
};

export interface Preferences {
  sensitivity: number;
  /** Degrees from top to bottom. */
  fieldOfView: number;
  invertedLook: boolean;
  sound: boolean;
  highContrast: boolean;
}

/** What has been changed since this page opened. */
const chosen: Partial<Preferences> = {};

export function loadPreferences(): Preferences {
  const stored = { ...storedPreferences(), ...chosen };
  return {
    sensitivity: within(SLIDERS.sensitivity, stored.sensitivity),
    fieldOfView: within(SLIDERS.fieldOfView, stored.fieldOfView),
    invertedLook: stored.invertedLook === true,
    sound: stored.sound !== false,
    highContrast: (stored.highContrast ?? matchMedia("(prefers-contrast: more)").matches) === true,
  };
}

function storedPreferences(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(STORED_AS) ?? "{}") };
  } catch {
    return {};
  }
}

function within({ least, most, usual }: Scale, amount: unknown): number {
  return typeof amount === "number" ? Math.min(Math.max(amount, least), most) : usual;
}

export function storePreferences(changes: Partial<Preferences>): void {
  Object.assign(chosen, changes);
  try {
    localStorage.setItem(STORED_AS, JSON.stringify({ ...storedPreferences(), ...changes }));
  } catch {
    // With storage blocked, they last as long as the page does.
  }
}
