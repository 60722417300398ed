// The body of the panel: what is aimed at, what was printed, the values and the rules.

import { element } from "../dom";
import type { CodeLine, Inside } from "../protocol";
import { type Row, Rows } from "./rows";

const NOTHING_AIMED_AT = "Aim at a block or a creature";
const ABOUT_KEPT = "Run leaves these as they are. To reset them, open the game's menu.";
const NEAR_THE_END = 24; // Pixels. Further up, the pupil is reading, so the lines stay still.

const valueRows = (values: Inside["kept"]): Row[] =>
  values.map(({ name, text, changed }) => ({ name, text, lit: changed }));

export class Lists {
  readonly element: HTMLElement;
  private readonly aimed: Rows;
  private readonly printed: Rows;
  private readonly kept: Rows;
  private readonly bags: Rows;
  private readonly variables: Rows;
  private readonly rules: Rows;

  constructor(goTo: (line: CodeLine) => void) {
    this.aimed = new Rows("inside-aimed", goTo);
    this.printed = new Rows("inside-printed", goTo);
    this.kept = new Rows("inside-values", goTo);
    this.kept.element.append(element("p", "inside-remark", ABOUT_KEPT));
    this.bags = new Rows("inside-values", goTo);
    this.variables = new Rows("inside-values", goTo);
    this.rules = new Rows("inside-rules", goTo);
    const values = element("div", "", this.kept.element, this.bags.element, this.variables.element);
    // The keyboard can scroll only what it can reach, and these may have no button in them.
    for (const part of [this.aimed.element, values]) part.tabIndex = 0;
    const rules = element("div", "", this.rules.element);
    values.dataset.ifEmpty = "No variables to show";
    rules.dataset.ifEmpty = "No rules yet";
    this.element = element(
      "div",
      "inside-lists",
      element("div", "inside-clues", this.aimed.element, this.printed.element),
      values,
      rules,
    );
  }

  /** `reword` brings the number of a line in some words up to date. */
  show(inside: Inside, reword: (text: string, line: CodeLine | null) => string): void {
    const { aimed } = inside;
    const best = aimed?.clues.find((clue) => clue.line);
    const clues = (aimed?.clues ?? []).map((clue) => ({
      name: reword(clue.text, clue.line),
      detail: clue === best ? "F4" : "",
      line: clue.line,
    }));
    this.aimed.show(aimed?.title ?? NOTHING_AIMED_AT, [
      ...clues,
      ...valueRows(aimed?.values ?? []),
    ]);
    this.kept.show("Kept", valueRows(inside.kept));
    this.bags.show("Bags", valueRows(inside.bags));
    this.variables.show("Variables", valueRows(inside.variables));
    this.rules.show(
      "Rules",
      inside.rules.map((rule) => ({
        ...rule,
        detail: rule.cause,
        line: rule.waitingAt ?? rule.line,
      })),
    );
    // After a mistake, it is the newest code's printing that matters, and the editor shows that.
    this.showPrinted(
      (inside.isCurrent ? inside.printed : []).map(({ text, line, times }) => ({
        name: text,
        detail: times > 1 ? `×${times}` : "",
        text: reword(`line ${line.number}`, line),
        line,
      })),
    );
  }

  private showPrinted(rows: Row[]): void {
    const box = this.printed.element;
    const isAtTheEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END;
    this.printed.show("Printed", rows);
    if (isAtTheEnd && rows.length > 0) box.scrollTop = box.scrollHeight;
  }
}
