// The player's settings, which every game shares.

const STORED_AS = "blockyard-preferences";
export const SCALES = {
  sensitivity: { min: 0.2, max: 3, step: 0.1 },
  fieldOfView: { min: 50, max: 98, step: 4 },
};

export interface Preferences {
  sensitivity: number;
  /** Degrees from top to bottom. */
  fieldOfView: number;
  invertedLook: boolean;
  sound: boolean;
}

const USUAL: Preferences = { sensitivity: 1, fieldOfView: 66, invertedLook: false, sound: true };

export function loadPreferences(): Preferences {
  try {
    const stored = JSON.parse(localStorage.getItem(STORED_AS) ?? "{}");
    const amount = (name: keyof typeof SCALES) => {
      const usable = stored[name] >= SCALES[name].min && stored[name] <= SCALES[name].max;
      return usable ? Number(stored[name]) : USUAL[name];
    };
    return {
      sensitivity: amount("sensitivity"),
      fieldOfView: amount("fieldOfView"),
      invertedLook: stored.invertedLook === true,
      sound: stored.sound !== false,
    };
  } catch {
    return { ...USUAL };
  }
}

export function storePreferences(preferences: Preferences): void {
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(preferences));
  } catch {
    // With storage blocked, they last as long as the page does.
  }
}
