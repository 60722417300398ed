// Copy code with a button, and paste whole lines with the indents that they were copied with.

import { EditorView } from "@codemirror/view";

import { button } from "../dom";
import { looksLikeWholeLines, pastedLines } from "./pasting";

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

export const pasteWholeLines = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    const text = clipboardData?.getData("text/plain") ?? "";
    const isWhole = clipboardData?.getData(WHOLE_LINES) || looksLikeWholeLines(text);
    const pasted = isWhole && pastedLines(view.state, text);
    if (pasted) view.dispatch({ ...pasted, scrollIntoView: true, userEvent: "input.paste" });
    return !!pasted;
  },
});
