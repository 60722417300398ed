// Mark each mistake on its line, with its explanation underneath.

import { type Line, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

import { element } from "../dom";
import type { Problem } from "../protocol";

export const setProblems = StateEffect.define<Problem[]>();

const faultyLine = Decoration.line({ class: "editor-faulty-line" });

class Explanation extends WidgetType {
  constructor(private readonly problem: Problem) {
    super();
  }

  toDOM(): HTMLElement {
    const { message, hint } = this.problem;
    const card = element("div", "", element("strong", "", message), hint && element("p", "", hint));
    return element("div", "editor-explanation", card);
  }
}

/** Lines may have been added since the code was run, so the nearest with the same text wins. */
export function lineOf({ line, lineText }: Problem, doc: Text): Line | null {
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

function marksFor(problem: Problem, doc: Text): Range<Decoration>[] {
  const line = lineOf(problem, doc);
  const widget = new Explanation(problem);
  const explanation = Decoration.widget({ widget, block: true, side: line ? 1 : -1 });
  return line ? [faultyLine.range(line.from), explanation.range(line.to)] : [explanation.range(0)];
}

export const problemMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const fresh = effects.find((effect): effect is StateEffect<Problem[]> =>
      effect.is(setProblems),
    );
    if (!fresh) return marks.map(changes);
    const ranges = fresh.value.flatMap((problem) => marksFor(problem, newDoc));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
