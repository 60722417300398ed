// Indent with four spaces, except among lines that have tabs: Python refuses a mixture.

import { indentUnit } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

const SPACES = "    ";

function unitAtCursor({ doc, selection }: EditorState): string {
  const { number } = doc.lineAt(selection.main.head);
  const nearby = [number, number + 1, number - 1].filter((each) => each >= 1 && each <= doc.lines);
  const indented = nearby.map((each) => doc.line(each).text).find((text) => /^[ \t]/.test(text));
  return indented?.startsWith("\t") ? "\t" : SPACES;
}

export const matchingIndents = indentUnit.compute(["doc", "selection"], unitAtCursor);
