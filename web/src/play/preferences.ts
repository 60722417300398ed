// The player's settings, which every game shares.

const STORED_AS = "blockyard-preferences";
export const SENSITIVITY = { least: 0.2, most: 3, step: 0.1 };

export interface Preferences {
  sensitivity: number;
  sound: boolean;
}

export function loadPreferences(): Preferences {
  try {
    const { sensitivity, sound } = JSON.parse(localStorage.getItem(STORED_AS) ?? "{}");
    const usable = sensitivity >= SENSITIVITY.least && sensitivity <= SENSITIVITY.most;
    return { sensitivity: usable ? Number(sensitivity) : 1, sound: sound !== false };
  } catch {
    return { sensitivity: 1, sound: true };
  }
}

export function storePreferences(preferences: Preferences): void {
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(preferences));
  } catch {
    // With storage blocked, they last as long as the page does.
  }
}
