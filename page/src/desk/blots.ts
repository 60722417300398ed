// Blot out pupils' names wherever the page shows them, without changing the game or its code.

const LETTER = "\\p{L}";

export class Blots {
  private names: RegExp | null = null;

  constructor(private readonly root: HTMLElement) {
    // An observer is called before the browser next draws, so no name shows even for a moment.
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => this.names && this.paint()).observe(root, changes);
  }

  hide(words: string[]): void {
    const any = words.map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ".")).join("|");
    if (!any && !this.names) return;
    this.names = any ? new RegExp(`(?<!${LETTER})(${any})s?(?!${LETTER})`, "giu") : null;
    this.paint();
  }

  private paint(): void {
    const blots = new Highlight();
    const texts = document.createTreeWalker(this.root, NodeFilter.SHOW_TEXT);
    for (let text; this.names && (text = texts.nextNode());) {
      for (const { 0: name, index } of (text.nodeValue ?? "").matchAll(this.names)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + name.length);
        blots.add(range);
      }
    }
    CSS.highlights.set("pupils-names", blots);
  }
}
