// What can be done with the thing that is aimed at: a hint by the crosshair, or a button to touch.

import { element } from "../../dom";
import type { Hud } from "../../protocol";
import { onPress, setText } from "../elements";
import type { Controls } from "../input/controls";
import "./prompt.css";

export class Prompt {
  private readonly keycap = element("kbd");
  private readonly label = element("span");
  readonly hint = element("div", "hud-prompt mouse-only", this.keycap, this.label);
  readonly button = element("button", "hud-use touch-only");
  private key = "";
  /** The key that a finger is holding, which the aim may since have moved on from. */
  private held = "";

  constructor(private readonly controls: Controls) {
    const press = () => controls.press((this.held = this.key));
    onPress(this.button, press, () => this.release());
    this.show(null);
  }

  show(prompt: Hud["prompt"]): void {
    this.hint.hidden = this.button.hidden = !prompt;
    this.key = prompt?.key ?? "";
    if (this.key !== this.held) this.release();
    setText(this.keycap, this.key);
    for (const words of [this.label, this.button]) setText(words, prompt?.label ?? "");
  }

  private release(): void {
    this.controls.release(this.held);
    this.held = "";
  }
}
