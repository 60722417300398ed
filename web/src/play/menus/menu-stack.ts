// Which card is in front of the game: the newest open menu, or else the start card.

import { element } from "../../dom";

export class MenuStack {
  readonly element = element("div", "play-layer play-menus");
  private sheets: HTMLElement[] = [];
  private startCard: HTMLElement | null = null;

  constructor(
    private readonly view: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  get paused(): boolean {
    return this.sheets.length > 0;
  }

  get front(): HTMLElement | null {
    return this.sheets.at(-1) ?? this.startCard;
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

  showStartCard(card: HTMLElement | null): void {
    this.startCard = card;
    if (!this.paused) this.show();
  }

  focus(): void {
    (this.front?.querySelector("button") ?? this.view).focus({ preventScroll: true });
  }

  private show(): void {
    // Someone who is typing in the editor keeps the keyboard.
    const typist = document.activeElement;
    const hasKeyboard = typist === document.body || this.view.contains(typist);
    this.element.replaceChildren(...(this.front ? [this.front] : []));
    if (hasKeyboard) this.focus();
    this.onChange();
  }
}
