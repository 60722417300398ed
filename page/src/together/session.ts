// A shared world being played. The page carries packets between the socket and Python, unread.

import type { Frame, PlayedSession, Tick } from "../protocol";
import * as answers from "../runtime/answers";
import { LOAD_SECONDS, type Python } from "../runtime/python";
import { type OnProgress, startPython } from "../runtime/starting";
import * as is from "../runtime/shapes";
import type { Identity } from "../store/remembered";
import { Connection } from "./connection";

export type { Identity };

export class Refused extends Error {
  constructor(
    readonly reason: string,
    text: string,
  ) {
    super(text);
  }
}

/** If no tick has come for this long, the page is out of sight, and packets are passed on anyway. */
const UNSEEN_MS = 250;

const exchanged = is.object({
  frame: is.nullable(answers.frame),
  packets: is.list(is.bytes),
  welcome: is.nullable(is.object<Identity>({ name: is.text, password: is.text })),
  refusal: is.nullable(is.object({ reason: is.text, text: is.text })),
});

export interface SharedEvents {
  /** It comes again if the teacher changes the name. */
  onWelcome(identity: Identity): void;
  /** The host has turned this player away, or Python has been lost. Play is over. */
  onEnd(why: Error): void;
}

export class SharedSession implements PlayedSession {
  private connection: Connection | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private tickedAt = 0;
  private isPassingOn = false;
  private welcomed = "";

  private constructor(
    private readonly python: Python,
    private readonly events: SharedEvents,
  ) {}

  /** Python starts while the pupil is typing their name. */
  static async start(onProgress: OnProgress, events: SharedEvents): Promise<SharedSession> {
    return new SharedSession(await startPython(onProgress), events);
  }

  /** After a refusal, it can be called again. `friend` is whose game it is, if not the teacher's. */
  async join(socket: URL, { name, password }: Identity, friend?: string): Promise<void> {
    this.welcomed = "";
    const values = [name, password, friend ?? null];
    await this.inTurn(() => this.python.ask("join", values, is.nothing, LOAD_SECONDS));
    this.connection = new Connection(socket, () => this.passOn());
  }

  async tick(tick: Tick): Promise<Frame> {
    this.tickedAt = performance.now();
    const frame = await this.exchange(tick);
    return frame ?? new Promise<never>(() => {}); // `onEnd` has said why there is none.
  }

  async close(): Promise<void> {
    this.hangUp();
  }

  private passOn(): void {
    if (this.isPassingOn || performance.now() - this.tickedAt < UNSEEN_MS) return;
    this.isPassingOn = true;
    void this.exchange(null);
  }

  private exchange(tick: Tick | null): Promise<Frame | null> {
    return this.inTurn(async () => {
      const { connection } = this;
      this.isPassingOn = false;
      if (!connection) return null;
      try {
        const values = [connection.take(), tick];
        const answer = await this.python.ask("exchange", values, exchanged, LOAD_SECONDS);
        if (answer.refusal) throw new Refused(answer.refusal.reason, answer.refusal.text);
        connection.send(answer.packets);
        if (answer.welcome && answer.welcome.name !== this.welcomed) {
          this.welcomed = answer.welcome.name;
          this.events.onWelcome(answer.welcome);
        }
        return answer.frame;
      } catch (error) {
        this.hangUp();
        this.events.onEnd(error instanceof Error ? error : new Error(String(error)));
        return null;
      }
    });
  }

  private hangUp(): void {
    this.connection?.close();
    this.connection = null;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }
}
