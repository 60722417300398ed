// The one way to get a Python: from what this browser has kept, or else from the site's files.

import { loadFile, pathOf } from "../files";
import type { Bytes } from "../protocol";
import { findPython, keepPython } from "../store/kept-python";
import { LOAD_SECONDS, Python } from "./python";
import { sealed } from "./seal";
import * as is from "./shapes";
import { safeOnIos } from "./webkit";
import type { Part } from "./wire";

/** Each file, with roughly its share of the download. */
const SHARES = {
  "worker.js": 0,
  "pyodide/pyodide-lock.json": 0,
  "pyodide/pyodide.asm.js": 0.05,
  "pyodide/pyodide.asm.wasm": 0.35,
  "pyodide/python_stdlib.zip": 0.25,
  "python.zip": 0.35,
};
const DOWNLOADED = 0.7; // How far the progress bar has got by then.
/** Each path has a digest of its file, so together they name all that a snapshot is made from. */
const BUILD = Object.keys(SHARES).map(pathOf).join(" ");

export type OnProgress = (fraction: number, words: string) => void;
type FileName = keyof typeof SHARES;

/** Kept, so that Python can be replaced when the network has gone. */
const downloaded = new Map<FileName, Bytes>();

let early: Start | null = null;

/** Have a Python ready for whoever next wants one. If it fails first, they start another. */
export function startPythonEarly(): void {
  early = new Start();
  early.python.catch(() => (early = null));
}

/** Nobody wants the early Python yet, so it has time to get quicker. */
export function rehearse(): void {
  const start = early;
  if (!start) return;
  start.python = start.python.then(async (python) => {
    if (early === start) await python.ask("rehearse", [], is.nothing, LOAD_SECONDS);
    return python;
  });
  start.python.catch(() => (early = null));
}

/** A Python that has run no scene, and that nobody else is ever given. */
export function startPython(onProgress: OnProgress = () => {}): Promise<Python> {
  const start = early ?? new Start();
  early = null;
  start.follow(onProgress);
  return start.python;
}

class Start {
  python: Promise<Python>;
  private readonly arrived = new Map<FileName, number>();
  private onProgress: OnProgress = () => {};

  constructor() {
    // Once one file has failed, the progress of the others must not hide that.
    this.python = this.start().finally(() => this.follow(() => {}));
  }

  follow(onProgress: OnProgress): void {
    this.onProgress = onProgress;
    this.report();
  }

  private async start(): Promise<Python> {
    const code = this.get("worker.js");
    let python = new Python(code);
    try {
      const [kept] = await Promise.all([findPython(BUILD), code]);
      if (kept) {
        try {
          await python.start(kept);
          return python;
        } catch {
          python.stop(); // What was kept is damaged, and the start below replaces it.
          python = new Python(code);
        }
      }
      await this.startAfresh(python);
      return python;
    } catch (error) {
      python.stop();
      throw error;
    }
  }

  private async startAfresh(python: Python): Promise<void> {
    const files = {
      script: this.get("pyodide/pyodide.asm.js").then(safeOnIos),
      lock: this.get("pyodide/pyodide-lock.json"),
      wasm: this.get("pyodide/pyodide.asm.wasm"),
      stdlib: this.get("pyodide/python_stdlib.zip"),
      packages: this.get("python.zip"),
    };
    const snapshot = await python.start(files);
    if (snapshot) void keep({ ...files, snapshot });
  }

  private async get(name: FileName): Promise<Bytes> {
    const note = (fraction: number) => {
      this.arrived.set(name, fraction * SHARES[name]);
      this.report();
    };
    const content = downloaded.get(name) ?? (await loadFile(name, note));
    downloaded.set(name, content);
    note(1);
    return content;
  }

  private report(): void {
    const share = [...this.arrived.values()].reduce((sum, each) => sum + each, 0);
    const isFetching = share > 0 && share < 0.999;
    this.onProgress(share * DOWNLOADED, isFetching ? "Fetching Python" : "Starting Python");
  }
}

/** One part at a time, so that the page is never held up for long. */
async function keep(parts: Record<Part, Bytes | Promise<Bytes>>): Promise<void> {
  const kept = [];
  for (const [name, bytes] of Object.entries(parts)) {
    await new Promise((resolve) => setTimeout(resolve));
    kept.push([name, sealed(await bytes)]);
  }
  await keepPython(BUILD, Object.fromEntries(kept));
}
