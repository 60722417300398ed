// Who last joined a class on this device. They are remembered until they sign out.

import * as is from "../runtime/shapes";

export interface Identity {
  name: string;
  password: string;
}

const identity = is.object<Identity>({ name: is.text, password: is.text });
const LAST_CLASS = "blockyard last class";
const keyFor = (code: string) => `blockyard class ${code}`;

export function remembered(code: string): Identity | null {
  try {
    return identity(JSON.parse(localStorage.getItem(keyFor(code)) ?? ""));
  } catch {
    return null;
  }
}

/** The code that was last used at this address. */
export function lastClass(): string | null {
  try {
    return localStorage.getItem(LAST_CLASS);
  } catch {
    return null;
  }
}

/** With null, they are signed out. */
export function remember(code: string, who: Identity | null): void {
  try {
    localStorage.setItem(LAST_CLASS, code);
    if (who) localStorage.setItem(keyFor(code), JSON.stringify(who));
    else localStorage.removeItem(keyFor(code));
  } catch {
    // This browser keeps nothing, so the pupil will type their pass next time.
  }
}
