// One Python in its sandbox, from the page's side: start it, ask it, and notice when it is lost.

import { loadFile } from "../files";
import type { Bytes, GameChanges } from "../protocol";
import { report } from "./answers";
import { safeOnIos } from "./ios";
import { startSandbox, type Sandbox } from "./sandbox";
import type { Shape } from "./shapes";
import { fromPacket, toPacket, type Order } from "./wire";

/** Each file, with roughly its share of the download. */
const SHARES = {
  "worker.js": 0,
  "pyodide/pyodide-lock.json": 0,
  "pyodide/pyodide.asm.js": 0.05,
  "pyodide/pyodide.asm.wasm": 0.35,
  "pyodide/python_stdlib.zip": 0.25,
  "python.zip": 0.35,
};
const DOWNLOADED = 0.6; // How far the progress bar has got by then.
const BOOTED = 0.8;
const START_SECONDS = 180;
export const LOAD_SECONDS = 12;

export type OnProgress = (fraction: number, words: string) => void;
type FileName = keyof typeof SHARES;

/** Python has hung or crashed, and will answer nothing more. */
export class Lost extends Error {
  constructor(readonly fate: "froze" | "crashed") {
    super(`Python ${fate}. Reload the page to try again. Your game is safe.`);
  }
}

/** Kept, so that Python can be replaced when the network has gone. */
const downloaded = new Map<FileName, Bytes>();

export class Python {
  private sandbox?: Sandbox;
  private lost?: Lost;
  /** Whether Python has said that its answer waits on a load. Saying so twice gains nothing. */
  private isLoading = false;
  private waiting?: { resolve(answer: unknown): void; reject(why: Error): void };

  constructor(private readonly onChange: (changes: GameChanges) => void = () => {}) {}

  async start(onProgress: OnProgress = () => {}): Promise<void> {
    const get = downloader((share) => {
      if (this.lost) return; // One file has failed, and the others must not hide that.
      onProgress(share * DOWNLOADED, share < 0.999 ? "Fetching Python" : "Starting Python");
    });
    const boot = async () => {
      const [code, lock, module, wasm, library] = await Promise.all([
        get("worker.js"),
        get("pyodide/pyodide-lock.json"),
        get("pyodide/pyodide.asm.js").then(safeOnIos),
        get("pyodide/pyodide.asm.wasm"),
        get("pyodide/python_stdlib.zip"),
      ]);
      if (this.lost) throw this.lost;
      this.sandbox = startSandbox(code, (words) => this.crash(words));
      this.sandbox.port.onmessage = ({ data }) => this.hear(data);
      await this.order({ kind: "boot", lock, module, wasm, library }, START_SECONDS);
    };
    try {
      const [zip] = await Promise.all([get("python.zip"), boot()]);
      onProgress(BOOTED, "Starting Blockyard");
      await this.order({ kind: "install", zip }, START_SECONDS);
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  /** Call a method of blockyard/worker/host.py, one at a time, and wait at most `seconds`. */
  async ask<T>(method: string, values: unknown[], shape: Shape<T>, seconds: number): Promise<T> {
    const answer = await this.order({ kind: "ask", packet: toPacket([method, values]) }, seconds);
    try {
      return shape(answer);
    } catch (error) {
      throw this.crash(String(error));
    }
  }

  stop(fate: Lost["fate"] = "crashed"): Lost {
    this.lost ??= new Lost(fate);
    this.sandbox?.remove();
    this.waiting?.reject(this.lost);
    return this.lost;
  }

  private async order(order: Order, seconds: number): Promise<unknown> {
    if (this.lost) throw this.lost;
    // Beats are counted, not time, because a closed lid stops Python and the beats alike.
    let beats = 0;
    this.isLoading = false;
    const allowed = () => seconds + (this.isLoading ? LOAD_SECONDS : 0);
    const watchdog = setInterval(() => ++beats >= allowed() && this.stop("froze"), 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting = { resolve, reject };
        this.sandbox?.port.postMessage(order);
      });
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

function downloader(onProgress: (share: number) => void): (name: FileName) => Promise<Bytes> {
  const arrived = new Map<FileName, number>();
  return async (name) => {
    const note = (fraction: number) => {
      arrived.set(name, fraction * SHARES[name]);
      onProgress([...arrived.values()].reduce((sum, share) => sum + share));
    };
    const content = downloaded.get(name) ?? (await loadFile(name, note));
    downloaded.set(name, content);
    note(1);
    return content;
  };
}
