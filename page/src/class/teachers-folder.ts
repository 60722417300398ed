// The pupil's own folder on the teacher's computer. Each method rejects in words for the pupil.

import type { GameRecord } from "../store/database";
import type { Membership } from "./membership";
import type { Parcel } from "./parcels";

const PATIENCE_MS = 15_000;
const FETCHING_MS = 300_000;
const SLOWEST_LETTERS_A_MS = 50;

/** The teacher's computer does not answer. */
export class Away extends Error {
  constructor() {
    super("Your teacher's computer does not answer.");
  }
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(text);
  }

  /** The code or the pass is no longer right. */
  get isSignedOut(): boolean {
    return this.status === 403 || this.status === 404;
  }
}

export interface Listed extends Pick<GameRecord, "revision" | "deleted"> {
  /** The game's name, as in its address. */
  id: string;
  version: string;
  /** When it arrived, in seconds since 1970. */
  time: number;
}

interface Listing {
  games: Listed[];
  /** When games were deleted or erased, by name. */
  gone: Record<string, number>;
  /** A longer parcel would be refused, so it is not sent. */
  limit: { letters: number; refusal: string };
}

const pathOf = (name: string) => `games/${encodeURIComponent(name)}`;

export class TeachersFolder {
  private limit: Listing["limit"] | null = null;

  constructor(private readonly membership: Membership) {}

  async list(): Promise<Listing> {
    const listing = await this.ask<Listing>("games");
    this.limit = listing.limit;
    return listing;
  }

  fetch(name: string): Promise<{ parcel: Parcel; time: number }> {
    return this.ask(pathOf(name), {}, FETCHING_MS);
  }

  /** The game replaces only the revisions that it `follows`, under its name or its `oldName`. */
  async send(name: string, parcel: Parcel, follows: string[], oldName?: string) {
    const body = JSON.stringify({ ...parcel, follows, moved_from: oldName });
    if (this.limit && body.length > this.limit.letters) throw new Refused(400, this.limit.refusal);
    const patience = PATIENCE_MS + Math.round(body.length / SLOWEST_LETTERS_A_MS);
    return this.ask<{ time: number }>(pathOf(name), { method: "PUT", body }, patience);
  }

  async erase(name: string, revisions: string[]): Promise<void> {
    const query = new URLSearchParams(revisions.map((each) => ["revision", each]));
    await this.ask(`${pathOf(name)}?${query}`, { method: "DELETE" });
  }

  private async ask<T>(path: string, init: RequestInit = {}, patience = PATIENCE_MS): Promise<T> {
    let answer: Response;
    let text: string;
    try {
      answer = await this.membership.fetch(path, {
        ...init,
        signal: AbortSignal.timeout(patience),
      });
      text = await answer.text();
    } catch {
      throw new Away();
    }
    if (!answer.ok) throw new Refused(answer.status, text);
    return JSON.parse(text);
  }
}
