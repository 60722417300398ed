// The scene's bars, each a coloured strip under its words.

import { element } from "../../dom";
import type { Hud } from "../../protocol";
import { cssColor, setText } from "../elements";
import "./bars.css";

export class Bars {
  readonly element = element("div", "hud-bars");
  private readonly rows: HTMLElement[] = [];

  /** A bar's element is kept, so that its strip slides to a new length. */
  show(bars: Hud["bars"]): void {
    for (const row of this.rows.splice(bars.length)) row.remove();
    for (const [index, { full, text, color }] of bars.entries()) {
      const row = (this.rows[index] ??= this.element.appendChild(element("div", "hud-bar")));
      row.setAttribute("role", "meter");
      row.setAttribute("aria-label", text || "Bar");
      row.setAttribute("aria-valuenow", String(Math.round(full * 100)));
      row.style.setProperty("--full", String(full));
      row.style.setProperty("--chosen", cssColor(color));
      setText(row, text);
    }
  }
}
