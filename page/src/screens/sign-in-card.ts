// The card that asks a pupil for their name and pass, for a class or its shared world.

import { button, element } from "../dom";
import type { Identity } from "../store/remembered";
import { textField } from "./dialogs";
import "./sign-in-card.css";

export const AWAY =
  "The teacher's computer does not answer. Check that you are on the class's Wi-Fi.";

export class SignInCard {
  readonly root = element("div", "join-card");
  title = "Blockyard";

  constructor(private readonly onAnswer: (who: Identity) => void) {}

  show(heading: string, ...content: HTMLElement[]): void {
    const title = element("p", "join-title", this.title);
    this.root.replaceChildren(title, element("h1", "", heading), ...content);
    this.root.querySelector<HTMLElement>("input, button")?.focus();
  }

  askIfStill(known: Identity, yes: string, onSomeoneElse: () => void): void {
    this.show(
      `Are you still ${known.name}?`,
      button(yes, () => this.onAnswer(known), "site-button is-main"),
      button("No, I am someone else", onSomeoneElse, "site-button"),
    );
  }

  askForName(complaint = "", typedName = "", needsPass = false): void {
    const [nameField, name] = textField("Your first name", typedName);
    const [passField, pass] = textField("Your pass, if that name is yours", "");
    name.required = true;
    pass.autocapitalize = "none";
    const said = element("p", "join-complaint", complaint);
    said.role = "alert";
    const go = element("button", "site-button is-main", "Join");
    const form = element("form", "", !!complaint && said, nameField, needsPass && passField, go);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.onAnswer({ name: name.value, password: pass.value });
    });
    this.show("Who are you?", form);
    if (needsPass) pass.focus();
  }

  /** It resolves when the pupil presses the button that says `onward`. */
  givePass(who: Identity, onward: string): Promise<void> {
    return new Promise((resolve) => {
      this.show(
        `Hello, ${who.name}`,
        element("p", "", "Your pass is"),
        element("p", "join-pass", who.password),
        element("p", "", "You need it to play on another device. Keep it to yourself."),
        button(onward, () => resolve(), "site-button is-main"),
      );
    });
  }
}
