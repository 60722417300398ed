// Copy code with a button, and paste whole lines with the indents that they were copied with.

import { EditorView } from "@codemirror/view";

import { button } from "../dom";

const WHOLE_LINES = "application/x-blockyard-lines";
const SAY_COPIED_MS = 1500;

/** Copies what `source` shows. A page on a school's own network has no `navigator.clipboard`. */
export function copyButton(source: HTMLElement): HTMLButtonElement {
  const fill = (event: ClipboardEvent): void => {
    const text = source.textContent;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text.trimEnd());
    if (text.endsWith("\n")) event.clipboardData?.setData(WHOLE_LINES, "yes");
  };
  const copy = button("Copy", () => {
    getSelection()?.selectAllChildren(source);
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (copied) getSelection()?.removeAllRanges();
    copy.textContent = copied ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (copy.textContent = "Copy"), SAY_COPIED_MS);
  });
  return copy;
}

/** Otherwise the indent that Enter has just made would be added to the first line alone. */
export const pasteWholeLines = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    const text = clipboardData?.getData("text/plain") ?? "";
    if (!clipboardData?.getData(WHOLE_LINES) && !text.startsWith("    ")) return false;
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    const start = state.doc.lineAt(from).from;
    if (state.sliceDoc(start, from).trim()) return false;
    const last = state.doc.lineAt(to);
    const goesAbove = empty ? last.text.trim() !== "" : to === last.from;
    const insert = state.toText(goesAbove ? text.replace(/\n?$/, "\n") : text);
    view.dispatch({
      changes: { from: start, to: empty && goesAbove ? start : to, insert },
      selection: { anchor: start + insert.length },
      scrollIntoView: true,
      userEvent: "input.paste",
    });
    return true;
  },
});
