// Small notes that last as long as this tab, through reloads. Where storage is blocked, they are
// only forgotten.

export function tabNote(key: string): string | null {
  try {
    return sessionStorage.getItem(`blockyard.${key}`);
  } catch {
    return null;
  }
}

/** Null removes the note. */
export function setTabNote(key: string, note: string | null): void {
  try {
    if (note === null) sessionStorage.removeItem(`blockyard.${key}`);
    else sessionStorage.setItem(`blockyard.${key}`, note);
  } catch {
    // The site says that storage is blocked when it cannot keep a game.
  }
}
