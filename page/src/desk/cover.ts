// "Eyes on the board". The page is left as it was underneath, with its game held still.

import { element } from "../dom";
import { holdGames } from "../play/holding";
import "./desk.css";

const HEADING = "Eyes on the board";

export class Cover {
  private readonly dialog = element(
    "dialog",
    "desk-cover",
    element("div", "desk-eyes", element("i"), element("i")),
    element("h2", "", HEADING),
    element("p", "", "Your game is paused, and your work is safe."),
  );
  private isWanted = false;

  constructor() {
    const { dialog } = this;
    dialog.ariaLabel = HEADING;
    dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Not for the game.
    dialog.addEventListener("cancel", (event) => event.preventDefault());
    dialog.addEventListener("close", () => this.show(this.isWanted)); // A second Escape closes it.
  }

  /** A dialog gives the keyboard back to whatever had it, so the pupil types on where they were. */
  show(isWanted: boolean): void {
    const { dialog } = this;
    this.isWanted = isWanted;
    holdGames(isWanted);
    if (!isWanted) {
      dialog.close();
      dialog.remove();
    } else if (!dialog.open) {
      document.exitPointerLock?.(); // Phones have none.
      document.documentElement.append(dialog); // Outside the body, which pages empty and fill.
      dialog.showModal();
    }
  }
}
