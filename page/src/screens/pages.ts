// Choose between the front page and a game, and move from one to the other.

import { loadCatalogue, type Catalogue } from "../catalogue";
import { Copier, copierHere } from "../class/copier";
import { classHere } from "../class/membership";
import { byStarter } from "../desk/today";
import { element, messageOf } from "../dom";
import { embeddedGame } from "../files";
import { rehearse, startPythonEarly } from "../runtime/starting";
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

const NOT_OPENED = "That game could not be opened";

const named = (name: string, catalogue: Catalogue) => byStarter(name) ?? byName(name, catalogue);

async function wantedBy(catalogue: Catalogue): Promise<Wanted | null> {
  if (isShared(location.hash)) return byLink(await fromFragment(location.hash));
  const name = askedGame();
  if (name) return named(name, catalogue);
  const game = askedFront() ? null : embeddedGame();
  return game && byFile(game);
}

async function askedFor(catalogue: Catalogue): Promise<KeptGame | null> {
  const wanted = await wantedBy(catalogue);
  if (!wanted) return null;
  const pupil = await (isReloading(wanted.name) ? pupilHere() : whoWants(wanted));
  return pupil && open(pupil, wanted, catalogue);
}

/** The game that a link on the front page leads to. */
async function clickedOn(name: string, catalogue: Catalogue): Promise<KeptGame | null> {
  try {
    await copierHere()?.catchUp(); // It may have been worked on elsewhere since the page opened.
    const wanted = named(name, catalogue);
    const pupil = await whoWants(wanted);
    return pupil && (await open(pupil, wanted, catalogue));
  } catch (error) {
    void tell(NOT_OPENED, messageOf(error));
    return null;
  }
}

export async function startSite(): Promise<void> {
  if ("WebGL2RenderingContext" in window) startPythonEarly(); // Or else no game could use it.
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
  const play = (kept: KeptGame, editing: boolean) => {
    page = new GamePage(document.body, kept, catalogue, editing);
  };
  // A new page would lose the Python that is ready, and a game that the browser will not store.
  const playFromFront = (kept: KeptGame, editing: boolean) => {
    history.replaceState({ scrollY }, "");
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
    void tell(NOT_OPENED, messageOf(error));
  }
  noteLeaving(null);
  invite();
  rehearse();
  document.body.prepend(frontPage(catalogue, playFromFront, (name) => clickedOn(name, catalogue)));
  if (history.state?.scrollY) {
    scrollTo(0, history.state.scrollY); // Back from a game, to the card that opened it.
    history.replaceState(null, "");
  }
}
