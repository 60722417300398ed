// Panels that tell the player something while play goes on: a problem, the readout and notices.

import { element } from "../../dom";
import type { Problem } from "../../protocol";
import { setText } from "../elements";
import "./messages.css";

const MOST_NOTICES = 3;
const NOTICE_SECONDS = 3;
const READING_SPEED = 25; // Letters a second: a longer notice stays longer.
const LONGEST_NOTICE = 10;
const READOUT_SECONDS = 0.25;

export class Messages {
  private readonly problem = element("div", "hud-problems");
  private readonly readout = element("div", "hud-panel hud-readout");
  private readonly notices = element("div", "hud-notices");
  readonly element = element("div", "hud-messages", this.problem, this.readout, this.notices);
  private counted = { frames: 0, since: 0 };

  constructor(private readonly onProblemClick: (problem: Problem) => void) {
    this.readout.hidden = true;
    this.problem.setAttribute("role", "alert");
    this.notices.setAttribute("role", "status");
  }

  showProblems([problem, ...others]: Problem[]): void {
    if (!problem) return this.problem.replaceChildren();
    const line = problem.line === null ? "" : `, line ${problem.line}`;
    const panel = element(
      "button",
      "hud-problem",
      element("strong", "", problem.file + line),
      element("code", "", problem.lineText.trim()),
      element("span", "", problem.message),
      element("span", "advice", problem.hint),
      others.length > 0 && element("small", "", `and ${others.length} more`),
    );
    panel.title = "Show this in the code";
    panel.addEventListener("click", () => this.onProblemClick(problem));
    this.problem.replaceChildren(panel);
  }

  /** Saying the same thing again renews its notice. */
  notice(text: string): void {
    if (!text.trim()) return;
    const others = [...this.notices.children].filter((other) => other.textContent !== text);
    const notice = element("div", "hud-notice", text);
    this.notices.replaceChildren(...others.slice(1 - MOST_NOTICES), notice);
    const seconds = Math.min(LONGEST_NOTICE, NOTICE_SECONDS + text.length / READING_SPEED);
    setTimeout(() => notice.remove(), seconds * 1000);
  }

  toggleReadout(): void {
    this.readout.hidden = !this.readout.hidden;
  }

  /** Call this for every frame, so that it can count them. */
  showReadout(text: string): void {
    const now = performance.now() / 1000;
    const seconds = now - this.counted.since;
    this.counted.frames += 1;
    if (seconds < READOUT_SECONDS) return;
    setText(this.readout, `${text}\n${Math.round(this.counted.frames / seconds)} frames a second`);
    this.counted = { frames: 0, since: now };
  }
}
