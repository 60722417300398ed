// A tab for each file of code, and one for the shelf of all the game's files.

import { button, element } from "../dom";

const SHELF = "+ Files";

export class FileTabs {
  readonly root = element("nav", "editor-tabs");
  private drawn = "";

  /** The shelf's name is null. */
  constructor(private readonly onOpen: (name: string | null) => void) {
    this.root.ariaLabel = "This game's files";
  }

  update(names: string[], shown: string | null, faulty: string[]): void {
    const wanted = JSON.stringify([names, shown, faulty]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const hadFocus = this.root.contains(document.activeElement);
    this.root.replaceChildren();
    for (const name of [...names, null]) {
      const tab = button(name ?? SHELF, () => this.onOpen(name));
      tab.ariaCurrent = String(name === shown);
      if (name === null) tab.title = "Pictures, sounds and helper files";
      else if (faulty.includes(name)) {
        tab.classList.add("editor-faulty");
        tab.title = "This file has a mistake";
      }
      this.root.append(tab);
      if (hadFocus && name === shown) tab.focus();
    }
  }
}
