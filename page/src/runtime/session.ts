// A game being played. The page holds all of it, so a Python that is lost can be replaced.

import type {
  Bytes,
  Figure,
  Frame,
  Game,
  GameChanges,
  Label,
  Moment,
  Problem,
  Session,
  Tick,
} from "../protocol";
import { changedGame } from "../store/changes";
import * as answers from "./answers";
import { decodeFiles } from "./decoding";
import { Fallbacks } from "./fallbacks";
import { LOAD_SECONDS, Lost, type Python } from "./python";
import * as is from "./shapes";
import { type OnProgress, startPython } from "./starting";

// Seconds of silence after which Python is given up. The guard stops most mistakes much sooner.
const TICK_SECONDS = 6;
const CHORE_SECONDS = 60;
const CLOSE_SECONDS = 2;
const INSTALLED = 0.95; // How far the progress bar has got by then.

export interface SessionEvents {
  onChange(changes: GameChanges): void;
  onProgress: OnProgress;
  /** These files have made a game, and it is now the one that is playing. */
  onLoad?(files: Game["files"]): void;
  /** A new Python has taken over, and its first drawing starts from nothing. */
  onRestart(playing: Game["files"] | null): void;
}

/**
 * A scene that fails is one of the first frame's problems. This rejects if Python cannot run.
 * With a `seed`, the dice that the scene throws in play are the same on every run.
 */
export async function openSession(
  game: Game,
  events: SessionEvents,
  seed?: number,
): Promise<Session> {
  const session = new WorkerSession({ ...game }, events, seed);
  await session.open();
  return session;
}

/** The game in a pack. `name` is what a refusal calls it. */
export function unpack(zip: Bytes, name = "that file"): Promise<{ game: Game; label: Label }> {
  return askOnce("unpack", [zip, name], answers.unpacked);
}

/** A pack of a game that is not being played. */
export function pack(game: Game, label: Label): Promise<Bytes> {
  return askOnce("pack", [{ ...game, history: {} }, null, label], is.bytes);
}

async function askOnce<T>(method: string, values: unknown[], shape: is.Shape<T>): Promise<T> {
  const python = await startPython();
  try {
    return await python.ask(method, values, shape, CHORE_SECONDS);
  } finally {
    python.stop();
  }
}

class WorkerSession implements Session {
  private python!: Python;
  private readonly fallbacks = new Fallbacks();
  private queue: Promise<unknown> = Promise.resolve();
  private started = false;
  private closed = false;
  private typed: Game["files"];
  /** While going back: what had been typed, and so is in the history. */
  private replaceable: Game["files"] | null = null;
  /** Why Python was replaced. It stands until the next load. */
  private loss: Problem | null = null;
  private lossShown: Problem | null = null;
  private problems: Problem[] = [];

  constructor(
    private readonly game: Game,
    private readonly events: SessionEvents,
    private readonly seed?: number,
  ) {
    this.typed = game.files;
  }

  async open(): Promise<void> {
    await this.startPython();
    try {
      await this.loading(() => this.openGame(this.game.files));
    } catch (error) {
      this.python.stop();
      throw error;
    }
    this.events.onProgress(1, "");
  }

  tick(tick: Tick): Promise<Frame> {
    this.started ||= tick.inputs.some((input) => input.kind === "start");
    return this.inTurn(async () => {
      for (let isRetry = false; ; isRetry = true) {
        try {
          const frame = await this.python.ask("tick", [tick], answers.frame, TICK_SECONDS);
          this.fallbacks.played(tick.seconds);
          return this.withLoss(frame);
        } catch (error) {
          if (this.closed) return new Promise<never>(() => {}); // Nobody is left to tell.
          if (!(error instanceof Lost) || (isRetry && !this.fallbacks.best)) throw error;
          this.fallbacks.failedInPlay();
          await this.replacePython(error);
          tick = { ...tick, seconds: 0, turn: [0, 0], inputs: [] };
        }
      }
    });
  }

  edit(files: Game["files"]): void {
    this.typed = files;
  }

  record(files: Game["files"]): Promise<void> {
    return this.chore("record", [files], is.nothing);
  }

  run(files: Game["files"]): Promise<void> {
    const copy = (this.typed = { ...files });
    return this.inTurn(() => {
      this.game.files = copy;
      return this.reload("run", [copy]);
    });
  }

  save(): Promise<void> {
    return this.chore("save", [], is.nothing, LOAD_SECONDS);
  }

  startOver(): Promise<void> {
    return this.inTurn(() => this.reload("start_over"));
  }

  moments(): Promise<Moment[]> {
    return this.chore("moments", [this.typed], answers.moments);
  }

  goBack(number: number, what: "both" | "builds" | "code"): Promise<void> {
    return this.inTurn(() => {
      this.replaceable = this.game.files = this.typed;
      const going = this.reload("go_back", [number, what, this.typed], number);
      return going.finally(() => (this.replaceable = null));
    });
  }

  illustrate(jpeg: Bytes): void {
    this.chore("illustrate", [jpeg], is.nothing, LOAD_SECONDS).catch(console.warn);
  }

  savedValues(): Promise<Record<string, string>> {
    return this.chore("saved_values", [], is.record(is.text), LOAD_SECONDS);
  }

  figure(file: string, name: string): Promise<Figure | null> {
    return this.chore("figure", [file, name], answers.figure, LOAD_SECONDS);
  }

  resetValue(name: string): Promise<void> {
    return this.inTurn(() => this.reload("reset_value", [name]));
  }

  async share(name: string | null): Promise<void> {
    const isShared = await this.inPlay("share", [name], () => true, 3 * LOAD_SECONDS);
    if (name && !isShared && !this.closed) throw new Error("The game crashed as it was shared.");
  }

  serveFriends(arrivals: (Bytes | string)[]): Promise<Bytes[] | null> {
    return this.inPlay("serve_friends", [arrivals], answers.packets, TICK_SECONDS);
  }

  async pack(screenshot: Bytes | null, label: Label): Promise<Bytes> {
    await this.save();
    const game = { ...this.game, files: this.typed, history: {} };
    return this.chore("pack", [game, screenshot, label], is.bytes);
  }

  async close(): Promise<void> {
    this.closed = true;
    const saved = this.chore("close", [], is.nothing).catch(console.warn);
    await Promise.race([saved, new Promise((done) => setTimeout(done, CLOSE_SECONDS * 1000))]);
    this.python.stop();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** If Python is lost meanwhile, the next tick finds that out and replaces it. */
  private chore<T>(method: string, values: unknown[], shape: is.Shape<T>, seconds = CHORE_SECONDS) {
    return this.inTurn(() => this.python.ask(method, values, shape, seconds));
  }

  /** A hidden page has no ticks, so this replaces a lost Python itself, and then gives null. */
  private inPlay<T>(method: string, values: unknown[], shape: is.Shape<T>, seconds: number) {
    return this.inTurn(async () => {
      try {
        return this.closed ? null : await this.python.ask(method, values, shape, seconds);
      } catch (error) {
        if (this.closed) return null;
        if (error instanceof Lost) this.fallbacks.failedInPlay();
        await this.replacePython(error);
        return null;
      }
    });
  }

  private reload(method: string, values: unknown[] = [], moment?: number): Promise<void> {
    return this.loading(async () => {
      await this.decodeFiles(this.fallbacks.best, moment);
      return this.python.ask(method, values, is.boolean, LOAD_SECONDS);
    });
  }

  /** A load may need the game's files, those of the code that is `playing`, or a `moment`'s. */
  private async decodeFiles(playing: Game["files"] | null, moment?: number): Promise<void> {
    await decodeFiles(this.python, [...new Set([this.game.files, playing ?? {}])], moment);
  }

  /** `load` runs the pupil's files, and says whether they made a game. */
  private async loading(load: () => Promise<boolean>): Promise<void> {
    try {
      if (await load()) {
        this.fallbacks.loaded(this.game.files);
        this.events.onLoad?.(this.game.files);
      }
      this.loss = null;
    } catch (error) {
      await this.replacePython(error);
    }
  }

  private async replacePython(why: unknown): Promise<void> {
    if (!(why instanceof Lost) || this.closed) throw why;
    await this.startPython();
    try {
      await this.openGame(this.fallbacks.best);
    } catch (error) {
      if (!this.fallbacks.best) throw error;
      this.fallbacks.forget();
      return this.replacePython(error);
    }
    this.loss = this.fallbacks.explain(why, this.game);
    this.events.onProgress(1, "");
    this.events.onRestart(this.fallbacks.best);
  }

  private async startPython(): Promise<void> {
    this.python = await startPython(this.events.onProgress);
    if (this.closed) throw this.python.stop();
    this.python.onChange = (changes) => this.keep(changes);
    this.events.onProgress(INSTALLED, "Building the world");
  }

  private async openGame(playing: Game["files"] | null): Promise<boolean> {
    await this.decodeFiles(playing);
    return this.python.ask(
      "open",
      [this.game, playing, this.started, this.seed],
      is.boolean,
      LOAD_SECONDS,
    );
  }

  private keep(changes: GameChanges): void {
    // Only going back may rewrite the pupil's code, and not if they have typed more meanwhile.
    if (this.replaceable !== this.typed) delete changes.files;
    Object.assign(this.game, changedGame(this.game, changes));
    if (changes.files) this.typed = this.game.files;
    this.events.onChange(changes);
  }

  private withLoss(frame: Frame): Frame {
    if (frame.problems || this.loss !== this.lossShown) {
      this.problems = frame.problems ?? this.problems;
      this.lossShown = this.loss;
      frame.problems = this.loss ? [this.loss, ...this.problems] : this.problems;
    }
    return frame;
  }
}
