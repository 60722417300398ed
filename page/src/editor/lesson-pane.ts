// A lesson, one step at a time, above the code that it changes.

import type { LessonStep } from "../catalogue";
import { button, element } from "../dom";
import type { Mark } from "../protocol";
import { LessonProgress } from "./lesson-progress";
import { lessonNode } from "./lesson-text";
import "./lesson.css";

export interface Lesson {
  steps: LessonStep[];
  /** The one to show. The first is 1. */
  step: number;
  /** From the last visit, until the game has been marked again. */
  marks: Mark[];
  onTurn(step: number): void;
}

export class LessonPane {
  readonly root = element("section", "lesson");
  readonly toggle = button(
    "Lesson",
    () => this.setOpen(this.root.hidden !== false),
    "lesson-toggle",
  );
  private readonly page = element("article", "lesson-page");
  private readonly chooser = element("select");
  private readonly back = button("Back", () => this.turnTo(this.step - 1));
  private readonly next = button("Next", () => this.turnTo(this.step + 1), "lesson-next");
  private readonly progress = new LessonProgress();
  private step = 0;
  private marks: Mark[];

  constructor(private readonly lesson: Lesson) {
    this.root.ariaLabel = "Lesson";
    this.toggle.ariaLabel = "Lesson";
    this.marks = lesson.marks;
    this.page.tabIndex = 0;
    this.chooser.ariaLabel = "Step";
    this.chooser.append(...lesson.steps.map(({ title }) => new Option(title, title)));
    this.chooser.addEventListener("change", () => this.turnTo(this.chooser.selectedIndex));
    this.root.append(element("header", "", this.back, this.chooser, this.next));
    this.root.append(this.progress.root, this.page);
    this.show(lesson.step - 1);
    this.setOpen(true);
  }

  showMarks(marks: Mark[]): void {
    this.marks = marks;
    // The marks that were kept may be for an older version of the lesson.
    const byPage = this.lesson.steps.map(({ check: title }, index) => {
      if (title === undefined) return undefined;
      const mark = marks.find((each) => each.title === title) ?? { title, done: false, nudge: "" };
      const option = this.chooser.options[index]!;
      option.text = mark.done ? `✓ ${option.value}` : option.value;
      return mark;
    });
    const steps = byPage.filter((mark) => mark !== undefined);
    this.progress.show(steps, byPage[this.step]);
    this.toggle.classList.toggle("is-near", !!byPage[this.step]?.nudge);
    this.toggle.dataset.done = `${steps.filter(({ done }) => done).length}/${steps.length}`;
  }

  /** With no room for both, lesson.css lays the lesson over the code. */
  uncoverCode(): void {
    if (getComputedStyle(this.root).position === "absolute") this.setOpen(false);
  }

  /** Letters never go into code that cannot be seen, even when a keyboard takes half the room. */
  stayOff(code: HTMLElement): void {
    const makeWay = () => code.contains(document.activeElement) && this.uncoverCode();
    code.addEventListener("focusin", makeWay);
    new ResizeObserver(makeWay).observe(code);
    this.toggle.addEventListener("click", () => this.page.focus());
  }

  private setOpen(open: boolean): void {
    this.root.hidden = !open;
    this.toggle.ariaPressed = String(open);
  }

  private turnTo(wanted: number): void {
    const pressed = document.activeElement;
    this.show(wanted);
    this.lesson.onTurn(this.step + 1);
    if (pressed?.matches(":disabled")) this.chooser.focus(); // Or the keyboard would lose its place.
  }

  private show(wanted: number): void {
    const { steps } = this.lesson;
    this.step = steps[wanted] ? wanted : 0;
    this.chooser.selectedIndex = this.step;
    this.back.disabled = this.step === 0;
    this.next.disabled = this.step === steps.length - 1;
    this.page.replaceChildren(...(steps[this.step]?.body ?? []).map((node) => lessonNode(node)));
    this.page.scrollTop = 0;
    this.showMarks(this.marks);
  }
}
