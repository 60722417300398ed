// Where whole lines go when they are pasted, so that they never join a line that is there.

import type { EditorState, TransactionSpec } from "@codemirror/state";

/** Text that begins like this can only be the start of a line. */
const STARTS_A_LINE = /^( {4}|\t|@\w.*\n|(def|class) .*:)/;

export const looksLikeWholeLines = (text: string): boolean => STARTS_A_LINE.test(text);

/** Null if the lines replace a part of a line, which is an ordinary paste. */
export function pastedLines(state: EditorState, text: string): TransactionSpec | null {
  const { from, to, empty } = state.selection.main;
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(to)];
  const put = (from: number, to: number, lines: string): TransactionSpec => {
    const insert = state.toText(lines);
    return { changes: { from, to, insert }, selection: { anchor: from + insert.length } };
  };
  const lines = text.replace(/\r?\n$/, "");
  const isAfterCode = state.sliceDoc(first.from, from).trim() !== "";
  if (isAfterCode) return empty ? put(first.to, first.to, `\n${lines}`) : null;
  if (empty && first.text.trim()) return put(first.from, first.from, `${lines}\n`);
  // The indent that Enter has just made goes, or it would be added to the first line alone.
  if (empty) return put(first.from, first.to, text);
  return put(first.from, to, to === last.from ? `${lines}\n` : lines);
}
