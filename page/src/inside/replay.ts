// "Watch it build": it takes the place of "See inside". Python records and words every step.

import { button, element } from "../dom";
import { setText } from "../play/elements";
import type { Replay, ReplayRequest } from "../protocol";
import { shared } from "../shared";
import "./replay.css";

export interface ReplayOptions {
  ask(request: ReplayRequest): void;
  /** Mark a step's line in the editor, or with null take the mark away. */
  markLine(replay: Replay | null): void;
  /** Whether the keys are the game's now, and not the editor's or a menu's. */
  hasKeys(): boolean;
  onToggle(isOpen: boolean): void;
  signal: AbortSignal;
}

export class ReplayPanel {
  readonly element = element("section", "inside replay");
  /** This goes among the tools of "See inside". */
  readonly opener = button("Watch it build", () => this.options.ask("open"));
  private readonly slider = element("input");
  private readonly count = element("span", "replay-count");
  private readonly heading = element("h3");
  private readonly code = element("code");
  private readonly story = element("p", "replay-story");
  private readonly values = element("div", "replay-values");
  private readonly notice = element("p", "replay-notice");
  private readonly play = this.tool("Play", "play");
  private readonly speed = this.tool("Speed", "speed");
  private readonly turn = this.tool("Turn", "turn");
  private isSliding = false;

  constructor(private readonly options: ReplayOptions) {
    const { element: panel, slider, opener } = this;
    const { signal } = options;
    opener.ariaLabel = "Watch it build";
    opener.ariaKeyShortcuts = shared.OPENING_KEY.toUpperCase();
    Object.assign(slider, { type: "range", min: "1", ariaLabel: "Step" });
    slider.addEventListener("input", () => options.ask(slider.valueAsNumber));
    slider.addEventListener("pointerdown", () => (this.isSliding = true));
    for (const ending of ["pointerup", "pointercancel"]) {
      window.addEventListener(ending, () => (this.isSliding = false), { signal });
    }
    const steppers = [this.tool("Rewind", "back"), this.play, this.tool("Forward", "forward")];
    const tools = element("div", "inside-tools", ...steppers, this.speed, this.turn);
    const close = this.tool("×", "close");
    close.ariaLabel = close.title = "Back to the game";
    const told = element("div", "replay-told", this.heading, this.values, this.story, this.code);
    told.append(this.notice);
    told.tabIndex = 0; // The keyboard can scroll only what it can reach.
    panel.append(
      element("div", "inside-top", tools, close),
      element("div", "replay-track", slider, this.count),
      told,
    );
    panel.ariaLabel = "Watch it build";
    panel.hidden = true;
    window.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  /** Call this for every frame, with nothing if there is no news. */
  show(news: Replay | null | undefined): void {
    if (news === undefined) return;
    if (news) this.draw(news);
    if (this.isOpen !== (news !== null)) {
      this.element.hidden = !news;
      this.options.onToggle(this.isOpen);
      if (news) this.slider.focus();
    }
    this.options.markLine(news);
  }

  private draw(replay: Replay): void {
    const { slider } = this;
    slider.max = String(replay.steps);
    if (!this.isSliding) slider.valueAsNumber = replay.step;
    slider.ariaValueText = `${replay.heading}. ${replay.story}`;
    setText(this.count, `Step ${replay.step} of ${replay.steps}`);
    setText(this.heading, replay.heading);
    setText(this.code, replay.code);
    setText(this.story, replay.story);
    setText(this.notice, replay.notice);
    setText(this.play, replay.isPlaying ? "Pause" : "Play");
    setText(this.speed, replay.speed);
    this.story.classList.toggle("is-mistake", replay.isMistake);
    this.turn.hidden = !replay.canTurn;
    this.values.replaceChildren(
      ...replay.values.map(({ name, text, changed }) =>
        element("span", changed ? "is-lit" : "", `${name} = ${text}`),
      ),
    );
  }

  private tool(label: string, request: ReplayRequest): HTMLButtonElement {
    return button(label, () => this.options.ask(request), `replay-${request}`);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const key = event.code === "Space" ? "space" : event.key.replace(/^Arrow/, "").toLowerCase();
    const request = this.requestOf(key, event.target);
    if (!request) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || request === "back" || request === "forward") this.options.ask(request);
  }

  private requestOf(key: string, target: EventTarget | null): ReplayRequest | undefined {
    if (!this.isOpen) {
      const isOnOffer = this.opener.offsetParent !== null && !this.opener.disabled;
      return key === shared.OPENING_KEY && isOnOffer ? "open" : undefined;
    }
    if (key === "space" && target instanceof HTMLButtonElement) return undefined;
    const isOurs = this.element.contains(target as Node) || this.options.hasKeys();
    return isOurs || key === shared.OPENING_KEY ? shared.REPLAY_KEYS[key] : undefined;
  }
}
