// Choose between the front page and a game, and move from one to the other.

import { loadCatalogue, type Catalogue } from "../catalogue";
import { Copier } from "../class/copier";
import { classHere } from "../class/membership";
import { byStarter } from "../desk/today";
import { element, messageOf } from "../dom";
import { embeddedGame } from "../files";
import type { KeptGame } from "../store/kept-game";
import { fromFragment, isShared } from "../store/link";
import { byFile, byLink, byName, open, type Wanted } from "../store/opening";
import { nameInId, pupilHere } from "../store/pupils";
import { showInvitations } from "../together/invitations";
import { askedFront, askedGame, FRONT_ADDRESS, gameAddress } from "./address";
import { tell } from "./dialogs";
import { frontPage } from "./front-page";
import { GamePage } from "./game-page";
import { isReloading, noteLeaving } from "./leaving-notes";
import { whoWants } from "./who-is-playing";

async function wantedBy(catalogue: Catalogue): Promise<Wanted | null> {
  if (isShared(location.hash)) return byLink(await fromFragment(location.hash));
  const name = askedGame();
  if (name) return byStarter(name) ?? byName(name, catalogue);
  const game = askedFront() ? null : embeddedGame();
  return game && byFile(game);
}

async function askedFor(catalogue: Catalogue): Promise<KeptGame | null> {
  const wanted = await wantedBy(catalogue);
  if (!wanted) return null;
  const pupil = await (isReloading(wanted.name) ? pupilHere() : whoWants(wanted));
  return pupil && open(pupil, wanted, catalogue);
}

export async function startSite(): Promise<void> {
  let catalogue: Catalogue;
  try {
    catalogue = await loadCatalogue();
  } catch (error) {
    await tell("Blockyard could not load", messageOf(error), "Try again");
    return location.reload();
  }

  const membership = classHere();
  if (membership) {
    const waiting = element("main", "join-page", "Fetching your games…");
    document.body.append(waiting);
    await Copier.begin(membership, catalogue).catchUp();
    waiting.remove();
  }

  let page: GamePage | null = null;
  // Without a reload, so that a game which the browser will not store can still be played.
  const play = (kept: KeptGame, editing: boolean) => {
    page = new GamePage(document.body, kept, catalogue, editing);
  };
  const playFromFront = (kept: KeptGame, editing: boolean) => {
    history.pushState(null, "", gameAddress(nameInId(kept.record.id)));
    play(kept, editing);
  };
  const invite = () => showInvitations(classHere(), () => page?.store());
  // Back, forward, or a link pasted into this tab: the browser loads nothing for those.
  addEventListener("popstate", async () => {
    await page?.store();
    location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  try {
    const kept = await askedFor(catalogue);
    if (kept) {
      play(kept, false);
      return invite();
    }
    if (askedGame() || location.hash) history.replaceState(null, "", FRONT_ADDRESS);
  } catch (error) {
    history.replaceState(null, "", FRONT_ADDRESS);
    void tell("That game could not be opened", messageOf(error));
  }
  noteLeaving(null);
  invite();
  document.body.prepend(frontPage(catalogue, playFromFront));
}
