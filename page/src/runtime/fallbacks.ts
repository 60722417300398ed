// Which version of the code a new Python should play, when the old one has been lost.

import type { Game, Problem } from "../protocol";
import type { Lost } from "./python";

type Files = Game["files"];

const MOST_VERSIONS = 3;
const TRUSTED_AFTER = 5; // Seconds of play.

const HINT =
  "Look at what you changed last. Is there a sum or a list that never ends, or something that " +
  "keeps calling itself? Put it right, then press Run.";

export class Fallbacks {
  /** Those that loaded, oldest first. The last is playing. */
  private versions: { files: Files; seconds: number; failed: boolean }[] = [];

  /** Null if nothing is safe to play. */
  get best(): Files | null {
    return this.versions.at(-1)?.files ?? null;
  }

  loaded(files: Files): void {
    this.versions = [...this.versions, { files, seconds: 0, failed: false }].slice(-MOST_VERSIONS);
  }

  played(seconds: number): void {
    const playing = this.versions.at(-1);
    if (playing) playing.seconds += seconds;
  }

  /** The code that was playing gets a second chance, unless it is new and there is older code. */
  failedInPlay(): void {
    const playing = this.versions.at(-1);
    if (!playing) return;
    const isNew = playing.seconds < TRUSTED_AFTER;
    if (isNew && (playing.failed || this.versions.length > 1)) this.versions.pop();
    else Object.assign(playing, { seconds: 0, failed: true });
  }

  forget(): void {
    this.versions = [];
  }

  /** What to tell the pupil, whose own code is `game.files`. */
  explain({ fate }: Lost, game: Game): Problem {
    const outcome = !this.best
      ? "stopped"
      : this.best === game.files
        ? "started again"
        : "started again with the last code that worked";
    const message = `The game ${fate}, so it was ${outcome}. Your code and builds are safe.`;
    return { file: game.script, line: null, message, hint: HINT, lineText: "" };
  }
}
