// Join a game's page to the pupil's desk.

import type { Entry } from "../catalogue";
import { classHere } from "../class/membership";
import { element } from "../dom";
import type { GameView } from "../play/game-view";
import type { Problem } from "../protocol";
import { gameAddress } from "../screens/address";
import type { KeptGame } from "../store/kept-game";
import { nameInId } from "../store/pupils";
import { deskHere } from "./desk";
import { handButton, handInButton, todayNote } from "./desk-bar";
import { summaryOf } from "./messages";

interface GamePage {
  kept: KeptGame;
  entry: Entry | undefined;
  view(): GameView | null;
  /** Store the game, and go to another address. */
  leave(address: string): void;
}

export class GameDesk {
  /** Null on a site that no class is using. */
  readonly bar: HTMLElement | null = null;
  private problems: Problem[] | null = null;

  constructor({ kept, entry, view, leave }: GamePage) {
    const [desk, membership] = [deskHere(), classHere()];
    if (!desk || !membership) return;
    desk.watch({
      summary: () => summaryOf(kept.record, entry, this.problems),
      picture: async () =>
        (await view()
          ?.picture()
          .catch(() => null)) ?? null,
    });
    this.bar = element(
      "aside",
      "desk-bar",
      todayNote(
        desk,
        (id) => id === nameInId(kept.record.id) || (!!entry?.lesson && id === entry.name),
        (id) => leave(gameAddress(id)),
      ),
      handButton(desk),
      handInButton(membership, kept, async () => view()?.save()),
    );
    this.bar.ariaLabel = "Your class";
  }

  showProblems(problems: Problem[]): void {
    this.problems = problems;
    deskHere()?.sawRun();
  }
}
