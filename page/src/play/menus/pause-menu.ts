// The pause menu, and the questions that it leads to.

import { button, element, messageOf } from "../../dom";
import type { GoingBack, Moment, Session } from "../../protocol";
import { shared } from "../../shared";
import { momentList } from "./moment-list";
import { type Settings, settingRows } from "./settings";
import { choices, sheet } from "./sheet";

export interface MenuItem {
  label: string;
  action(): void;
}

/** What the menu needs of the game that it has paused. */
export interface PausedGame extends Settings {
  /** Null in a shared world, where only the teacher can go back or start over. */
  session: Session | null;
  items: MenuItem[];
  /** Put a sheet in front, or take the front one away. */
  open(sheet: HTMLElement): void;
  back(): void;
  resume(): void;
  undo: ((key: "ctrl+z" | "ctrl+y") => void) | null;
  backToStart(): void;
  showHelp(): void;
  notice(text: string): void;
}

type OwnGame = PausedGame & { session: Session };

export function pauseMenu(game: PausedGame): HTMLElement {
  const { session } = game;
  return sheet(
    session ? "Paused" : "Menu",
    "play-pause",
    choices(button("Resume", game.resume, "go")),
    choices(
      game.undo && button("Undo", () => game.undo?.("ctrl+z")),
      game.undo && button("Redo", () => game.undo?.("ctrl+y")),
      button("Back to the start", game.backToStart),
      button("Help", game.showHelp),
      ...(session ? waysBack({ ...game, session }) : []),
      ...game.items.map(({ label, action }) => button(label, action)),
    ),
    choices(...settingRows(game)),
  );
}

function waysBack(game: OwnGame): HTMLElement[] {
  const reset = button("Reset a saved value…", () => attempt(game, () => offerValues(game)));
  reset.hidden = true;
  attempt(game, async () => {
    reset.hidden = Object.keys(await game.session.savedValues()).length === 0;
  });
  const goBack = button("Go back…", () => attempt(game, () => offerMoments(game)));
  return [goBack, button("Start over", () => offerStartOver(game)), reset];
}

/** A refusal is told to the player, and the menu stays. */
function attempt(game: PausedGame, work: () => Promise<void>): void {
  work().catch((error) => game.notice(messageOf(error)));
}

/** Leave the menu at once, so that a second click cannot ask twice. */
function change(game: PausedGame, work: () => Promise<void>): void {
  attempt(game, work);
  game.resume();
}

async function offerMoments(game: OwnGame): Promise<void> {
  const moments = await game.session.moments();
  if (!moments.length) return game.notice(shared.NO_MOMENTS);
  const goBack = (moment: Moment, part: GoingBack) =>
    change(game, async () => {
      await game.session.goBack(moment.number, part);
      game.notice(shared.WENT_BACK[part]);
    });
  game.open(momentList(moments, goBack, game.back));
}

async function offerValues(game: OwnGame): Promise<void> {
  const values = Object.entries(await game.session.savedValues()).map(([name, value]) =>
    button(`${name} (now ${value})`, () => change(game, () => game.session.resetValue(name))),
  );
  const answers = choices(...values, button("Cancel", game.back));
  game.open(sheet("Reset a saved value", "", element("p", "", shared.RESET_A_VALUE), answers));
}

function offerStartOver(game: OwnGame): void {
  const answers = choices(
    button("Keep my world", game.back),
    button("Yes, start over", () => change(game, () => game.session.startOver()), "danger"),
  );
  game.open(sheet("Start over?", "", element("p", "", shared.START_OVER), answers));
}
