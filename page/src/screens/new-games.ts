// Begin a game of one's own: from a starter, or from a pack or script on this device.

import type { Catalogue } from "../catalogue";
import { element, messageOf } from "../dom";
import type { Game } from "../protocol";
import { unpack } from "../runtime/session";
import type { KeptGame } from "../store/kept-game";
import { gameOf, MAX_TITLE_LETTERS, ownGame, titleOf } from "../store/opening";
import { ask, showDialog, tell, textField } from "./dialogs";

/** Only so that a film chosen by mistake is never read. Python holds the real limits. */
const MAX_FILE_BYTES = 100_000_000;

export async function newGame({ starter, titles, examples }: Catalogue): Promise<KeptGame | null> {
  const games = [...titles, ...examples];
  const [field, name] = textField("Name", "My game");
  name.maxLength = MAX_TITLE_LETTERS;
  const copies = games.map((entry) => new Option(`A copy of ${entry.title}`));
  const choice = element("select", "", new Option("A small, simple world"), ...copies);
  const fields = [field, element("label", "site-field", "Start from", choice)];
  if (!(await ask("New game", fields, { yes: "Make it", no: "Cancel" }))) return null;
  const { script, code } = games[choice.selectedIndex - 1] ?? starter;
  return ownGame(name.value, gameOf(script, code));
}

async function gameIn(file: File): Promise<Game> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too big to be a game.`);
  const content = new Uint8Array(await file.arrayBuffer());
  if (!/\.py$/i.test(file.name)) return unpack(content, file.name);
  const script = file.name.replace(/py$/i, "py");
  return { script, files: { [script]: content }, save: null, history: {} };
}

export async function openFile(file: File): Promise<KeptGame | null> {
  const waiting = showDialog(`Opening ${file.name}…`, element("progress"));
  try {
    const game = await gameIn(file);
    const cancelled = !waiting.open;
    return cancelled ? null : await ownGame(titleOf(file.name), game);
  } catch (error) {
    if (waiting.open) void tell(`${file.name} could not be opened`, messageOf(error));
    return null;
  } finally {
    waiting.close();
  }
}
