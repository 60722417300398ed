// The scene's HUD: its title, labels, hint, hotbar and controls. hud.css says where each goes.

import { button, element } from "../../dom";
import type { Hud, Pixels } from "../../protocol";
import { shared } from "../../shared";
import { setText } from "../elements";
import type { Controls } from "../input/controls";
import { Bars } from "./bars";
import { Hearts } from "./hearts";
import { Hotbar } from "./hotbar";
import { Prompt } from "./prompt";
import { scoreTable } from "./scores";
import { RoundButtons, walkingControl } from "./touch-controls";
import "./hud.css";

const LONG_LABEL = 32; // Characters. More than this is a sentence, and is set smaller.
const LONG_SPEECH = 110; // Characters. More than this gets a box of its own.
const LINE = 37; // What a line break counts as.

export class HudView {
  readonly element: HTMLElement;
  private readonly title = element("div", "hud-name");
  private readonly status = element("div", "hud-status said");
  private readonly topHint = element("div", "hud-top-hint mouse-only");
  private readonly hint = element("div", "hud-panel hud-hint mouse-only");
  private readonly touchHint = element("div", "hud-panel hud-hint touch-only");
  private readonly lowStatus = element("div", "hud-panel hud-hint said");
  private readonly speech = element("div", "hud-panel hud-speech said");
  private readonly announcement = element("div", "hud-announcement");
  private readonly scores = element("div");
  private readonly places = new Map(
    shared.PLACES.map((place) => [place, element("div", `hud-labels ${place.replace(" ", "-")}`)]),
  );
  private readonly walking = element("div", "hud-walking");
  private readonly actions: RoundButtons;
  private readonly hearts = new Hearts();
  private readonly bars = new Bars();
  private readonly prompt: Prompt;
  private readonly hotbar: Hotbar;
  private readonly bottom: HTMLElement;
  private labels: Record<"panel" | "wide" | "narrow" | "touch", HTMLElement>[] = [];
  private hud: Hud | null = null;

  constructor(
    private readonly controls: Controls,
    messages: HTMLElement,
    dock: HTMLElement,
    open: { help(): void; menu(): void },
  ) {
    this.hotbar = new Hotbar((slot) => controls.send({ kind: "slot", slot }));
    this.actions = new RoundButtons(controls);
    this.prompt = new Prompt(controls);
    const place = (name: string) => this.places.get(name);
    const menu = button("", open.menu, "hud-menu touch-only");
    menu.setAttribute("aria-label", "Menu");
    const heading = element("div", "hud-title", this.title, this.status);
    const left = element("div", "hud-top-left", heading, this.topHint, place("top left"));
    left.append(this.bars.element);
    const right = element("div", "hud-top-right", place("top right"), this.scores);
    const top = element("div", "hud-top", left, place("top"), right, menu);
    this.bottom = element(
      "div",
      "hud-bottom",
      element("div", "hud-left", place("bottom left"), this.walking),
      element("div", "hud-hints", this.lowStatus, this.hint, this.touchHint),
      this.hearts.element,
      this.hotbar.element,
      element("div", "hud-right", place("bottom right"), this.prompt.button, this.actions.element),
      button("F1 help", open.help, "hud-help mouse-only"),
    );
    const crosshair = element("div", "hud-crosshair");
    const middle = element("div", "hud-middle", messages, this.announcement, this.speech);
    this.announcement.setAttribute("role", "status");
    this.element = element(
      "div",
      "hud",
      crosshair,
      this.prompt.hint,
      top,
      middle,
      dock,
      this.bottom,
    );
    // The keyboard stays with the game, or Space would press the last button that was clicked.
    for (const part of [top, this.bottom]) {
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  /** While a menu is in front, Tab and fingers pass the controls by. */
  set covered(covered: boolean) {
    this.bottom.inert = covered;
    this.element.classList.toggle("covered", covered);
  }

  /** Either part may be missing, when it has not changed. */
  show(changed: Hud | undefined, icons: Pixels[] | undefined): void {
    const [before, hud] = [this.hud, changed ?? this.hud];
    if (!hud || (!changed && !icons)) return;
    this.hud = hud;
    // Only what differs is rebuilt, so that a finger keeps hold of its control.
    const differs = (part: (hud: Hud) => unknown) =>
      !before || JSON.stringify(part(before)) !== JSON.stringify(part(hud));
    if (icons) this.hotbar.fill(hud.slots, icons);
    if (differs((each) => each.hearts)) this.hearts.show(hud.hearts);
    if (differs((each) => each.bars)) this.bars.show(hud.bars);
    if (differs((each) => each.scores)) {
      this.scores.replaceChildren(...(hud.scores.length > 0 ? [scoreTable(hud.scores)] : []));
    }
    if (differs((each) => each.prompt)) this.prompt.show(hud.prompt);
    if (differs((each) => [each.view, each.directionPad, each.walks])) {
      this.walking.replaceChildren(walkingControl(hud, this.controls));
    }
    if (differs((each) => [each.buttons, each.buttonsOnDesktop, each.view])) {
      this.actions.show(hud);
    }
    if (differs((each) => each.labels.map((label) => label.place))) this.placeLabels(hud);
    this.element.dataset.title = hud.titleStyle;
    this.element.dataset.view = hud.view.name;
    this.element.classList.toggle("flat", hud.is2D);
    this.hotbar.show(hud.slots, hud.selected);
    this.element.style.setProperty("--status-opacity", String(hud.statusOpacity));
    setText(this.announcement, hud.announcement);
    this.writeWords(hud);
  }

  private placeLabels(hud: Hud): void {
    for (const place of this.places.values()) place.replaceChildren();
    this.labels = hud.labels.map(({ place }) => {
      const [wide, narrow] = [element("span", "wide-only"), element("span", "narrow-only")];
      const touch = element("span", "touch-only");
      const panel = element("div", "hud-panel hud-label", touch, wide, narrow);
      this.places.get(place)?.append(panel);
      return { panel, wide, narrow, touch };
    });
  }

  private writeWords({ title, titleStyle, status: said, hint, touchHint, labels }: Hud): void {
    const length = said.length + LINE * (said.split("\n").length - 1);
    const [status, speech] = length > LONG_SPEECH ? ["", said] : [said, ""];
    setText(this.speech, speech);
    this.speech.style.setProperty("--letters", String(length));
    const scrolls = speech !== "" && this.speech.scrollHeight > this.speech.clientHeight;
    this.speech.classList.toggle("scrolls", scrolls);
    const plain = titleStyle === "plain"; // There, a status takes the hint's place for a moment.
    setText(this.title, title);
    setText(this.status, titleStyle === "panel" ? status : "");
    setText(this.lowStatus, titleStyle === "none" ? status : "");
    setText(this.topHint, plain ? status || hint : "");
    setText(this.hint, plain ? "" : hint);
    setText(this.touchHint, (plain && status) || touchHint);
    for (const line of [this.topHint, this.touchHint]) {
      line.classList.toggle("said", plain && status !== "");
    }
    for (const [index, { text, narrow, touch }] of labels.entries()) {
      const label = this.labels[index];
      if (!label) continue;
      label.panel.hidden = !text;
      label.panel.classList.toggle("wordy", text.length > LONG_LABEL);
      setText(label.wide, text);
      setText(label.narrow, narrow ?? "");
      setText(label.touch, touch ?? "");
    }
  }
}
