// Mark each mistake on its line, with its explanation underneath.

import {
  Facet,
  type Line,
  type Range,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

import { element } from "../dom";
import type { Problem } from "../protocol";

export const setProblems = StateEffect.define<Problem[]>();

/** Makes the link from a mistake to the manual. */
export const topicLink = Facet.define<(topics: string[]) => HTMLElement | undefined>();

const faultyLine = Decoration.line({ class: "editor-faulty-line" });

class Explanation extends WidgetType {
  constructor(private readonly problem: Problem) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const { message, hint, topics = [] } = this.problem;
    const card = element("div", "", element("strong", "", message), hint && element("p", "", hint));
    card.append(view.state.facet(topicLink)[0]?.(topics) ?? "");
    return element("div", "editor-explanation", card);
  }
}

/** Lines may have been added since the code was run, so the nearest with the same text wins. */
export function lineOf(
  { line, lineText }: Pick<Problem, "line" | "lineText">,
  doc: Text,
): Line | null {
  if (line === null) return null;
  const reported = Math.max(1, Math.min(line, doc.lines));
  const wanted = lineText.trim();
  for (let away = 0; wanted && away < doc.lines; away++) {
    for (const number of [reported + away, reported - away]) {
      const inFile = number >= 1 && number <= doc.lines;
      if (inFile && doc.line(number).text.trim() === wanted) return doc.line(number);
    }
  }
  return doc.line(reported);
}

/** `at` is the start of its line, which moves as the pupil types. */
interface Mark {
  at: number | null;
  widget: Explanation;
}

/**
 * An explanation hangs above the next line. If it hung from the end of its own, CodeMirror would
 * miss the line break behind it when it reads back what was typed, and delete that.
 */
function draw({ at, widget }: Mark, doc: Text): Range<Decoration>[] {
  const explanation = (side: number) => Decoration.widget({ widget, block: true, side });
  if (at === null) return [explanation(-1).range(0)];
  const { from, to } = doc.lineAt(at);
  const below = to === doc.length ? explanation(1).range(to) : explanation(-1).range(to + 1);
  return [faultyLine.range(from), below];
}

export const problemMarks = StateField.define<Mark[]>({
  create: () => [],
  update(marks, { effects, changes, newDoc }) {
    for (const effect of effects) {
      if (!effect.is(setProblems)) continue;
      return effect.value.map((problem) => ({
        at: lineOf(problem, newDoc)?.from ?? null,
        widget: new Explanation(problem),
      }));
    }
    if (changes.empty) return marks;
    return marks.map(({ at, widget }) => ({
      at: at === null ? null : changes.mapPos(at, 1),
      widget,
    }));
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) =>
      Decoration.set(
        state.field(field).flatMap((mark) => draw(mark, state.doc)),
        true,
      ),
    ),
});
