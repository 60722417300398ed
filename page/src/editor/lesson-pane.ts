// A lesson, one step at a time, above the code that it changes.

import type { LessonStep } from "../catalogue";
import { button, element } from "../dom";
import { lessonNode } from "./lesson-text";
import { recall, remember } from "./tools";
import "./lesson.css";

export class LessonPane {
  readonly root = element("section", "lesson");
  readonly toggle = button("Lesson", () => this.setOpen(this.root.hidden !== false));
  private readonly page = element("article", "lesson-page");
  private readonly chooser = element("select");
  private readonly back = button("Back", () => this.turnTo(this.step - 1));
  private readonly next = button("Next", () => this.turnTo(this.step + 1), "lesson-next");
  private step = 0;

  constructor(
    private readonly name: string,
    private readonly steps: LessonStep[],
  ) {
    this.root.ariaLabel = "Lesson";
    this.page.tabIndex = 0;
    this.chooser.ariaLabel = "Step";
    this.chooser.append(...steps.map(({ title }) => element("option", "", title)));
    this.chooser.addEventListener("change", () => this.turnTo(this.chooser.selectedIndex));
    this.root.append(element("header", "", this.back, this.chooser, this.next), this.page);
    this.turnTo(recall(`step.${name}`));
    this.setOpen(true);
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
    this.step = this.steps[wanted] ? wanted : 0;
    remember(`step.${this.name}`, this.step);
    this.chooser.selectedIndex = this.step;
    this.back.disabled = this.step === 0;
    this.next.disabled = this.step === this.steps.length - 1;
    this.page.replaceChildren(...(this.steps[this.step]?.body ?? []).map(lessonNode));
    this.page.scrollTop = 0;
  }
}
