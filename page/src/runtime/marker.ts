// Marks a lesson's game in a second Python, so that the one that is playing never waits for it.

import type { Entry } from "../catalogue";
import type { Game, Mark } from "../protocol";
import { sameFiles } from "../store/changes";
import * as answers from "./answers";
import { decodeFiles } from "./decoding";
import type { Python } from "./python";
import { startPython } from "./starting";

/** Python gives up by itself well before this. */
const MARK_SECONDS = 150;

type Files = Game["files"];

export class Marker {
  private python: Python | null = null;
  /** The newest code that has loaded. Any before it that is still waiting is skipped. */
  private wanted: Files | null = null;
  private queue = Promise.resolve();

  constructor(
    private readonly lesson: Entry,
    private readonly onMarks: (marks: Mark[]) => void,
    private readonly onBusy: (isBusy: boolean) => void,
  ) {}

  mark(script: string, files: Files): void {
    if (this.wanted && sameFiles(files, this.wanted)) return;
    this.wanted = files;
    this.queue = this.queue.then(async () => {
      if (this.wanted !== files) return;
      this.onBusy(true);
      try {
        this.onMarks(await this.ask(script, files));
      } catch (error) {
        console.warn(error); // The last ticks stand, and the next Run tries a new Python.
        this.python?.stop();
        this.python = null;
        if (this.wanted === files) this.wanted = null;
      }
      this.onBusy(false);
    });
  }

  private async ask(script: string, files: Files): Promise<Mark[]> {
    const { name, code, checks, lesson: pages = [] } = this.lesson;
    const isStarter = new TextDecoder().decode(files[script]) === code;
    if (isStarter) {
      // No step is done yet, so a pupil who is only looking is spared the second Python.
      return pages.flatMap(({ check }) => (check ? { title: check, done: false, nudge: "" } : []));
    }
    this.python ??= await startPython();
    await decodeFiles(this.python, [files]);
    const lesson = { name, script: this.lesson.script, code, checks };
    return this.python.ask("mark", [{ script, files }, lesson], answers.marks, MARK_SECONDS);
  }
}
