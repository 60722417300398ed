// What drawing writes in a pupil's code, what it leaves alone, and which strings are colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import { history } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { EditorState, Transaction, type TransactionSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import type { Api } from "../src/catalogue";
import { colorIn, spelling } from "../src/editor/pictures/colors";
import { started } from "../src/editor/pictures/drawings";
import { codeOf } from "../src/editor/pictures/editing";
import { rowsOf } from "../src/editor/pictures/frames";
import { OpenDrawing } from "../src/editor/pictures/open-drawing";
import { spotsIn } from "../src/editor/pictures/spots";
import { filled, withLine } from "../src/editor/pictures/strokes";

const API: Api = {
  colors: { gold: "#ffd700", red: "#ff0000", skyblue: "#87ceeb", tan: "#d2b48c" },
  names: [
    ["Box", "(color, size, at=(0, 0, 0))"],
    ["burst", "(place, color, size=1)"],
    ["daylight", '(sky="#87ceeb", fog=(25, 70))'],
    ["say", "(text)"],
  ].map(([name = "", parameters = ""]) => ({
    owner: "",
    name,
    parameters,
    meaning: "",
    address: "",
    example: "",
  })),
  keys: [],
  mostPixels: 32,
};
const INK = 'INK = {"r": "red", "y": "gold"}\n';

function read(doc: string, kind: string) {
  const state = EditorState.create({ doc, extensions: [pythonLanguage, history()] });
  const code = codeOf(state);
  const spots = spotsIn(code, 0, doc.length, API).filter((spot) => spot.kind === kind);
  return { state, code, spots };
}

/** A file's first drawing, in an editor that has no screen. */
function open(doc: string) {
  const { state, code, spots } = read(doc, "drawing");
  const view = {
    state,
    dispatch(change: Transaction | TransactionSpec) {
      const made = change instanceof Transaction ? change : view.state.update(change);
      view.state = made.state;
      assert.ok(drawing.follow(made.changes), made.state.doc.toString());
    },
  };
  const drawing = new OpenDrawing(view as EditorView, code, spots[0]!.piece, API.colors);
  const dot = (letter: string) =>
    drawing.setRows(withLine(rowsOf(drawing.frame), [0, 0], [0, 0], letter));
  return { drawing, dot, text: () => view.state.doc.toString().replace(INK, "") };
}

test("rows are written one a line, lined up, and each gesture is one step of Undo", () => {
  const before = `class Bird(Mob):\n    paint = pixels(['..', 'ry'], INK)  # Tweet`;
  const { drawing, dot, text } = open(INK + before);
  dot("y");
  const drawn = text();
  drawing.addFrame({ isCopy: true });
  dot("r");
  assert.equal(
    text(),
    `class Bird(Mob):
    paint = [pixels(['y.',
                     'ry'], INK),
             pixels(['r.',
                     'ry'], INK)]  # Tweet`,
  );
  drawing.undo();
  drawing.undo();
  assert.equal(text(), drawn);
  drawing.undo();
  assert.deepEqual([text(), drawing.canUndo], [before, false]);
  drawing.redo();
  assert.equal(text(), drawn);
});

test("comments stay with their rows, and outlive them", () => {
  const before = `A = [
    # Up
    pixels([  # Wings
        "r.",  # Head
        # Then
        ".y",  # Feet
    ], colors=INK),  # First
    pixels(("..",), INK),
]`;
  const { drawing, dot, text } = open(INK + before);
  dot("y");
  assert.equal(text(), before.replace("r.", "y."));
  drawing.resize({ height: 3 });
  assert.match(text(), /"\.y", {2}# Feet\n {8}"\.\.",\n {4}\]/);
  drawing.resize({ width: 3, height: 1 });
  assert.match(text(), /"y\.\.", {2}# Head\n {8}# Then\n {8}# Feet\n[^]*\(\("\.\.\.",\), INK/);
  drawing.deleteFrame();
  assert.equal(text(), `A = [\n    # Up\n    # First\n    pixels(("...",), INK),\n]`);
});

test("a long string stays one", () => {
  const { dot, text } = open(`${INK}A = pixels("""\n      r\n     ry\n""", INK)`);
  dot("y");
  assert.equal(text(), `A = pixels("""\n    yr\n    ry""", INK)`);
});

test("colours are added and changed where the palette is", () => {
  for (const [before, after] of Object.entries({
    [`{"t": "red"}`]: `{"t": "gold", "a": "tan"}`,
    [`{\n    't': RED  # Hat\n}`]: `{\n    't': "gold",  # Hat\n    'a': 'tan'\n}`,
    [`{\n    "t": (1, 0, 0),\n}`]: `{\n    "t": "gold",\n    "a": "tan",\n}`,
  })) {
    for (const file of [
      (colors: string) => `P = ${colors}\nA = [pixels(["t"], P), pixels(["."], P)]`,
      (colors: string) => `A = [pixels(["t"], ${colors}), pixels(["."], ${colors})]`,
    ]) {
      const { drawing, text } = open(file(before));
      assert.deepEqual([drawing.addColor("tan"), drawing.addColor("tan")], ["a", "a"]);
      drawing.changeColor("t", "gold");
      assert.equal(text(), file(after));
    }
  }
});

test("a call that only Python could read is left alone, with the reason", () => {
  for (const [doc, reason] of Object.entries({
    'pixels(["ry"] * 4, INK)': /rows come from your code/,
    'pixels([f"{a}", "r"], INK)': /rows come from your code/,
    'pixels(["r" "y"], INK)': /rows come from your code/,
    "pixels([row for row in A], INK)": /rows come from your code/,
    "pixels(TILE, INK)": /rows come from TILE/,
    'pixels(["ry", "r"], INK)': /Row 2 is 1 long/,
    'pixels(["rx"], INK)': /"x", which has no colour/,
    'pixels(["r"])': /rows and then colours/,
    'pixels(["r"], {**INK})': /Its colours are worked out/,
    'pixels(["r"], OTHER)': /colours in OTHER/,
    'INK["r"] = "tan"\npixels(["r"], INK)': /colours in INK/,
    'INK.update(A)\npixels(["r"], INK)': /colours in INK/,
    'INK = {}\npixels(["r"], INK)': /colours in INK/,
    'def f(INK):\n    return pixels(["r"], INK)': /colours in INK/,
  })) {
    assert.throws(() => open(INK + doc), reason, doc);
  }
});

test("only what can play frames is offered them", () => {
  for (const [doc, may] of Object.entries({
    "class A(Mob): pass\nclass B(A):\n    paint = @": true,
    "player = SideView(looks_like=@)": true,
    "class A(Voxel):\n    paint = @": false,
    "class A(A):\n    paint = @": false,
    "A = sides(@, 'red')": false,
    "A = [@, picture('a.png')]": false,
  })) {
    assert.equal(
      open(INK + doc.replace("@", 'pixels(["r"], INK)')).drawing.mayHaveFrames,
      may,
      doc,
    );
  }
});

test("an empty call becomes a blank drawing, like the frame before it if there is one", () => {
  for (const [doc, rows] of Object.entries({
    "A = pixels()": Array(8).fill("........"),
    'A = [pixels(["ry"], INK), pixels()]': [".."],
  })) {
    const { state, code, spots } = read(INK + doc, "drawing");
    const changes = started(code, spots.at(-1)!.piece, API.colors);
    const { frames } = open(state.update({ changes }).state.doc.toString()).drawing;
    assert.deepEqual(
      rowsOf(frames.at(-1)!).map((row) => row.join("")),
      rows,
    );
  }
});

test("a line has no gaps, and a fill stops at one", () => {
  const line = withLine([[..."..."], [..."..."], [..."..."]], [-1, 3], [3, -1], "r");
  assert.deepEqual(
    filled(line, [0, 0], "y").map((row) => row.join("")),
    ["yyr", "yr.", "r.."],
  );
});

test("a word has a swatch only where it is used as a colour", () => {
  const doc = `
ROCK, PRIZE = 1, 2
SKY = "Sky Blue"
LOOT = "gold"
class A(Voxel):
    paint = "red"
    parts = [Box((255, 0, 0), size=(8, 8, 8)), Box("#f008", (1, 1, 1))]
def lay(name, shade="tan"):
    game.say(name, "gold", "#123")
    game.burst((1, 2, 3), shade)
for each in ["red", "tan"]:
    lay("gold", each)
game.daylight(SKY)
game.daylight(sky=choice(["red"]) if LOOT == "gold" else "tan")
bag = {"gold": 3, "best": "gold"}
other("#12345f")`;
  const { code, spots } = read(doc, "color");
  assert.deepEqual(
    spots.map(({ piece }) => spelling(colorIn(code, piece, API.colors) ?? "", API.colors)),
    ["skyblue", "red", "red", "#ff000088", "tan", "red", "tan", "red", "tan", "#12345f"],
  );
});

test("a figure is known by its class or its variable", () => {
  const doc = `
EYES = [Box("red", (1, 1, 1))]
HERO = figures.person()
SIZES = [1, 2]
class Pig(Mob):
    parts = legs() + EYES
    def grow(self):
        parts = []`;
  assert.deepEqual(
    read(doc, "figure").spots.map(({ value }) => value),
    ["EYES", "HERO", "Pig"],
  );
});
