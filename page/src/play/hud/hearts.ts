// Rows of hearts, above the hotbar.

import { element, svg } from "../../dom";
import type { Hud } from "../../protocol";
import "./hearts.css";

const OUTLINE =
  "M12 21C5 16 1.5 12.5 1.5 8A5.5 5.5 0 0 1 12 5.5A5.5 5.5 0 0 1 22.5 8C22.5 12.5 19 16 12 21Z";
const SHINE = "M5 8A2.3 2.3 0 0 1 7.3 5.7";
const BEAT = { scale: [1, 1.45, 1] };
const BEAT_MILLISECONDS = 280;

export class Hearts {
  readonly element = element("div", "hud-hearts");
  private shown: Hud["hearts"] = [];

  /** A heart that has just filled or emptied beats once. */
  show(rows: Hud["hearts"]): void {
    const made = rows.map(({ full, most }, index) => {
      const before = this.shown[index]?.full ?? full;
      const hearts = Array.from({ length: most }, (_, place) => {
        const drawn = heart(fillOf(place, full));
        if (fillOf(place, full) !== fillOf(place, before)) drawn.animate(BEAT, BEAT_MILLISECONDS);
        return drawn;
      });
      const row = element("div", "hud-heart-row", ...hearts);
      row.setAttribute("role", "img");
      row.setAttribute("aria-label", `${full} of ${most} hearts`);
      return row;
    });
    this.element.replaceChildren(...made);
    this.element.style.setProperty(
      "--longest",
      String(Math.max(1, ...rows.map((row) => row.most))),
    );
    this.shown = rows;
  }
}

function fillOf(place: number, full: number): string {
  return full >= place + 1 ? "full" : full > place ? "half" : "empty";
}

function heart(fill: string): SVGElement {
  const drawn = svg("svg", { class: `hud-heart ${fill}`, viewBox: "0 0 24 23" });
  drawn.append(
    svg("path", { class: "hollow", d: OUTLINE }),
    svg("path", { class: "red", d: OUTLINE }),
    svg("path", { class: "shine", d: SHINE }),
  );
  return drawn;
}
