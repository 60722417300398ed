// The cards that a scene waits on: a question, and the end of a game.

import { button, element } from "../../dom";
import type { Card, Input } from "../../protocol";
import { shared } from "../../shared";
import { sheet } from "./sheet";
import "./answer-card.css";

const LONG_CHOICE = 16; // Characters. With one longer than this, the choices go in a list.
const LONG_QUESTION = 160; // One longer than this is set smaller.
const CONFETTI = 28;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** It stays until Python takes it away, so a conversation does not flicker. */
export function answerCard(card: Card, send: (answer: Input) => void): HTMLElement {
  const answer = (value: number | string) => {
    if (!guard.isOpen) return;
    guard.close();
    send({ kind: "answer", card: card.number, value });
  };
  const box = card.choices.length ? null : answerBox();
  const buttons = box
    ? [
        button("OK", () => answer(box.value), "go"),
        button(shared.LEAVE_QUESTION, () => answer(shared.NOT_NOW)),
      ]
    : card.choices.map((label, index) => button(label, () => answer(index)));
  const answers = element("div", `play-choices ${box ? "typed" : ""}`, box, ...buttons);
  answers.classList.toggle(
    "wordy",
    card.choices.some((label) => label.length > LONG_CHOICE),
  );
  const made =
    card.kind === "question" ? question(card.text, answers) : ending(card.kind, card.text, answers);
  const guard = new Guard(made, buttons);
  listenToKeys(made, box, buttons);
  return made;
}

function answerBox(): HTMLInputElement {
  const box = element("input");
  Object.assign(box, { type: "text", maxLength: shared.LONGEST_ANSWER, enterKeyHint: "done" });
  Object.assign(box, { autocomplete: "off", spellcheck: false, placeholder: "Type your answer" });
  box.setAttribute("autocapitalize", "off"); // A scene compares what was typed, letter for letter.
  box.setAttribute("aria-label", "Your answer");
  return box;
}

function question(text: string, answers: HTMLElement): HTMLElement {
  const words = element("p", text.length > LONG_QUESTION ? "wordy" : "", text);
  const made = element("div", "play-question", words, answers);
  made.setAttribute("role", "dialog");
  made.setAttribute("aria-label", text);
  return made;
}

function ending(kind: "win" | "lose", text: string, answers: HTMLElement): HTMLElement {
  const words = text ? element("p", "", text) : null;
  const made = sheet(shared.ENDINGS[kind], `play-ending ${kind}`, words, answers);
  made.prepend(element("div", "play-emblem"));
  if (kind === "win") made.prepend(confetti());
  return made;
}

function confetti(): HTMLElement {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = element("i");
    piece.style.setProperty("--across", String((index + Math.random()) / CONFETTI));
    piece.style.setProperty("--luck", String(Math.random()));
    return piece;
  });
  return element("div", "play-confetti", ...pieces);
}

/** Keeps a card from taking the presses that were meant for the game as it appeared. */
class Guard {
  isOpen = false;
  private timer = 0;

  constructor(
    card: HTMLElement,
    private readonly buttons: HTMLElement[],
  ) {
    // Someone who is still tapping has not seen it yet, and a press that began early never counts.
    let wasEarly = false;
    card.addEventListener("pointerdown", () => {
      wasEarly = !this.isOpen;
      if (wasEarly) this.close();
    });
    const dropEarlyClick = (event: MouseEvent) => {
      if (wasEarly && event.detail > 0) event.stopPropagation();
    };
    card.addEventListener("click", dropEarlyClick, { capture: true });
    // A tap makes no click while the other thumb is still resting where the joystick was.
    card.addEventListener("pointerup", ({ pointerType, clientX, clientY, target }) => {
      const isTap =
        pointerType === "touch" && target === document.elementFromPoint(clientX, clientY);
      if (isTap && !wasEarly && target instanceof HTMLButtonElement) target.click();
    });
    this.close();
  }

  /** For a moment. */
  close(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.set(true), shared.CALM_SECONDS * 1000);
    this.set(false);
  }

  private set(isOpen: boolean): void {
    this.isOpen = isOpen;
    for (const each of this.buttons) each.setAttribute("aria-disabled", String(!isOpen));
  }
}

/** Space never answers, because it is the key that a player is most likely to be hammering. */
function listenToKeys(card: HTMLElement, box: HTMLInputElement | null, buttons: HTMLElement[]) {
  const controls = box ? [box, ...buttons] : buttons;
  /** Any other key that repeats has been held since before the card came. */
  const pressedHere = new Set<string>();

  /** Whether the key has been dealt with. */
  function take({ key, code, repeat, shiftKey, target }: KeyboardEvent): boolean {
    if (!repeat) pressedHere.add(code);
    else if (!pressedHere.has(code) || key === "Enter") return true;
    const at = controls.indexOf(target as HTMLElement);
    const isTyping = target === box;
    const step = key === "Tab" ? (shiftKey ? -1 : 1) : !isTyping && STEPS[key];
    const digit = !box && /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (step) controls.at((at + step) % controls.length)?.focus();
    else if (key === "Enter") (isTyping || (box && at < 0) ? buttons[0] : controls[at])?.click();
    else if (digit) buttons[Number(digit) - 1]?.click();
    else return key === " " && !(isTyping && box?.value);
    return true;
  }

  card.tabIndex = -1; // A click on its words leaves the keyboard with it.
  const keyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (take(event)) event.preventDefault();
  };
  card.addEventListener("keydown", keyDown);
  card.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}
