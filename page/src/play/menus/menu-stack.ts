// Which card is in front of the game: the newest open menu, or else the scene's own.

import { element } from "../../dom";

export class MenuStack {
  readonly element = element("div", "play-layer play-menus");
  /** A question goes here, in the HUD, where it covers nothing. */
  readonly dock = element("div", "play-dock");
  private sheets: HTMLElement[] = [];
  private card: HTMLElement | null = null;

  constructor(
    private readonly view: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  get paused(): boolean {
    return this.sheets.length > 0;
  }

  get front(): HTMLElement | null {
    return this.sheets.at(-1) ?? this.card;
  }

  open(sheet: HTMLElement): void {
    this.sheets.push(sheet);
    this.show();
  }

  back(): void {
    this.sheets.pop();
    this.show();
  }

  closeAll(): void {
    this.sheets = [];
    this.show();
  }

  /** The start card, a question or an ending. */
  showCard(card: HTMLElement | null): void {
    this.card = card;
    if (!this.paused) this.show();
  }

  focus(): void {
    const first = this.front?.querySelector<HTMLElement>("button, input");
    (first ?? this.view).focus({ preventScroll: true });
  }

  private show(): void {
    // Someone who is typing in the editor keeps the keyboard.
    const typist = document.activeElement;
    const hasKeyboard = typist === document.body || this.view.contains(typist);
    const { front, dock, element: layer } = this;
    for (const place of [dock, layer]) place.replaceChildren();
    if (front) (front.matches(".play-question") ? dock : layer).append(front);
    if (hasKeyboard) this.focus();
    this.onChange();
  }
}
