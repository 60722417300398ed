// Say whether the open game is safely stored, and offer a download when it is not.

import { classHere } from "../class/membership";
import { button, element } from "../dom";
import type { KeptGame, Trouble } from "../store/kept-game";

const TROUBLES: Record<Trouble, string> = {
  full:
    "This browser's storage is full, so your changes are not being saved. " +
    "Download your game, then delete and erase some old ones.",
  blocked:
    "This browser is not letting Blockyard store anything, so your changes are not being " +
    "saved. Download your game before you leave.",
};

const REMIND_AFTER_MS = 15 * 60_000;
const REMINDER =
  "This browser may clear out your games if you stay away for a week. " +
  "Download your game to keep it safe.";

export class KeepingStatus {
  readonly word = element("span", "page-saved");
  readonly banner = element("div", "page-banner");
  private trouble: Trouble | null = null;
  private hasAskedToKeep = false;

  constructor(private readonly download: () => void) {
    this.banner.role = "alert";
    this.banner.hidden = true;
  }

  show({ trouble, safe, isStored, hasWorked }: KeptGame): void {
    const untroubled = !safe ? "Saving…" : isStored ? "Saved" : "";
    this.word.textContent = trouble ? "Not saved" : untroubled;
    this.word.ariaBusy = String(!safe && !trouble);
    if (hasWorked && !this.hasAskedToKeep) void this.askToKeep();
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    if (trouble) this.announce(TROUBLES[trouble], "Download my game", this.download);
    else this.banner.hidden = true;
  }

  showCopied(title: string): void {
    this.trouble = null;
    this.announce(
      `This game was changed in another tab or on another device, so this tab now has its own copy: ${title}.`,
      "OK",
      () => (this.banner.hidden = true),
    );
  }

  /** A browser may clear a site's storage unless it has agreed not to. Plain HTTP cannot ask. */
  private async askToKeep(): Promise<void> {
    this.hasAskedToKeep = true;
    let agreed = false;
    setTimeout(() => agreed || this.remind(), REMIND_AFTER_MS);
    agreed = await navigator.storage?.persist().catch(() => false);
  }

  private remind(): void {
    if (!this.banner.hidden || classHere()) return;
    const hide = () => (this.banner.hidden = true);
    this.announce(REMINDER, "Download my game", () => hide() && this.download());
    this.banner.append(button("Not now", hide, "site-button"));
  }

  private announce(text: string, label: string, action: () => void): void {
    this.banner.replaceChildren(element("p", "", text), button(label, action, "site-button"));
    this.banner.hidden = false;
  }
}
