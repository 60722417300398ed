// Say, on a game's page, whether the teacher has the pupil's latest work.

import { button, element } from "../dom";
import { tell } from "../screens/dialogs";
import type { KeptGame } from "../store/kept-game";
import type { Copier } from "./copier";
import "./copy-status.css";
import { Away, Refused } from "./teachers-folder";

/** A slow copy does not hold up leaving, for the next page carries it on. */
const LEAVING_MS = 3000;
const CARRY_ON = "Carry on: your work is saved here, and will be copied when it is back.";

const forAMoment = (work: Promise<void>) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, LEAVING_MS))]);

export class CopyStatus {
  readonly word = element("span", "class-copied");
  readonly banner = element("div", "page-banner class-banner");
  private complaint = "";
  private isLeaving = false;

  constructor(
    private readonly copier: Copier,
    private readonly kept: KeptGame,
  ) {
    this.banner.role = "alert";
    copier.follow(kept);
    copier.addEventListener("change", () => void this.show());
    // A school's computer may wipe the browser as soon as the pupil has gone.
    addEventListener("beforeunload", (event) => {
      if (this.isLeaving || !kept.hasWorked || !(copier.hasNews || this.complaint)) return;
      event.preventDefault();
      void copier.catchUp();
    });
    void this.show();
    void copier.catchUp();
  }

  /** Every other page comes from the teacher's computer, so there is nowhere to go without it. */
  async mayLeave(): Promise<boolean> {
    await forAMoment(this.copier.catchUp());
    const trouble = this.copier.troubleWith();
    if (!(trouble instanceof Away)) return true;
    await tell("Stay in this game for now", `${trouble.message} ${CARRY_ON}`);
    return false;
  }

  async finish(): Promise<void> {
    this.isLeaving = true;
    if (this.copier.hasNews) await forAMoment(this.copier.catchUp());
  }

  private async show(): Promise<void> {
    const { copier, kept } = this;
    const trouble = copier.troubleWith(kept.record.id);
    const state = trouble ? "stuck" : copier.hasNews ? "copying" : kept.isStored ? "copied" : "new";
    this.word.dataset.state = state;
    this.word.textContent = {
      stuck: "Not copied to your teacher",
      copying: "Copying…",
      copied: "Your teacher has this",
      new: "",
    }[state];
    this.complain(trouble);
    // Newer work has come from another device.
    if ((await kept.isBehind()) && kept.safe && !this.isLeaving && !document.hidden) {
      this.isLeaving = true;
      location.reload();
    }
  }

  private complain(trouble: Error | null): void {
    const complaint = trouble instanceof Away ? `${trouble.message} ${CARRY_ON}` : trouble?.message;
    this.banner.hidden = !complaint;
    if ((complaint ?? "") === this.complaint) return;
    this.complaint = complaint ?? "";
    this.banner.replaceChildren(element("p", "", complaint));
    if (trouble instanceof Refused && trouble.isSignedOut) {
      const again = () => void this.finish().then(() => location.reload());
      this.banner.append(button("Sign in again", again, "site-button"));
    }
  }
}
