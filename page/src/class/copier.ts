// Decide when to copy a pupil's work to the teacher's folder, and know how that stands.

import type { Catalogue } from "../catalogue";
import { UNWORKED } from "../store/database";
import type { KeptGame } from "../store/kept-game";
import { nameInId } from "../store/pupils";
import { CatchingUp } from "./catching-up";
import type { Membership } from "./membership";
import { versionOf } from "./parcels";
import { Refused, TeachersFolder } from "./teachers-folder";

const LOOK_MS = 250;
/** From one copy to the next. A game that is slow to send waits longer, to spare the Wi-Fi. */
const [WORKING_GAP_MS, TROUBLE_GAP_MS, IDLE_GAP_MS] = [3000, 4000, 20_000];
/** An old pass must not use up the tries that its pupil needs for the new one. */
const SIGNED_OUT_GAP_MS = 60_000;
const NOT_STORED = "This browser cannot store your game, so it cannot be copied to your teacher.";

let here: Copier | null = null;

/** Null on a site that no class is using. */
export const copierHere = (): Copier | null => here;

/**
 * Copy the game to the teacher's folder, and give the id that it has there. It rejects, in words
 * for the pupil, unless the teacher's computer has said that it has this very work.
 */
export async function copyNow(kept: KeptGame): Promise<string> {
  if (!here) throw new Error("You are not in a class.");
  if (kept.record.revision === UNWORKED) kept.countAsWork();
  await here.catchUp({ insist: true });
  const trouble = here.troubleWith(kept.record.id);
  if (trouble) throw trouble;
  return nameInId(kept.record.id);
}

/** It sends a "change" event after each try, and whenever there is new work to copy. */
export class Copier extends EventTarget {
  private readonly catchingUp: CatchingUp;
  private trouble: Error | null = null;
  private troubles = new Map<string, Error>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private restedAt = 0;
  /** The open game's version when the latest try began. */
  private tried = "";

  private constructor(membership: Membership, catalogue: Catalogue) {
    super();
    this.catchingUp = new CatchingUp(new TeachersFolder(membership), membership.pupil, catalogue);
    setInterval(() => this.look(), LOOK_MS);
    document.addEventListener("visibilitychange", () => void this.catchUp());
  }

  static begin(membership: Membership, catalogue: Catalogue): Copier {
    return (here = new Copier(membership, catalogue));
  }

  /** Whether the open game has changed since the latest try. */
  get hasNews(): boolean {
    const { open } = this.catchingUp;
    return !!open?.isStored && (!open.safe || versionOf(open.record) !== this.tried);
  }

  /** Why the folder may not have the game with this id or, with no id, one of the pupil's games. */
  troubleWith(id?: string): Error | null {
    const { open } = this.catchingUp;
    if (open?.trouble && !open.safe) return new Error(NOT_STORED);
    return this.trouble ?? (id ? this.troubles.get(id) : [...this.troubles.values()][0]) ?? null;
  }

  follow(kept: KeptGame): void {
    this.catchingUp.open = kept;
  }

  /** It never rejects: see `troubleWith`. To `insist` is to offer again what has been refused. */
  catchUp({ insist = false } = {}): Promise<void> {
    return this.inTurn(async () => {
      const { open } = this.catchingUp;
      const began = performance.now();
      if (insist) this.catchingUp.forgetRefusals();
      await open?.write();
      const version = open ? versionOf(open.record) : "";
      try {
        this.troubles = await this.catchingUp.run();
        this.trouble = null;
      } catch (error) {
        this.trouble = error instanceof DOMException ? new Error(NOT_STORED) : (error as Error);
      }
      const rest = this.trouble ? 0 : performance.now() - began;
      this.restedAt = performance.now() + Math.min(rest, IDLE_GAP_MS);
      this.tried = version;
      this.dispatchEvent(new Event("change"));
    });
  }

  /** Erase a game both here and in the folder. It rejects if the folder cannot be reached. */
  erase(id: string): Promise<void> {
    return this.inTurn(() => this.catchingUp.erase(id));
  }

  private look(): void {
    if (this.hasNews) this.dispatchEvent(new Event("change"));
    const untroubled = this.hasNews ? WORKING_GAP_MS : IDLE_GAP_MS;
    const usual = this.troubleWith() ? Math.min(TROUBLE_GAP_MS, untroubled) : untroubled;
    const isSignedOut = this.trouble instanceof Refused && this.trouble.isSignedOut;
    const gap = isSignedOut ? SIGNED_OUT_GAP_MS : usual;
    if (!this.waiting && performance.now() > this.restedAt + gap) void this.catchUp();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.waiting++;
    const done = this.queue.then(work).finally(() => this.waiting--);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
