// A pupil's desk: it tells the teacher's board what they are doing, and hears what the teacher asks.

import { classHere } from "../class/membership";
import type { Bytes } from "../protocol";
import { Cover } from "./cover";
import { Line } from "./line";
import type { News, Summary } from "./messages";

const LOOK_MS = 400;
/** While the tab is in use it says so this often, and so outranks one that was left open. */
const REMIND_MS = 5000;
const PICTURE_MS = 15_000;
/** The land has been drawn by then. */
const AFTER_RUN_MS = 1000;
const LARGEST_PICTURE = 100_000; // Bytes.

export interface OpenGame {
  summary(): Summary;
  /** A small JPEG, or null if there is no world to see. */
  picture(): Promise<Bytes | null>;
}

let here: Desk | null = null;

/** Null on a site that no class is using. */
export const deskHere = (): Desk | null => here;

export function sitInClass(): void {
  const membership = classHere();
  here = membership && new Desk(() => membership.socket("desk"));
}

export class Desk {
  /** Null while the teacher's computer cannot be reached. */
  news: News | null = null;
  private readonly line: Line;
  private readonly cover = new Cover();
  private readonly followers: ((news: News | null) => void)[] = [];
  private readonly closing = new AbortController();
  private game: OpenGame | null = null;
  private usedAt = Date.now();
  private told = { summary: "", at: 0 };
  private pictureDue = 0;

  /** `address` gives that of the desk's socket. */
  constructor(address: () => URL) {
    const { signal } = this.closing;
    this.line = new Line(address, {
      onOpen: () => {
        this.told.summary = "";
        this.pictureDue = 0;
        this.look();
      },
      onNews: (news) => this.hear(news),
    });
    const looking = setInterval(() => this.look(), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(looking));
    for (const use of ["pointerdown", "keydown"]) {
      addEventListener(use, () => (this.usedAt = Date.now()), { capture: true, signal });
    }
  }

  watch(game: OpenGame): void {
    this.game = game;
  }

  /** The game has just been run, and so may look different. */
  sawRun(): void {
    this.pictureDue = Date.now() + AFTER_RUN_MS;
  }

  /** `follower` is called now, and whenever the news changes. */
  follow(follower: (news: News | null) => void): void {
    this.followers.push(follower);
    follower(this.news);
  }

  /** False if the teacher's computer cannot be reached. The news says when it has heard. */
  setHand(isUp: boolean): boolean {
    return this.line.send({ type: "Hand", is_up: isUp });
  }

  close(): void {
    this.closing.abort();
    this.line.close();
  }

  /** With the teacher's computer gone nobody could lift the cover, so it lifts itself. */
  private hear(news: News | null): void {
    if (JSON.stringify(news) === JSON.stringify(this.news)) return;
    this.news = news;
    this.cover.show(news?.eyes_on_the_board === true);
    for (const follower of this.followers) follower(news);
  }

  private look(): void {
    const [game, now] = [this.game?.summary() ?? null, Date.now()];
    const summary = JSON.stringify(game);
    const isInUse = this.usedAt > this.told.at && now - this.told.at > REMIND_MS;
    if (summary !== this.told.summary || isInUse) {
      const idle = Math.max(0, now - this.usedAt) / 1000;
      if (this.line.send({ type: "Report", game, idle })) this.told = { summary, at: now };
    }
    if (this.news && now >= this.pictureDue && !document.hidden) void this.sendPicture();
  }

  private async sendPicture(): Promise<void> {
    this.pictureDue = Date.now() + PICTURE_MS;
    const picture = await this.game?.picture();
    if (!picture?.length || picture.length > LARGEST_PICTURE) return;
    const jpeg = btoa(Array.from(picture, (byte) => String.fromCharCode(byte)).join(""));
    this.line.send({ type: "Picture", jpeg });
  }
}
