// The open game, written to the database as it changes.
//
// Looking at a game writes nothing, and walking about writes only the save. Typing or building is
// work. If another tab has stored work first, this tab's work becomes a copy: that needs no lock,
// so it holds over plain HTTP and after a crash too.

import type { Game, GameChanges } from "../protocol";
import { changedGame, gameChanges, sameFiles } from "./changes";
import {
  describeGame,
  type GameRecord,
  listGames,
  moveGame,
  type Notes,
  readRecord,
  type Stored,
  UNWORKED,
  writeGame,
} from "./database";
import { isFull } from "./kept-python";
import { randomName, unusedTitle } from "./names";
import { gameId, type Pupil } from "./pupils";

const RETRY_MS = 5000;

export type Trouble = "full" | "blocked";

export interface KeepingEvents {
  /** A write has begun or ended: see `safe` and `trouble`. */
  onState(): void;
  /** The game has gone on under a new id and title. */
  onCopied(): void;
}

export const newGameName = (): string => `my-${randomName()}`;

export async function titleFor(pupil: Pupil, wanted: string): Promise<string> {
  return unusedTitle(wanted, await listGames(pupil).catch(() => []));
}

/** A new id and title, for when there are two versions of a game. */
export async function copyOf(pupil: Pupil, { title }: GameRecord) {
  const wanted = `${title.replace(/ \(copy\).*$/, "")} (copy)`;
  return { id: gameId(pupil, newGameName()), title: await titleFor(pupil, wanted) };
}

export class KeptGame {
  trouble: Trouble | null = null;
  events: KeepingEvents | null = null;
  private touched = false;
  /** How many pieces of work this tab has done, and how many of them are written. */
  private work = { done: 0, written: 0 };
  private writing: Promise<void> | null = null;
  private hasNews = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `stored` is the game as the database has it, or null if it is not there. */
  private constructor(
    public pupil: Pupil,
    public record: GameRecord,
    public game: Game,
    private stored: Game | null,
  ) {}

  static resume(pupil: Pupil, { record, game }: Stored): KeptGame {
    return new KeptGame(pupil, record, game, game);
  }

  /** `name` is for its address. Its title gains a number if the pupil has another like it. */
  static async begin(
    pupil: Pupil,
    name: string,
    game: Game,
    about: Pick<GameRecord, "title"> & Partial<GameRecord>,
  ): Promise<KeptGame> {
    const blank = { original: null, revision: UNWORKED, changed: 0, picture: null };
    const own = { id: gameId(pupil, name), title: await titleFor(pupil, about.title) };
    return new KeptGame(pupil, { ...blank, ...about, ...own, script: game.script }, game, null);
  }

  get isStored(): boolean {
    return this.stored !== null;
  }

  get hasWorked(): boolean {
    return this.work.done > 0;
  }

  /** Whether closing the tab now would lose no work. */
  get safe(): boolean {
    return this.work.written === this.work.done;
  }

  /** The pupil has begun to play, and is not only looking. */
  touch(): void {
    this.touched = true;
  }

  /** Take what the running game has changed. */
  change(changes: GameChanges): void {
    this.game = changedGame(this.game, changes);
    if (this.touched && (changes.files || changes.progress || changes.written)) this.countAsWork();
    else void this.write();
  }

  setFiles(files: Game["files"]): void {
    if (sameFiles(files, this.game.files)) return;
    this.game = { ...this.game, files: { ...files } };
    this.countAsWork();
  }

  countAsWork(): void {
    this.touch();
    this.work.done++;
    void this.write();
  }

  /** These are only a help, so a failure is left for the next write to report. */
  async describe(notes: Notes): Promise<void> {
    Object.assign(this.record, notes);
    if (!this.touched) return;
    await this.write();
    await describeGame(this.record.id, notes).catch(() => undefined);
  }

  /** Whether another tab has stored work that this one does not have. */
  async isBehind(): Promise<boolean> {
    await this.writing;
    const newest = await readRecord(this.record.id).catch(() => undefined);
    return !!newest && newest.revision !== this.record.revision;
  }

  /** Store whatever is not stored yet. It never rejects: see `trouble`. */
  async write(): Promise<void> {
    if (!this.touched) return;
    this.hasNews = true;
    this.writing ??= this.catchUp();
    this.events?.onState();
    return this.writing;
  }

  /** Go on under another id, and leave this one free. No write comes between the two. */
  async moveTo(to: Partial<GameRecord> & { id: string }): Promise<void> {
    while (this.writing) await this.writing;
    const moving = moveGame(this.record.id, to).then(() => {
      Object.assign(this.record, to);
      this.events?.onCopied();
    });
    this.writing = moving.catch(() => undefined).then(() => this.catchUp());
    await Promise.all([moving, this.writing]);
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (this.hasNews) {
        this.hasNews = false;
        while (!(await this.writeOnce()) && !this.safe) await this.becomeCopy();
      }
      this.trouble = null;
    } catch (error) {
      this.trouble = isFull(error) ? "full" : "blocked";
      this.retry = setTimeout(() => void this.write(), RETRY_MS);
    }
    this.writing = null;
    this.events?.onState();
  }

  /** False if another tab has come first. */
  private async writeOnce(): Promise<boolean> {
    const { record, stored, work } = this;
    const { done } = work;
    const unplayed = stored ?? { ...this.game, history: {} };
    const game = this.hasWorked ? this.game : { ...unplayed, save: this.game.save };
    const changes = gameChanges(stored, game);
    const parts = Object.keys({ ...changes.files, ...changes.history, ...changes.written });
    const isRevised = this.hasWorked && (!this.safe || parts.length > 0);
    if (isRevised || changes.save || !stored) {
      const revised = isRevised && { revision: randomName(), original: record.original };
      const stamp = { ...revised, changed: Date.now() };
      if (!(await writeGame(record, stamp, changes, { whole: !stored }))) return false;
      Object.assign(record, stamp);
    }
    this.stored = game;
    work.written = done;
    return true;
  }

  private async becomeCopy(): Promise<void> {
    const copy = await copyOf(this.pupil, this.record);
    Object.assign(this.record, copy, { revision: UNWORKED, copied: undefined });
    this.stored = null;
    this.events?.onCopied();
  }
}
