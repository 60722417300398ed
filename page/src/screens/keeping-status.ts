// Say whether the open game is safely stored, and offer a download when it is not.

import { button, element } from "../dom";
import type { KeptGame, Trouble } from "../store/kept-game";

const TROUBLES: Record<Trouble, string> = {
  full:
    "This browser's storage is full, so your changes are not being saved. " +
    "Download your game, then delete some old ones.",
  blocked:
    "This browser is not letting Blockyard store anything, so your changes are not being " +
    "saved. Download your game before you leave.",
};

export class KeepingStatus {
  readonly word = element("span", "page-saved");
  readonly banner = element("div", "page-banner");
  private trouble: Trouble | null = null;

  constructor(private readonly download: () => void) {
    this.banner.role = "alert";
    this.banner.hidden = true;
  }

  show({ trouble, safe }: KeptGame): void {
    this.word.textContent = trouble ? "Not saved" : "Saved";
    this.word.ariaBusy = String(!safe && !trouble); // A write is too quick to put into words.
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    if (trouble) this.announce(TROUBLES[trouble], "Download my game", this.download);
    else this.banner.hidden = true;
  }

  showCopied(title: string): void {
    this.trouble = null;
    this.announce(
      `This game was changed in another tab, so this tab now has its own copy: ${title}.`,
      "OK",
      () => (this.banner.hidden = true),
    );
  }

  private announce(text: string, label: string, action: () => void): void {
    this.banner.replaceChildren(element("p", "", text), button(label, action, "site-button"));
    this.banner.hidden = false;
  }
}
