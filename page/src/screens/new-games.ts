// Begin a game of one's own: from a starter, or from a pack or script on this device.

import type { Catalogue } from "../catalogue";
import { element, messageOf } from "../dom";
import type { Game, Label } from "../protocol";
import { unpack } from "../runtime/session";
import type { KeptGame } from "../store/kept-game";
import { MAX_TITLE_LETTERS } from "../store/names";
import { fromPack, fromStarter } from "../store/opening";
import { ask, showWaiting, tell, textField } from "./dialogs";
import { whoWants } from "./who-is-playing";

/** Only so that a film chosen by mistake is never read. Python holds the real limits. */
const MAX_FILE_BYTES = 100_000_000;

export async function newGame({ starter, titles, examples }: Catalogue): Promise<KeptGame | null> {
  const pupil = await whoWants();
  if (!pupil) return null;
  const games = [...titles, ...examples];
  const [field, name] = textField("Name", "My game");
  name.maxLength = MAX_TITLE_LETTERS;
  const copies = games.map((entry) => new Option(`A copy of ${entry.title}`));
  const choice = element("select", "", new Option("A small, simple world"), ...copies);
  const fields = [field, element("label", "site-field", "Start from", choice)];
  if (!(await ask("New game", fields, { yes: "Make it", no: "Cancel" }))) return null;
  return fromStarter(pupil, name.value, games[choice.selectedIndex - 1] ?? starter);
}

async function gameIn(file: File): Promise<{ game: Game; label?: Label }> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too big to be a game.`);
  const content = new Uint8Array(await file.arrayBuffer());
  if (!/\.py$/i.test(file.name)) return unpack(content, file.name);
  const script = file.name.replace(/py$/i, "py");
  return { game: { script, files: { [script]: content }, save: null, history: {} } };
}

export async function openFile(file: File, catalogue: Catalogue): Promise<KeptGame | null> {
  const pupil = await whoWants();
  if (!pupil) return null;
  const waiting = showWaiting(`Opening ${file.name}…`);
  try {
    const found = await gameIn(file);
    const cancelled = !waiting.open;
    return cancelled ? null : await fromPack(pupil, file.name, found, catalogue);
  } catch (error) {
    if (waiting.open) void tell(`${file.name} could not be opened`, messageOf(error));
    return null;
  } finally {
    waiting.close();
  }
}
