// The ways in which a game comes to be open. None of them writes over another game.

import type { Catalogue, Entry } from "../catalogue";
import type { Bytes, Game, Label } from "../protocol";
import { changedGame, sameBytes } from "./changes";
import { type GameRecord, readGame, readRecord, type Stored } from "./database";
import { KeptGame, newGameName, titleFor } from "./kept-game";
import type { Shared } from "./link";
import { MAX_TITLE_LETTERS, nameByContent, titleOf, withTitle } from "./names";
import { gameId, MAX_NAME_LETTERS, nameInId, type Pupil } from "./pupils";

/** A game that an address asks for. Each pupil has their own game of this `name`. */
export interface Wanted {
  name: string;
  /** For a pupil who has none yet. A game that was made in this browser has no beginning. */
  begin?(pupil: Pupil): Promise<KeptGame>;
}

const encode = (code: string): Bytes => new TextEncoder().encode(code);
const originalOf = ({ name, code }: Entry): GameRecord["original"] => ({ name, code });
const fitted = (title: string, { script }: Pick<Game, "script">): string =>
  title.trim().slice(0, MAX_TITLE_LETTERS) || titleOf(script);

export function findEntry(name: string | undefined, catalogue: Catalogue): Entry | undefined {
  const { titles, examples, lessons, answers } = catalogue;
  return [...titles, ...examples, ...lessons, ...answers].find((entry) => entry.name === name);
}

function gameOf(script: string, code: string): Game {
  return { script, files: { [script]: encode(code) }, save: null, history: {} };
}

/** Whether the script is still the one that came with the site. */
export function isUnedited({ record: { original }, game }: Stored): boolean {
  return original !== null && sameBytes(game.files[game.script], encode(original.code));
}

/** A game that is made or brought here is stored at once, before anything is done in it. */
const storedAtOnce: typeof KeptGame.begin = async (...beginning) => {
  const kept = await KeptGame.begin(...beginning);
  kept.countAsWork();
  return kept;
};

export async function fromStarter(pupil: Pupil, wanted: string, starter: Entry): Promise<KeptGame> {
  const title = await titleFor(pupil, fitted(wanted, starter));
  const game = gameOf(starter.script, withTitle(starter.code, title));
  return storedAtOnce(pupil, newGameName(), game, { title });
}

/** A lesson's pack takes the lesson's own address, unless the pupil has begun that lesson here. */
export async function fromPack(
  pupil: Pupil,
  file: string,
  { game, label }: { game: Game; label?: Label },
  { lessons }: Catalogue,
): Promise<KeptGame> {
  const lesson = lessons.find(({ name }) => name === label?.lesson);
  const isFree = lesson && !(await readRecord(gameId(pupil, lesson.name)).catch(() => null));
  return storedAtOnce(pupil, isFree ? lesson.name : newGameName(), game, {
    title: lesson?.title ?? fitted(titleOf(file), game),
    author: label?.pupil.slice(0, MAX_NAME_LETTERS),
    ...(lesson && { original: originalOf(lesson), step: label?.step }),
  });
}

export function byName(name: string, catalogue: Catalogue): Wanted {
  const entry = findEntry(name, catalogue);
  if (!entry) return { name };
  const about = { title: entry.title, original: originalOf(entry) };
  const game = gameOf(entry.script, entry.code);
  return { name, begin: (pupil) => KeptGame.begin(pupil, name, game, about) };
}

/** A link is known by its content, so opening it again leads to the same game. */
export function byLink({ title, script, files }: Shared): Wanted {
  const game = { script, files, save: null, history: {} };
  const name = `link-${nameByContent(game)}`;
  return {
    name,
    begin: (pupil) => storedAtOnce(pupil, name, game, { title: fitted(title, game) }),
  };
}

/** So is a one-file game, so a newer file is not hidden by an older one. */
export function byFile(game: Game): Wanted {
  const name = `file-${nameByContent(game)}`;
  const about = { title: titleOf(game.script) };
  return { name, begin: (pupil) => KeptGame.begin(pupil, name, game, about) };
}

/** Rejects with a message if the pupil has no such game. */
export async function open(pupil: Pupil, wanted: Wanted, catalogue: Catalogue): Promise<KeptGame> {
  // An address must not name another pupil's game by its whole id.
  // Storage that cannot be read is reported by the first write, while the game plays.
  const id = gameId(pupil, wanted.name);
  const stored = nameInId(id) === wanted.name ? await readGame(id).catch(() => null) : null;
  if (stored) return upToDate(KeptGame.resume(pupil, stored), catalogue);
  if (wanted.begin) return wanted.begin(pupil);
  throw new Error(
    `There is no game called "${wanted.name}" among your games. A game stays in the browser ` +
      "where it was made: to bring it here, use Share or Download there.",
  );
}

/** Code that the pupil has not changed follows a newer site. */
function upToDate(kept: KeptGame, catalogue: Catalogue): KeptGame {
  const entry = findEntry(kept.record.original?.name, catalogue);
  if (entry && isUnedited(kept)) {
    kept.record.original = originalOf(entry);
    kept.game = changedGame(kept.game, { files: { [kept.game.script]: encode(entry.code) } });
  }
  return kept;
}
