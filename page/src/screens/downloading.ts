// Take a game out of this browser as a pack, which says whose it is.

import type { Entry } from "../catalogue";
import { download, element, messageOf } from "../dom";
import type { GameView } from "../play/game-view";
import type { Bytes, Label } from "../protocol";
import { pack } from "../runtime/session";
import type { KeptGame } from "../store/kept-game";
import { packName } from "../store/names";
import { ask, showWaiting } from "./dialogs";

const TAG_LETTERS = 4;

/** `view` is the game on the screen, and `entry` is the site's game that it began as. */
export async function downloadGame(kept: KeptGame, view: GameView | null, entry?: Entry) {
  const { author = "", title, revision, step = 1 } = kept.record;
  const pupil = kept.pupil.name || author;
  const label = {
    pupil,
    ...(entry?.lesson ? { lesson: entry.name, step } : { lesson: "", step: 0 }),
  };
  // A whole class has this title, so a few letters tell apart those who have given no name.
  const tag = entry && !pupil ? revision.slice(-TAG_LETTERS) : "";
  try {
    const zip = (await view?.pack(label).catch(() => null)) ?? (await packUnplayed(kept, label));
    if (zip) download(packName(pupil, `${title} ${tag}`), zip);
  } catch (error) {
    // Without Python there is no pack, but the code can still be taken away.
    const answers = { yes: "Download the code", no: "Cancel" };
    if (await ask("No pack could be made", [element("p", "", messageOf(error))], answers)) {
      for (const [name, content] of Object.entries(kept.game.files)) download(name, content);
    }
  }
}

/** Null if the pupil would not wait. */
async function packUnplayed({ game }: KeptGame, label: Label): Promise<Bytes | null> {
  const waiting = showWaiting("Making your pack…");
  try {
    const zip = await pack(game, label);
    return waiting.open ? zip : null;
  } finally {
    waiting.close();
  }
}
