// What games, downloads and links are called.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fromFragment, toFragment } from "../src/store/link";
import { packName, unusedTitle, withTitle } from "../src/store/names";

test("a title that is taken gains a number, whatever its capitals", () => {
  assert.equal(unusedTitle("Fort", [{ title: "fort" }, { title: "Fort 2" }]), "Fort 3");
  assert.equal(unusedTitle("Fort", [{ title: "Forts" }]), "Fort");
});

test("a pack is named after its pupil once, in letters that any computer allows", () => {
  assert.equal(packName("Zoë B.", "Lesson 1: Moon/jump"), "Zoë_B_Lesson_1_Moon_jump.zip");
  assert.equal(packName("Ada", "Ada Castle"), "Ada_Castle.zip");
  assert.equal(packName("", "../?"), "game.zip");
});

test("a new game's title goes into its code as text", () => {
  const code = 'world = 1\ngame = Game("My game", world)';
  assert.equal(withTitle(code, 'A "$&" \\'), 'world = 1\ngame = Game("A \\"$&\\" \\\\", world)');
});

test("a link gives back its game, and one that was cut short is refused", async () => {
  const game = { title: "🐷", script: "a.py", files: { "a.py": new Uint8Array([10, 0, 255]) } };
  const fragment = (await toFragment(game))!;
  assert.deepEqual(await fromFragment(fragment), game);
  await assert.rejects(fromFragment(fragment.slice(0, -6)), /not whole/);
});
