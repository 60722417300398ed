// Wrap a long line deeper than it starts, so that a narrow screen never hides Python's indents.

import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2; // Characters.
const DEEPEST = 16;
const MARGIN = "6px"; // CodeMirror's own.

function hangingLines({ state, viewport }: EditorView) {
  const lines = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const line = state.doc.lineAt(at);
    const depth = Math.min(DEEPEST, line.text.search(/[^ ]|$/) + HANG);
    const style = `padding-left: calc(${depth}ch + ${MARGIN}); text-indent: -${depth}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(lines);
}

export const hangingIndent = [EditorView.lineWrapping, EditorView.decorations.of(hangingLines)];
