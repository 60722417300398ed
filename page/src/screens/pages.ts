// Choose between the front page and a game, and move from one to the other.

import { loadCatalogue, type Catalogue } from "../catalogue";
import { messageOf } from "../dom";
import { embeddedGame } from "../files";
import type { KeptGame } from "../store/kept-game";
import { fromFragment, isShared } from "../store/link";
import { embedded, named, ownGame } from "../store/opening";
import { askedFront, askedGame, FRONT_ADDRESS, gameAddress } from "./address";
import { tell } from "./dialogs";
import { frontPage } from "./front-page";
import { GamePage } from "./game-page";

async function askedFor(catalogue: Catalogue): Promise<KeptGame | null> {
  if (isShared(location.hash)) {
    const { title, script, files } = await fromFragment(location.hash);
    return ownGame(title, { script, files, save: null, history: {} });
  }
  const name = askedGame();
  if (name) return named(name, catalogue);
  const game = askedFront() ? null : embeddedGame();
  return game && embedded(game);
}

export async function startSite(): Promise<void> {
  let catalogue: Catalogue;
  try {
    catalogue = await loadCatalogue();
  } catch (error) {
    await tell("Blockyard could not load", messageOf(error), "Try again");
    return location.reload();
  }

  let page: GamePage | null = null;
  // Without a reload, so that a game which the browser will not store can still be played.
  const play = (kept: KeptGame, editing: boolean) => {
    page = new GamePage(document.body, kept, catalogue, editing);
  };
  const playFromFront = (kept: KeptGame, editing: boolean) => {
    history.pushState(null, "", gameAddress(kept.record.id));
    play(kept, editing);
  };
  // Back, forward, or a link pasted into this tab: the browser loads nothing for those.
  addEventListener("popstate", async () => {
    await page?.store();
    location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  try {
    const kept = await askedFor(catalogue);
    if (kept) return play(kept, false);
  } catch (error) {
    history.replaceState(null, "", FRONT_ADDRESS);
    void tell("That game could not be opened", messageOf(error));
  }
  document.body.prepend(frontPage(catalogue, playFromFront));
}
