// How far a lesson has got: a tick for each step that is done, and a nudge for one that nearly is.

import { element } from "../dom";
import type { Mark } from "../protocol";

export class LessonProgress {
  readonly root = element("div", "lesson-progress");
  private readonly ticks = element("span", "lesson-ticks");
  private readonly count = element("span", "lesson-count");
  private readonly nudge = element("p", "lesson-nudge");

  constructor() {
    this.ticks.ariaHidden = "true"; // The count and the list of steps say the same.
    this.root.role = "status";
    this.root.append(this.ticks, this.count, this.nudge);
  }

  /** There is a mark for each step. `shown` is that of the step on show, if the page is a step. */
  show(marks: Mark[], shown: Mark | undefined): void {
    const done = marks.filter((mark) => mark.done).length;
    this.root.hidden = marks.length === 0;
    this.ticks.replaceChildren(...marks.map((mark) => tick(mark, mark === shown)));
    const all = marks.length;
    setWords(this.count, done === all ? "Every step done!" : `${done} of ${all} done`);

    // A later step's nudge would only puzzle, but an earlier step may have been broken just now.
    const reached = shown ? marks.slice(0, marks.indexOf(shown)) : marks;
    const nudged = [shown, ...reached].find((mark) => mark?.nudge);
    const where = nudged === shown ? "" : `${nudged?.title}: `;
    setWords(this.nudge, nudged ? where + nudged.nudge : "");
  }
}

function tick({ title, done, nudge }: Mark, isShown: boolean): HTMLElement {
  const made = element("span", "", done ? "✓" : nudge && "!");
  made.title = title;
  made.classList.toggle("is-done", done);
  made.classList.toggle("is-near", nudge !== "");
  made.classList.toggle("is-shown", isShown);
  return made;
}

/** A screen reader reads out whatever is written here, even the same words again. */
function setWords(target: HTMLElement, words: string): void {
  if (target.textContent !== words) target.textContent = words;
}
