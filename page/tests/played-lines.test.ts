import assert from "node:assert/strict";
import { test } from "node:test";

import { ChangeSet, type ChangeSpec, EditorState } from "@codemirror/state";

import { lineNow, playedLines, setPlayed } from "../src/editor/played-lines";

const CODE = "def a():\n    pass\ndef b():\n    pass";

/** The number that each line of the code has after these edits. */
function numbersAfter(...edits: ChangeSpec[]): (number | null)[] {
  let state = EditorState.create({ doc: CODE, extensions: playedLines });
  const played = { doc: state.doc, since: ChangeSet.empty(CODE.length) };
  state = state.update({ effects: setPlayed.of(played) }).state;
  for (const changes of edits) state = state.update({ changes }).state;
  return [1, 2, 3, 4].map((number) => lineNow(state, number)?.number ?? null);
}

test("a line is followed through typing above it and in it", () => {
  const [above, renaming] = [
    { from: 0, insert: "x = 1\n" },
    { from: 10, to: 11, insert: "other" },
  ];
  assert.deepEqual(numbersAfter(above, renaming), [2, 3, 4, 5]);
});

test("a deleted line is never taken for its neighbour or its twin", () => {
  assert.deepEqual(numbersAfter({ from: 0, to: 18 }), [null, null, 1, 2]);
});

test("a line that is cut and pasted elsewhere is found again", () => {
  const edits = [
    { from: 0, to: 9 },
    { from: 18, insert: "def a():\n" },
  ];
  assert.deepEqual(numbersAfter(...edits), [3, 1, 2, 4]);
});
