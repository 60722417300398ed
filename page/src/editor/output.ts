// What the scene has printed since the last Run.

import { button, element } from "../dom";

const MOST_CHARACTERS = 20_000;
const NEAR_THE_END = 24; // Pixels. Further up, the pupil is reading, so the text stays still.

export class Output {
  private readonly lines = Object.assign(element("pre"), { tabIndex: 0 });
  readonly root = element(
    "section",
    "editor-output",
    element(
      "header",
      "",
      element("span", "", "Printed"),
      button("Clear", () => this.clear()),
    ),
    this.lines,
  );
  private text = "";

  constructor() {
    this.lines.tabIndex = 0;
    this.root.ariaLabel = "What the game has printed";
    this.clear();
  }

  print(text: string): void {
    if (!text) return;
    const { scrollHeight, scrollTop, clientHeight } = this.lines;
    this.text = (this.text + text).slice(-MOST_CHARACTERS);
    this.lines.textContent = this.text;
    this.root.hidden = false;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) {
      this.lines.scrollTop = this.lines.scrollHeight;
    }
  }

  clear(): void {
    this.text = this.lines.textContent = "";
    this.root.hidden = true;
  }
}
