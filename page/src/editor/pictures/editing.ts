// Read the code that the editor has now, and change it.

import { isolateHistory } from "@codemirror/commands";
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import { Code } from "./code";

/** The parser may be behind in a long file, and is given this many milliseconds to catch up. */
export function codeOf(state: EditorState, patience = 2000): Code {
  const tree = ensureSyntaxTree(state, state.doc.length, patience) ?? syntaxTree(state);
  return new Code(state.doc.toString(), tree);
}

/** However quickly gestures come, each is one step of Undo. */
export function changeInOneStep(view: EditorView, changes: ChangeSpec): void {
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}
