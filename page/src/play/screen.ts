// Everything that the player sees and touches round the world, and how it answers them.

import { element } from "../dom";
import type { Frame, Hud, Problem } from "../protocol";
import { type Action, shared } from "../shared";
import "./screen.css";
import { HudView } from "./hud/hud-view";
import { Messages } from "./hud/messages";
import { Washes } from "./hud/washes";
import { Controls } from "./input/controls";
import { listenToFingers } from "./input/fingers";
import { listenToKeyboard } from "./input/keyboard";
import { Mouse } from "./input/mouse";
import { PadPlay } from "./input/pad-play";
import { followTouchLayout } from "./input/touch-layout";
import { LoadingScreen } from "./loading-screen";
import { answerCard } from "./menus/answer-card";
import { helpSheet } from "./menus/help-sheet";
import { MenuStack } from "./menus/menu-stack";
import { startCard } from "./menus/start-card";
import type { Preferences } from "./preferences";

export interface ScreenOptions {
  poster: string | undefined;
  preferences: Preferences;
  toggleSound(): void;
  unlockSound(): void;
  saveScreenshot(): void;
  toggleInside(): void;
  /** Null while there is no game to pause. */
  pauseMenu(): HTMLElement | null;
  onPause(paused: boolean): void;
  onProblemClick(problem: Problem): void;
  signal: AbortSignal;
}

export class Screen {
  readonly element = element("div", "play");
  readonly canvas = element("canvas", "play-world");
  readonly menus = new MenuStack(this.element, () => this.menusChanged());
  readonly controls: Controls;
  readonly pad: PadPlay;
  readonly messages: Messages;
  readonly loading: LoadingScreen;
  private readonly washes = new Washes();
  private readonly hudView: HudView;
  private readonly mouse: Mouse;
  private hud: Hud | null = null;
  private help: [string, string][] = [];
  private touchHelp: [string, string][] = [];
  private padHelp: [string, string][] = [];
  private helpSheet: HTMLElement | null = null;
  /** What the card that is holding the game says. */
  private waitingOn = "";
  private paused = false;
  /** Whether the card or menu in front took the mouse away. */
  private wasCaptured = false;

  constructor(private readonly options: ScreenOptions) {
    const { element: view, canvas } = this;
    const { signal } = options;
    const open = { help: () => this.toggleHelp(), menu: () => this.pause() };
    this.controls = new Controls(options.preferences);
    this.messages = new Messages(options.onProblemClick);
    this.loading = new LoadingScreen(options.poster);
    this.hudView = new HudView(this.controls, this.messages.element, this.menus.dock, open);
    this.mouse = new Mouse(canvas, this.controls, signal);
    const layers = [this.washes, this.loading, this.hudView, this.menus];
    view.append(canvas, ...layers.map((layer) => layer.element));
    view.tabIndex = 0;
    view.setAttribute("role", "application");
    view.setAttribute("aria-label", "Game");

    const actions: Record<Action, () => void> = {
      pause: () => (this.paused ? this.resume() : this.pause()),
      sound: options.toggleSound,
      help: open.help,
      screenshot: options.saveScreenshot,
      readout: options.toggleInside,
    };
    const shortcuts: Record<string, () => void> = { escape: () => this.escape() };
    for (const [key, action] of Object.entries(shared.SHORTCUTS)) shortcuts[key] = actions[action];
    listenToKeyboard(view, this.controls, shortcuts, signal);
    this.pad = new PadPlay(view, this.controls, this.menus, actions, options.unlockSound);
    this.hudView.element.after(this.pad.pointer);
    listenToFingers(canvas, this.controls);
    followTouchLayout(view, canvas, signal);
    view.addEventListener("pointerdown", ({ target }) => {
      const { element: layer, dock } = this.menus;
      if (![layer, dock].some((part) => part.contains(target as Node))) this.menus.focus();
    });
    // Safari's pinch, which touch-action does not always stop, is a "gesture".
    for (const unwanted of ["contextmenu", "gesturestart"]) {
      view.addEventListener(unwanted, (event) => event.preventDefault());
    }
  }

  show(frame: Frame): void {
    const before = this.hud;
    this.hud = frame.hud ?? before;
    this.help = frame.help ?? this.help;
    this.touchHelp = frame.touchHelp ?? this.touchHelp;
    this.padHelp = frame.padHelp ?? this.padHelp;
    if (frame.padKeys) this.pad.keys = Object.fromEntries(frame.padKeys);
    if (frame.keys) this.controls.sceneKeys = new Set(frame.keys);
    if (frame.problems) this.messages.showProblems(frame.problems);
    for (const notice of frame.notices) this.messages.notice(notice);
    if (frame.drawing) this.loading.showWorld(frame.drawing.progress);
    this.washes.show(frame.tint, frame.flash);
    this.hudView.show(frame.hud, frame.icons);
    if (!this.hud) return;
    this.followCard(this.hud, frame.waiting);
    this.controls.view = this.hud.view;
    if (this.hud.view.mouse !== before?.view.mouse) {
      this.element.classList.toggle("pointing", this.controls.points);
      this.menusChanged();
    }
  }

  pause(): void {
    const menu = this.paused ? null : this.options.pauseMenu();
    if (menu) this.menus.open(menu);
  }

  resume(): void {
    this.menus.closeAll();
    this.takeMouseBack();
  }

  toggleHelp(): void {
    if (this.helpSheet?.isConnected) return this.resume();
    if (!this.hud) return;
    const menu = () => {
      this.menus.closeAll();
      this.pause();
    };
    const rows = [...(this.touch ? this.touchHelp : this.help)];
    if (this.pad.isThere) rows.push(...this.padHelp);
    this.helpSheet = helpSheet(rows, { close: () => this.resume(), menu });
    this.menus.open(this.helpSheet);
  }

  /** Whether a touch screen, which has no Ctrl+Z, needs another way to undo. */
  get undoable(): boolean {
    return this.touch && this.hud?.undoable === true;
  }

  undo(key: "ctrl+z" | "ctrl+y"): void {
    this.resume();
    this.controls.tap(key);
  }

  get touch(): boolean {
    return this.element.classList.contains("touch");
  }

  private takeMouseBack(): void {
    if (this.wasCaptured && this.controls.looksAround) this.mouse.capture();
  }

  private escape(): void {
    if (this.mouse.captured) this.mouse.free();
    else if (this.paused) this.menus.back();
    else if (!this.mouse.justFreed) this.pause();
  }

  private followCard({ title, startCard: opening, card }: Hud, waiting: boolean): void {
    const start = waiting ? opening : null;
    const waitingOn = JSON.stringify(start ? [title, start] : card);
    if (waitingOn === this.waitingOn) return;
    this.waitingOn = waitingOn;
    const { menus, controls } = this;
    if (start) return menus.showCard(startCard(title, start, () => this.start()));
    if (card) return menus.showCard(answerCard(card, (answer) => controls.send(answer)));
    const wasInUse = menus.front?.contains(document.activeElement);
    menus.showCard(null);
    if (wasInUse) this.takeMouseBack(); // Not from someone whose edit took the card away.
  }

  private start(): void {
    this.controls.send({ kind: "start" });
    this.menus.showCard(null);
    if (this.controls.looksAround && !this.touch) this.mouse.capture();
  }

  private menusChanged(): void {
    const { controls, menus } = this;
    if (menus.paused !== this.paused) {
      this.paused = menus.paused;
      this.options.onPause(this.paused);
    }
    if (controls.playing && menus.front) this.wasCaptured = this.mouse.wanted;
    this.hudView.covered = menus.front !== null;
    controls.playing = this.hud !== null && menus.front === null;
    if (!controls.playing) controls.releaseAll();
    if (!controls.looksAround) this.mouse.free();
  }
}
