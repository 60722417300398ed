// One Python in its sandbox, from the page's side: ask it, and notice when it is lost.

import type { Bytes, GameChanges } from "../protocol";
import { report } from "./answers";
import { startSandbox, type Sandbox } from "./sandbox";
import * as is from "./shapes";
import { readable } from "./webkit";
import { fromPacket, toPacket, type Part, type SitePart } from "./wire";

const START_SECONDS = 180;
export const LOAD_SECONDS = 12;

/** Python has hung or crashed, and will answer nothing more. */
export class Lost extends Error {
  constructor(readonly fate: "froze" | "crashed") {
    super(`Python ${fate}. Reload the page to try again. Your game is safe.`);
  }
}

export class Python {
  onChange: (changes: GameChanges) => void = () => {};
  private readonly sandbox: Sandbox;
  private lost?: Lost;
  /** Whether Python has said that its answer waits on a load. Saying so twice gains nothing. */
  private isLoading = false;
  private waiting?: { resolve(answer: unknown): void; reject(why: Error): void };

  /** `code` is the worker's script. The sandbox is made while that is still on its way. */
  constructor(code: Promise<Bytes>) {
    this.sandbox = startSandbox(code, (words) => this.crash(words));
    this.sandbox.port.onmessage = ({ data }) => this.hear(data);
  }

  /**
   * A Python that is given no snapshot gives one. It is the worker's first answer, and no scene can
   * be sent before that.
   */
  async start(parts: Record<SitePart, Promise<Bytes>> | Record<Part, Blob>): Promise<Bytes | null> {
    const handing = Object.entries(parts).map(async ([name, content]) => {
      const given = await (content instanceof Blob ? readable(content) : content);
      this.sandbox.port.postMessage([name, given]);
    });
    await Promise.all(handing);
    return is.nullable(is.bytes)(await this.answer(START_SECONDS));
  }

  /** Call a method of blockyard/worker/host.py, one at a time, and wait at most `seconds`. */
  async ask<T>(method: string, values: unknown[], shape: is.Shape<T>, seconds: number): Promise<T> {
    this.sandbox.port.postMessage(toPacket([method, values]));
    const answer = await this.answer(seconds);
    try {
      return shape(answer);
    } catch (error) {
      throw this.crash(String(error));
    }
  }

  stop(fate: Lost["fate"] = "crashed"): Lost {
    this.lost ??= new Lost(fate);
    this.sandbox.remove();
    this.waiting?.reject(this.lost);
    return this.lost;
  }

  private async answer(seconds: number): Promise<unknown> {
    if (this.lost) throw this.lost;
    // Beats are counted, not time, because a closed lid stops Python and the beats alike.
    let beats = 0;
    this.isLoading = false;
    const allowed = () => seconds + (this.isLoading ? LOAD_SECONDS : 0);
    const watchdog = setInterval(() => ++beats >= allowed() && this.stop("froze"), 1000);
    try {
      return await new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
    } finally {
      clearInterval(watchdog);
    }
  }

  private hear(packet: unknown): void {
    let heard;
    try {
      heard = report(fromPacket(packet));
    } catch (error) {
      heard = { crash: String(error) };
    }
    if (heard.crash !== undefined) this.crash(heard.crash);
    else if (heard.changes) this.onChange(heard.changes);
    else if (heard.loading) this.isLoading = true;
    else if (heard.refusal !== undefined) this.waiting?.reject(new Error(heard.refusal));
    else this.waiting?.resolve(heard.answer);
  }

  private crash(details: string): Lost {
    console.warn(details);
    return this.stop("crashed");
  }
}
