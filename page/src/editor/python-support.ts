// Python for a beginner: four-space indents, and completions that stay out of the way.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionSource,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { indentLess, indentMore, insertNewlineAndIndent } from "@codemirror/commands";
import { globalCompletion, localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { forceParsing, indentUnit } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";

import type { Api } from "../catalogue";
import { pasteWholeLines } from "./clipboard";
import { apiCompletion } from "./completion";

const INDENT = "    ";
const MOST_PARSING_MS = 500;
const ADVANCED = /^__|(Error|Warning|Iteration|Exit|Exception|Interrupt)$/;

export function pythonSupport(api: Api, fileNames: () => string[]): Extension {
  const ours = new Set(api.names.filter(({ owner }) => !owner).map(({ name }) => name));
  const override = [
    apiCompletion(api, fileNames),
    without(localCompletionSource, (label) => ours.has(label)),
    without(globalCompletion, (label) => ADVANCED.test(label)),
  ];
  const keys = keymap.of([
    { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
    { key: "Enter", run: finishParsing },
    { key: "Enter", run: newLineAfterWholeWord },
  ]);
  return [
    pythonLanguage,
    indentUnit.of(INDENT),
    pasteWholeLines,
    Prec.highest(keys),
    autocompletion({ override, filterStrict: true }),
  ];
}

function without(source: CompletionSource, unwanted: (label: string) => boolean): CompletionSource {
  return async (context) => {
    const found = await source(context);
    return found && { ...found, options: found.options.filter(({ label }) => !unwanted(label)) };
  };
}

/** The next line's indent comes from the parser, which falls behind on a busy computer. */
const finishParsing: Command = (view) => {
  forceParsing(view, view.state.doc.length, MOST_PARSING_MS);
  return false;
};

/** Someone who has typed the whole name means Enter as a new line. */
const newLineAfterWholeWord: Command = (view) => {
  const { state } = view;
  const offered = selectedCompletion(state)?.label;
  const { head } = state.selection.main;
  if (!offered || !state.sliceDoc(state.doc.lineAt(head).from, head).endsWith(offered))
    return false;
  closeCompletion(view);
  return insertNewlineAndIndent(view);
};
