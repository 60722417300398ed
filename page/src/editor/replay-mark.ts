// Mark the line that "Watch it build" has got to. inside/replay.css colours it.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** The start of the line, or null for no mark. */
export const setReplayMark = StateEffect.define<number | null>();

const markedLine = Decoration.line({ class: "replay-line" });

export const replayMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    for (const effect of effects) {
      if (!effect.is(setReplayMark)) continue;
      return Decoration.set(effect.value === null ? [] : markedLine.range(effect.value));
    }
    return marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
