// Tabs and pupils who share one database. Each `KeptGame` stands for a tab.

import "fake-indexeddb/auto";

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Catalogue } from "../src/catalogue";
import { bringBack, deletedGames, deleteGame } from "../src/store/bin";
import { listGames } from "../src/store/database";
import type { KeptGame } from "../src/store/kept-game";
import { byLink, byName, fromPack, open } from "../src/store/opening";
import { namePupil, type Pupil } from "../src/store/pupils";

const DAY_MS = 24 * 3600_000;
const LESSON = { name: "lesson1", title: "Moon", script: "a.py", code: "start", lesson: [] };
const SITE = { titles: [], examples: [], lessons: [LESSON], answers: [] } as unknown as Catalogue;

const bytes = (text: string) => new TextEncoder().encode(text);
const codeIn = ({ game }: KeptGame) => new TextDecoder().decode(game.files["a.py"]);
const openLesson = (pupil: Pupil) => open(pupil, byName("lesson1", SITE), SITE);
const titles = async (pupil: Pupil) => (await listGames(pupil)).map(({ title }) => title).sort();

function type(tab: KeptGame, code: string): Promise<void> {
  tab.setFiles({ "a.py": bytes(code) });
  return tab.write();
}

/** A running game saves and records moments whether or not anyone plays. */
function runOn(tab: KeptGame, save: string): Promise<void> {
  tab.change({ save: bytes(save), history: { [save]: bytes(save) } });
  return tab.write();
}

test("looking at a game stores nothing, even if the game makes progress by itself", async () => {
  const ada = await namePupil("Ada");
  const tab = await openLesson(ada);
  tab.change({ save: bytes("night 2"), progress: true });
  await tab.describe({ picture: bytes("picture") });
  assert.deepEqual(await titles(ada), []);
});

for (const isStored of [false, true]) {
  test(`walking about in a second tab makes no copy of a ${isStored ? "kept" : "new"} game`, async () => {
    const ada = await namePupil("Ada");
    if (isStored) await type(await openLesson(ada), "yesterday");
    const [working, idle] = [await openLesson(ada), await openLesson(ada)];
    idle.touch();
    await runOn(idle, "before");
    await type(working, "today");
    await runOn(working, "built");
    await runOn(idle, "after");
    assert.deepEqual(await titles(ada), ["Moon"]);
    const { game } = await openLesson(ada);
    assert.deepEqual([game.files["a.py"], game.save], [bytes("today"), bytes("built")]);
    assert.deepEqual([await idle.isBehind(), await working.isBehind()], [true, false]);
  });
}

test("work in a tab that is behind becomes a whole copy", async () => {
  const ada = await namePupil("Ada");
  await type(await openLesson(ada), "yesterday");
  const [first, second] = [await openLesson(ada), await openLesson(ada)];
  await type(first, "first");
  second.touch();
  second.change({ save: bytes("a tower"), progress: true });
  await second.write();
  assert.deepEqual(await titles(ada), ["Moon", "Moon (copy)"]);
  const copy = await open(ada, { name: second.record.id.split("/")[1]! }, SITE);
  assert.deepEqual([codeIn(copy), copy.game.save], ["yesterday", bytes("a tower")]);
  assert.equal(codeIn(await openLesson(ada)), "first");
});

test("a game is safe only once its last letter is written", async () => {
  const ada = await namePupil("Ada");
  const tab = await openLesson(ada);
  const calledSafe: string[] = [];
  tab.events = { onCopied() {}, onState: () => tab.safe && calledSafe.push(codeIn(tab)) };
  await Promise.all([type(tab, "a"), type(tab, "ab")]);
  assert.deepEqual(calledSafe, ["ab"]);
  assert.equal(codeIn(await openLesson(ada)), "ab");
});

test("a deleted lesson starts afresh, and can be brought back for 30 days", async (context) => {
  const [ada, ben] = [await namePupil("Ada"), await namePupil("Ben")];
  const deleteAll = async () =>
    Promise.all((await listGames(ada)).map((record) => deleteGame(ada, record)));
  await type(await openLesson(ada), "old");
  await deleteAll();
  assert.equal(codeIn(await openLesson(ada)), "start");
  assert.deepEqual(await deletedGames(ben), []);
  await bringBack(ada, (await deletedGames(ada))[0]!);
  assert.equal(codeIn(await openLesson(ada)), "old");

  await deleteAll();
  await type(await openLesson(ada), "new");
  await bringBack(ada, (await deletedGames(ada))[0]!);
  assert.deepEqual(await titles(ada), ["Moon", "Moon 2"]);
  assert.equal(codeIn(await openLesson(ada)), "new");

  await deleteAll();
  const now = Date.now();
  for (const [days, left] of [
    [29, 2],
    [31, 0],
  ] as const) {
    context.mock.method(Date, "now", () => now + days * DAY_MS);
    assert.equal((await deletedGames(ada)).length, left);
  }
});

test("a link that is opened again leads to the same game", async () => {
  const ada = await namePupil("Ada");
  const link = byLink({ title: "Sent", script: "a.py", files: { "a.py": bytes("sent") } });
  await type(await open(ada, link, SITE), "changed");
  assert.equal(codeIn(await open(ada, link, SITE)), "changed");
  assert.deepEqual(await titles(ada), ["Sent"]);
});

test("a lesson's pack becomes that lesson, but never replaces one that was begun", async () => {
  const ada = await namePupil("Ada");
  for (const code of ["from home", "from a friend"]) {
    const game = { script: "a.py", files: { "a.py": bytes(code) }, save: null, history: {} };
    const label = { pupil: "Ada", lesson: "lesson1", step: 4 };
    await (await fromPack(ada, "a.zip", { game, label }, SITE)).write();
  }
  const lesson = await openLesson(ada);
  assert.deepEqual([codeIn(lesson), lesson.record.step], ["from home", 4]);
  assert.deepEqual(await titles(ada), ["Moon", "Moon 2"]);
});
