// What a paste, an indent and a helper file's name come to.

import assert from "node:assert/strict";
import { test } from "node:test";

import { indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";

import { decodeText } from "../src/editor/file-kinds";
import { faultInHelperName } from "../src/editor/helper-names";
import { matchingIndents } from "../src/editor/indenting";
import { looksLikeWholeLines, pastedLines } from "../src/editor/pasting";
import { lineOf } from "../src/editor/problem-marks";

/** One "|" is the cursor, and two are the ends of a selection. */
function editorWith(marked: string): EditorState {
  const doc = marked.replaceAll("|", "");
  const anchor = marked.indexOf("|");
  const head = Math.max(anchor, marked.lastIndexOf("|") - 1);
  return EditorState.create({ doc, selection: { anchor, head }, extensions: matchingIndents });
}

test("whole lines never join a line that is there", () => {
  for (const [before, after] of Object.entries({
    "a()|": "a()\nx\ny",
    "a(|)\nb": "a()\nx\ny\nb",
    "a\n|b": "a\nx\ny\nb",
    "a\n    |b": "a\nx\ny\n    b",
    "if a:\n    |\nb": "if a:\nx\ny\nb",
    "|a\n|b": "x\ny\nb",
    "    |a|\nb": "x\ny\nb",
  })) {
    const state = editorWith(before);
    assert.equal(state.update(pastedLines(state, "x\ny")!).newDoc.toString(), after);
  }
  assert.equal(pastedLines(editorWith("a = |1|"), "x\ny"), null);
});

test("only what must start a line is taken for whole lines", () => {
  for (const text of ["    a", "\ta", "@game.on('r')\ndef", "def a():", "class A(B):"]) {
    assert.ok(looksLikeWholeLines(text), text);
  }
  for (const text of ["5", "[1,\n2]", " + 1", "@", "default"]) {
    assert.ok(!looksLikeWholeLines(text), text);
  }
});

test("an indent is a tab only among tabs", () => {
  for (const [code, unit] of Object.entries({
    "|": "    ",
    "if a:\n\tb|": "\t",
    "if a:|\n\tb": "\t",
    "if a:\n\tb\nif c:\n    d|": "    ",
  })) {
    assert.equal(editorWith(code).facet(indentUnit), unit, code);
  }
});

test("a mistake follows its line when lines are added above it", () => {
  const problem = { file: "a.py", line: 1, message: "", hint: "", lineText: "oops" };
  assert.equal(lineOf(problem, editorWith("|a\nb\n  oops").doc)?.number, 3);
  assert.equal(lineOf({ ...problem, line: 9 }, editorWith("|a\nb").doc)?.number, 2);
});

test("a helper file must have a name that can be imported", () => {
  for (const name of ["class", "else", "try", "None", "2d", ""]) assert.ok(faultInHelperName(name));
  for (const name of ["houses", "classes", "häuser"]) assert.equal(faultInHelperName(name), null);
});

test("code from a Windows editor is read as it was written", () => {
  assert.equal(decodeText(new Uint8Array([0xe9, 13, 10])), "é\n");
  assert.equal(decodeText(new Uint8Array([0xff, 0xfe, 0xe9, 0])), "é");
});
