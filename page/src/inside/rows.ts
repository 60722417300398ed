// A list that changes several times a second, under a heading.

import { button, element } from "../dom";
import { setText } from "../play/elements";
import type { CodeLine, RuleNote } from "../protocol";

export interface Row {
  name: string;
  /** Small words after the name. */
  detail?: string;
  text?: string;
  lit?: boolean;
  state?: RuleNote["state"];
  /** Pressing the row goes here. */
  line?: CodeLine | null;
}

const PARTS = ["name", "detail", "text"] as const;

export class Rows {
  private readonly heading = element("h3");
  private readonly list = element("div", "inside-rows");
  readonly element: HTMLElement;
  private rows: Row[] = [];

  constructor(
    className: string,
    private readonly goTo: (line: CodeLine) => void,
  ) {
    this.element = element("div", `inside-list ${className}`, this.heading, this.list);
  }

  /** Each row is changed where it stands, so that it keeps the keyboard, or a press on it. */
  show(heading: string, rows: Row[]): void {
    const { list } = this;
    setText(this.heading, heading);
    while (list.children.length > rows.length) list.lastElementChild?.remove();
    for (const [index, row] of rows.entries()) {
      let shown = list.children[index];
      if (!shown) list.append((shown = this.newRow(row, index)));
      if (shown.matches("button") !== !!row.line) {
        shown.replaceWith((shown = this.newRow(row, index)));
      }
      PARTS.forEach((part, place) =>
        setText(shown.children[place] as HTMLElement, row[part] ?? ""),
      );
      shown.classList.toggle("is-lit", row.lit === true);
      if (row.state && row.state !== shown.getAttribute("data-state")) {
        shown.setAttribute("data-state", row.state);
      }
    }
    this.rows = rows;
  }

  private newRow(row: Row, index: number): HTMLElement {
    const go = () => {
      const line = this.rows[index]?.line;
      if (line) this.goTo(line);
    };
    const made = row.line ? button("", go, "inside-row") : element("div", "inside-row");
    made.append(...PARTS.map((part) => element("span", `inside-${part}`)));
    return made;
  }
}
