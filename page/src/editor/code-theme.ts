// How code looks. The colours are the variables of editor.css.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const codeColors = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: [tags.string, tags.escape], color: "var(--code-text)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--code-comment)", fontStyle: "italic" },
  { tag: [tags.className, tags.meta], color: "var(--code-class)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    color: "var(--code-call)",
  },
]);

const SELECTED = "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground";

const frame = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": {
      fontFamily: "var(--mono)",
      lineHeight: "1.5",
      overscrollBehavior: "contain",
    },
    ".cm-content": { paddingBottom: "4em" },
    ".cm-gutters": { background: "var(--editor-paper)", color: "var(--editor-dim)", border: "0" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0d" },
    [`.cm-selectionBackground, ${SELECTED}`]: { background: "var(--code-selected)" },
    ".cm-tooltip, .cm-panels": {
      background: "var(--editor-raised)",
      border: "1px solid var(--editor-line)",
      borderRadius: "6px",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      fontFamily: "var(--mono)",
      maxWidth: "min(32em, 90vw)",
    },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--code-selected)" },
    ".cm-completionDetail": { color: "var(--editor-dim)", fontStyle: "normal", margin: "0" },
    ".cm-tooltip.cm-completionInfo": { padding: "6px 10px", whiteSpace: "normal" },
  },
  { dark: true },
);

export const codeTheme = [frame, syntaxHighlighting(codeColors)];
