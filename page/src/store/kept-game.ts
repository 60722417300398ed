// The open game, written to the database as it changes. If another tab wrote first, this tab's
// game becomes a copy: that needs no lock, so it holds over plain HTTP and after a crash too.

import type { Bytes, Game, GameChanges } from "../protocol";
import { changedGame, gameChanges } from "./changes";
import { describeGame, listGames, writeGame, type GameRecord, type Stored } from "./database";

const RETRY_MS = 5000;

export type Trouble = "full" | "blocked";

export interface KeepingEvents {
  /** A write has begun or ended: see `safe` and `trouble`. */
  onState(): void;
  /** The game has gone on under a new id and title. */
  onCopied(): void;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export function newId(): string {
  return `my-${randomName()}`;
}

/** "Castle", or "Castle 2" if that is taken. */
export async function unusedTitle(wanted: string): Promise<string> {
  const taken = new Set((await listGames().catch(() => [])).map((record) => record.title));
  let title = wanted;
  for (let number = 2; taken.has(title); number++) title = `${wanted} ${number}`;
  return title;
}

export class KeptGame {
  trouble: Trouble | null = null;
  events: KeepingEvents | null = null;
  private writing: Promise<void> | null = null;
  private retry = 0;

  /** `stored` is the game as the database has it, or null if it is not there. */
  private constructor(
    public record: GameRecord,
    public game: Game,
    private stored: Game | null,
  ) {}

  static resume({ record, game }: Stored): KeptGame {
    return new KeptGame(record, game, game);
  }

  static begin(
    id: string,
    title: string,
    game: Game,
    original: GameRecord["original"] = null,
  ): KeptGame {
    const notes = { revision: "", changed: 0, picture: null, loading: false };
    return new KeptGame({ id, title, script: game.script, original, ...notes }, game, null);
  }

  get isStored(): boolean {
    return this.stored !== null;
  }

  /** Whether closing the tab now would lose nothing. */
  get safe(): boolean {
    return !this.writing && !this.trouble;
  }

  change(changes: GameChanges): void {
    this.game = changedGame(this.game, changes);
    void this.write();
  }

  setFiles(files: Game["files"]): void {
    this.game = { ...this.game, files: { ...files } };
    void this.write();
  }

  /** These are only a help, so a failure is left for the next write to report. */
  async describe(notes: { picture?: Bytes; loading?: boolean; title?: string }): Promise<void> {
    Object.assign(this.record, notes);
    await this.writing;
    await describeGame(this.record.id, notes).catch(() => undefined);
  }

  /** Store whatever is not stored yet. It never rejects: see `trouble`. */
  write(): Promise<void> {
    if (!this.writing) {
      this.writing = this.catchUp().then(() => {
        this.writing = null;
        if (!this.trouble && this.stored !== this.game) return this.write();
        this.events?.onState();
      });
      this.events?.onState();
    }
    return this.writing;
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (!(await this.writeOnce())) await this.becomeCopy();
      this.trouble = null;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.trouble = full ? "full" : "blocked";
      this.retry = setTimeout(() => void this.write(), RETRY_MS);
    }
  }

  private async writeOnce(): Promise<boolean> {
    const { game, stored } = this;
    const changes = gameChanges(stored, game);
    const files = Object.keys({ ...changes.files, ...changes.history });
    if (changes.save || files.length > 0) {
      const stamp = { revision: randomName(), changed: Date.now() };
      const seen = stored && this.record.revision;
      if (!(await writeGame({ ...this.record, ...stamp }, seen, changes))) return false;
      Object.assign(this.record, stamp);
    }
    this.stored = game;
    return true;
  }

  private async becomeCopy(): Promise<void> {
    const title = await unusedTitle(`${this.record.title.replace(/ \(copy\).*$/, "")} (copy)`);
    Object.assign(this.record, { id: newId(), title });
    this.stored = null;
    this.events?.onCopied();
  }
}
