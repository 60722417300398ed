// Panels that tell the player something while play goes on: a problem, and notices.

import { element } from "../../dom";
import type { Problem } from "../../protocol";
import { shared } from "../../shared";
import "./messages.css";

export class Messages {
  private readonly problem = element("div", "hud-problems");
  private readonly notices = element("div", "hud-notices");
  readonly element = element("div", "hud-messages", this.problem, this.notices);

  constructor(private readonly onProblemClick: (problem: Problem) => void) {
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
    this.notices.replaceChildren(...others.slice(1 - shared.MOST_NOTICES), notice);
    const seconds = shared.NOTICE_SECONDS + text.length / shared.READING_SPEED;
    setTimeout(() => notice.remove(), Math.min(seconds, shared.LONGEST_NOTICE) * 1000);
  }
}
