// Python for a beginner: what is typed goes in as it is, and completions stay out of the way.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type CompletionSource,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { indentLess, indentMore, insertNewlineAndIndent } from "@codemirror/commands";
import { globalCompletion, localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { forceParsing } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { type Command, keymap } from "@codemirror/view";

import type { Api } from "../catalogue";
import { pasteWholeLines } from "./clipboard";
import { apiCompletion } from "./completion";
import { matchingIndents } from "./indenting";

const MOST_PARSING_MS = 500;
const ADVANCED = /^__|(Error|Warning|Iteration|Exit|Exception|Interrupt)$/;

/** A pupil who copies a lesson types both brackets, and one who mends a line wants only one. */
const noClosingBrackets = EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }]);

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
    { key: "Enter", run: newLineUnlessChoosing },
  ]);
  return [
    pythonLanguage,
    matchingIndents,
    Prec.highest(noClosingBrackets),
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

/** Enter takes a name from the list only after the arrow keys have moved to it. */
const newLineUnlessChoosing: Command = (view) => {
  if (selectedCompletionIndex(view.state)) return false;
  closeCompletion(view);
  return insertNewlineAndIndent(view);
};
