// The pupil who has signed in to the class that this site is served to.

import type { Pupil } from "../store/pupils";
import type { Identity } from "../store/remembered";

export interface Member extends Identity {
  /** It outlasts a new name and a new pass. */
  id: string;
}

let here: Membership | null = null;

/** Null on a site that no class is using. It is settled before any page is shown. */
export const classHere = (): Membership | null => here;

/** `path` is under the class's address, such as "games". The code and the pass go with it. */
export function classAddress(code: string, who: Identity, path: string): URL {
  const address = new URL(`join/${encodeURIComponent(code)}/class/${path}`, location.href);
  address.searchParams.set("name", who.name);
  address.searchParams.set("pass", who.password);
  return address;
}

export const asSocket = (address: URL): URL => new URL(address.href.replace("http", "ws"));

export class Membership {
  private constructor(
    readonly code: string,
    readonly who: Member,
  ) {}

  static begin(code: string, who: Member): Membership {
    return (here = new Membership(code, who));
  }

  get name(): string {
    return this.who.name;
  }

  /** They are not among this browser's own pupils, so "Who is playing?" never offers them. */
  get pupil(): Pupil {
    return { id: `class-${this.who.id}`, name: this.name };
  }

  fetch(path: string, init?: RequestInit): Promise<Response> {
    return fetch(classAddress(this.code, this.who, path), { cache: "no-store", ...init });
  }

  socket(path: string): URL {
    return asSocket(classAddress(this.code, this.who, path));
  }
}
