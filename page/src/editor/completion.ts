// Offer the API's names, a call's keywords, colours, keys and file names as they are typed.

import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";

import type { Api, ApiName } from "../catalogue";
import { isPicture, isSound } from "./file-kinds";
import { enclosingCall, enclosingKind, keptNames, membersOf } from "./name-lookup";

const SCENE_IMPORT = /^from blockyard\.scene import (?:\(([^)]*)|([^#\n]*[^#\s]))/dm;
/** The calls whose text is for people to read, and so is no colour. */
const SPEAKS = /(^|\.)(print|say|hint|label|start_card|Game|ready|keep)$/;

export function apiCompletion(api: Api, fileNames: () => string[]): CompletionSource {
  return (context) => {
    const { name } = syntaxTree(context.state).resolveInner(context.pos, -1);
    if (name === "Comment" || name === "FormatString") return null;
    return name === "String" ? inQuotes(context, api, fileNames()) : inCode(context, api.names);
  };
}

function inQuotes(context: CompletionContext, api: Api, files: string[]): CompletionResult | null {
  const start = syntaxTree(context.state).resolveInner(context.pos, -1).from;
  const typed = context.matchBefore(/["'][\w ./-]*/);
  if (typed?.from !== start) return null;
  const call = enclosingCall(context) ?? "";
  let words = Object.keys(api.colors);
  if (call === "picture") words = files.filter(isPicture);
  else if (call === "sounds.file") words = files.filter(isSound);
  else if (call.endsWith(".on")) words = api.keys;
  else if (SPEAKS.test(call) || !/^.[a-z]{2,}$/.test(typed.text)) return null;
  const text = typed.text.slice(1);
  const found = words.filter((word) => word.includes(text));
  found.sort((one, other) => one.indexOf(text) - other.indexOf(text) || one.length - other.length);
  return { from: start + 1, options: found.map((label) => ({ label })), filter: false };
}

function inCode(context: CompletionContext, names: ApiName[]): CompletionResult | null {
  const code = context.state.doc.toString();
  const word = context.matchBefore(/\w*/);
  const result = (options: Completion[]): CompletionResult => ({
    from: word?.from ?? context.pos,
    options,
    validFor: /^\w*$/,
  });
  const dotted = context.matchBefore(/[A-Za-z_][\w.]*\.\w*/);
  if (dotted) {
    const owner = dotted.text.slice(0, dotted.text.lastIndexOf("."));
    const kept = keptNames(owner, code).map((label) => ({ label, type: "property" }));
    return result([...membersOf(owner, code, names).map(option), ...kept]);
  }
  if (!context.explicit && !/^[A-Za-z_]/.test(word?.text ?? "")) return null;

  const importable = names.filter(({ owner }) => !owner);
  if (context.matchBefore(/^from blockyard\.scene import .*/)) {
    return result(importable.map(option));
  }
  if (context.matchBefore(/^\s*(from|import) .*/)) return null;
  const kind = context.matchBefore(/^\s+(def )?\w*/) && enclosingKind(context);
  const attributes = kind ? membersOf(kind, code, names) : [];
  return result([
    ...keywords(enclosingCall(context), code, names),
    ...attributes.map(option),
    ...importable.map((name) => ({ ...option(name), apply: insertAndImport })),
  ]);
}

function option({ name, parameters, meaning }: ApiName): Completion {
  const type = /^[A-Z]/.test(name) ? "class" : parameters ? "function" : "property";
  return { label: name, detail: parameters, info: meaning || undefined, type, boost: 1 };
}

/** The parameters that have a default, which are the ones that are given by name. */
function keywords(call: string | null, code: string, names: ApiName[]): Completion[] {
  const path = call?.split(".") ?? [];
  const called = path.pop();
  const found = membersOf(path.join("."), code, names).find(({ name }) => name === called);
  const defaults = found?.parameters.matchAll(/(\w+=)(\([^)]*\)|[^,)]*)/g) ?? [];
  return [...defaults].map(([, label = "", detail]) => ({ label, detail, type: "variable" }));
}

/** A name that the file has not imported yet joins its import line. */
const insertAndImport: Completion["apply"] = (view, completion, from, to) => {
  const { label } = completion;
  const line = SCENE_IMPORT.exec(view.state.doc.toString());
  const listed = line?.[1] ?? line?.[2] ?? "";
  const start = (line?.indices?.[1] ?? line?.indices?.[2])?.[0];
  const isMissing = start !== undefined && !listed.split(/[\s,]+/).includes(label);
  const end = (start ?? 0) + listed.replace(/[\s,]*$/, "").length;
  const isElsewhere = start !== undefined && (to < start || from > start + listed.length);
  view.dispatch(
    insertCompletionText(view.state, label, from, to),
    { annotations: pickedCompletion.of(completion) },
    isMissing && isElsewhere && listed !== "*"
      ? { changes: { from: end, insert: `, ${label}` } }
      : {},
  );
};
