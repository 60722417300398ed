// A game being played, in an element of the page: it joins the session, renderer and screen.

import { button, download, element, messageOf } from "../dom";
import { NoWebGL, Renderer } from "../draw/renderer";
import { type CodeBeside, InsidePanel } from "../inside/panel";
import { ReplayPanel } from "../inside/replay";
import type {
  Bytes,
  Figure,
  Frame,
  Game,
  GameChanges,
  Label,
  PlayedSession,
  Problem,
  Session,
} from "../protocol";
import { openSession } from "../runtime/session";
import { FrameLoop } from "./frame-loop";
import { areGamesHeld, whenHoldChanges } from "./holding";
import { type MenuItem, pauseMenu } from "./menus/pause-menu";
import { Music } from "./music";
import { loadPreferences, type Preferences, storePreferences } from "./preferences";
import { Screen } from "./screen";

const SMALL_PICTURE = 320; // Pixels across.
const PACK_PICTURE = 960;
const NO_WEBGL =
  "Blockyard draws with WebGL2, and this browser has none. Turn on graphics acceleration in " +
  "its settings, or try a newer browser. Your code and builds are safe.";
const NOT_LOADED = "The game will start when the mistake in its code is fixed.";

export interface GameViewOptions {
  /** The address of a picture to show while the game loads. */
  poster?: string;
  onChange?(changes: GameChanges): void;
  onLoad?(files: Game["files"]): void;
  onProblems?(problems: Problem[]): void;
  onPrint?(text: string): void;
  onProblemClick?(problem: Problem): void;
  /** The editor, for "See inside" to write in and lead to. */
  code?: CodeBeside;
  showCode?(): void;
  onSeeInside?(isOpen: boolean): void;
  /** More buttons for the pause menu. */
  menu: MenuItem[];
}

export class GameView {
  readonly inside: InsidePanel;
  private readonly replay: ReplayPanel;
  /** The game and "See inside", which fill the screen together. */
  private readonly room = element("div", "inside-room");
  private readonly closing = new AbortController();
  private readonly preferences = loadPreferences();
  private readonly music = new Music();
  private readonly screen: Screen;
  /** A game that has not loaded has no HUD, and its menu is the way to go back. */
  private readonly menuButton = button("Menu", () => this.screen.pause(), "site-button page-menu");
  private readonly opening: Promise<PlayedSession>;
  /** It stays null in a shared world, which has no code, save or history here. */
  private session: Session | null = null;
  private renderer: Renderer | null = null;
  private loop: FrameLoop | null = null;
  private drawn = false;
  private illustrating = false;

  constructor(
    host: HTMLElement,
    private readonly game: Game | PlayedSession,
    private readonly options: GameViewOptions,
  ) {
    const { signal } = this.closing;
    this.screen = new Screen({
      poster: options.poster,
      preferences: this.preferences,
      toggleSound: () => this.toggleSound(),
      unlockSound: () => this.unlockSound(),
      saveScreenshot: () => this.report(this.saveScreenshot()),
      toggleInside: () => this.inside.toggle(),
      pauseMenu: () => (this.session || "tick" in game ? this.pauseMenu(this.session) : null),
      onPause: (paused) => this.pauseChanged(paused),
      onProblemClick: (problem) => options.onProblemClick?.(problem),
      signal,
    });
    this.menuButton.hidden = true;
    this.inside = this.insidePanel();
    this.replay = this.replayPanel();
    this.inside.tools.append(this.replay.opener);
    const played = element("div", "inside-game", this.screen.element, this.menuButton);
    this.room.append(
      element("div", "inside-split", played, this.inside.element, this.replay.element),
    );
    host.replaceChildren(this.room);
    this.opening = this.open();
    this.opening.catch((error) => {
      this.screen.loading.fail(error instanceof NoWebGL ? NO_WEBGL : messageOf(error));
    });
    document.addEventListener("visibilitychange", () => this.visibilityChanged(), { signal });
    whenHoldChanges(() => this.pauseChanged(this.screen.menus.paused), signal);
    // Browsers allow sound only from inside one of these.
    for (const gesture of ["pointerup", "keydown"]) {
      window.addEventListener(gesture, () => this.unlockSound(), { signal });
    }
  }

  async run(files: Game["files"]): Promise<void> {
    await (await this.ownSession()).run(files);
  }

  edit(files: Game["files"]): void {
    // The editor is in the middle of a change, and takes no notes until that is over.
    if (this.inside.isOpen) queueMicrotask(() => this.inside.draw());
    this.ownSession()
      .then((session) => session.edit(files))
      .catch(() => {});
  }

  record(files: Game["files"]): void {
    this.ownSession()
      .then((session) => this.report(session.record(files)))
      .catch(() => {});
  }

  figure(file: string, name: string): Promise<Figure | null> {
    return this.ownSession()
      .then((session) => session.figure(file, name))
      .catch(() => null);
  }

  async save(): Promise<void> {
    await this.session?.save();
  }

  /** Null unless the game is playing. */
  async pack(label: Label): Promise<Bytes | null> {
    if (!this.session || !this.drawn) return null;
    return this.session.pack(await this.photograph(PACK_PICTURE, "image/png"), label);
  }

  /** A small JPEG of the world. */
  picture(): Promise<Bytes> {
    if (this.replay.isOpen) return Promise.reject(new Error("A replay is no picture of the game."));
    return this.photograph(SMALL_PICTURE, "image/jpeg");
  }

  notice(text: string): void {
    this.screen.messages.notice(text);
  }

  focus(): void {
    this.screen.menus.focus();
  }

  /** It has saved by the time that this ends. */
  async close(): Promise<void> {
    this.closing.abort();
    this.loop?.stop();
    this.room.remove();
    this.renderer?.dispose();
    this.music.close();
    // A game that is still loading has nothing to save, and nobody should wait for it.
    if (this.session) await this.session.close();
    else this.opening.then((session) => session.close()).catch(() => {});
  }

  async ownSession(): Promise<Session> {
    await this.opening;
    if (!this.session) throw new Error("This world is your teacher's.");
    return this.session;
  }

  private async open(): Promise<PlayedSession> {
    const { screen } = this;
    const renderer = (this.renderer = new Renderer(screen.canvas));
    this.hush();
    const loop = (this.loop = new FrameLoop(renderer, screen.controls, {
      beforeTick: (seconds, size) => screen.pad.read(seconds, size),
      showing: () => ({ touch: screen.touch, inside: this.inside.isOpen }),
      onFrame: (frame) => this.show(frame),
      onError: (error) => this.notice(messageOf(error)),
    }));
    loop.paused = areGamesHeld();
    const sizes = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = screen.element;
      // Whole pixels, because a canvas that is stretched by half of one is no longer crisp.
      Object.assign(screen.canvas.style, { width: `${width}px`, height: `${height}px` });
      loop.resize(width, height);
    });
    sizes.observe(screen.element);
    this.closing.signal.addEventListener("abort", () => sizes.disconnect());
    if ("tick" in this.game) {
      loop.start(this.game);
      return this.game;
    }
    this.session = await openSession(this.game, {
      onChange: (changes) => this.options.onChange?.(changes),
      onProgress: (fraction, words) => screen.loading.showProgress(fraction, words),
      onLoad: (files) => {
        this.options.code?.nowPlaying(files);
        this.options.onLoad?.(files);
      },
      onRestart: (playing) => this.restart(playing),
    });
    loop.start(this.session);
    return this.session;
  }

  private insidePanel(): InsidePanel {
    const { screen, options } = this;
    const { controls } = screen;
    const hasKeyboard = () =>
      document.activeElement === document.body || screen.element.contains(document.activeElement);
    return new InsidePanel({
      code: options.code,
      showCode: () => options.showCode?.(),
      ask: (action) => controls.send({ kind: "inside", action }),
      isForTheScene: (key) => controls.playing && controls.sceneKeys.has(key) && hasKeyboard(),
      focusGame: () => this.focus(),
      notice: (text) => this.notice(text),
      onToggle: (isOpen) => options.onSeeInside?.(isOpen),
      signal: this.closing.signal,
    });
  }

  private replayPanel(): ReplayPanel {
    const { screen, options } = this;
    const isInGame = (part: Element | null) =>
      part === document.body || screen.element.contains(part);
    return new ReplayPanel({
      ask: (request) => {
        if (request === "open" && screen.menus.paused) screen.resume();
        screen.controls.send({ kind: "replay", request });
      },
      markLine: (step) => options.code?.markStep(step),
      hasKeys: () => screen.controls.playing && isInGame(document.activeElement),
      onToggle: (isOpen) => {
        if (isOpen) return options.showCode?.();
        if (!this.drawn) screen.loading.stop(NOT_LOADED);
        const { activeElement } = document;
        if (activeElement === document.body || this.room.contains(activeElement)) this.focus();
      },
      signal: this.closing.signal,
    });
  }

  private restart(playing: Game["files"] | null): void {
    this.options.code?.nowPlaying(playing ?? {});
    this.drawn = false;
    this.renderer?.reset();
    this.screen.loading.stop("Starting the game again…");
  }

  private show(frame: Frame): void {
    this.screen.show(frame);
    this.inside.show(frame.inside);
    if (frame.inside) this.replay.opener.disabled = !frame.inside.canReplay;
    this.replay.show(frame.replay);
    if (frame.music !== undefined) this.music.play(frame.music);
    this.drawn ||= frame.drawing !== null && !this.replay.isOpen;
    if (!this.drawn && frame.problems?.length) this.screen.loading.stop(NOT_LOADED);
    this.menuButton.toggleAttribute("hidden", this.drawn || !this.session);
    if (frame.problems) this.options.onProblems?.(frame.problems);
    if (frame.printed) this.options.onPrint?.(frame.printed);
    if (frame.wantsPicture && frame.drawing?.progress === 1) this.report(this.illustrate());
  }

  private async illustrate(): Promise<void> {
    if (this.illustrating) return;
    this.illustrating = true;
    try {
      this.session?.illustrate(await this.picture());
    } finally {
      this.illustrating = false;
    }
  }

  private async photograph(width: number, type: "image/png" | "image/jpeg"): Promise<Bytes> {
    if (!this.renderer || !this.drawn) throw new Error("There is no world to take a picture of.");
    return this.renderer.picture(width, type);
  }

  private async saveScreenshot(): Promise<void> {
    const png = await this.photograph(this.screen.canvas.width, "image/png");
    const name = ("script" in this.game ? this.game.script : "class").replace(/(\.py)?$/, ".png");
    download(name, png);
    this.notice(`${name} is in your downloads.`);
  }

  private pauseMenu(session: Session | null): HTMLElement {
    const { screen, preferences } = this;
    return pauseMenu({
      session,
      preferences,
      view: this.room,
      looksAround: screen.controls.view.mouse === "looks",
      items: this.options.menu,
      prefer: (changes) => this.prefer(changes),
      open: (sheet) => screen.menus.open(sheet),
      back: () => screen.menus.back(),
      resume: () => screen.resume(),
      undo: screen.undoable ? (key) => screen.undo(key) : null,
      backToStart: () => {
        screen.controls.send({ kind: "back to start" });
        screen.resume();
      },
      showHelp: () => screen.toggleHelp(),
      notice: (text) => this.notice(text),
    });
  }

  private pauseChanged(paused: boolean): void {
    if (this.loop) this.loop.paused = paused || areGamesHeld();
    this.hush();
    if (paused) this.report(this.session?.save());
  }

  private visibilityChanged(): void {
    this.hush();
    if (!document.hidden) return;
    if (this.screen.controls.playing) this.screen.pause();
    else this.report(this.session?.save());
  }

  private prefer(changes: Partial<Preferences>): void {
    Object.assign(this.preferences, changes);
    storePreferences(changes);
    this.hush();
  }

  /** Silence whatever should not be heard now, and nothing else. */
  private hush(): void {
    const muted = !this.preferences.sound;
    if (this.renderer) this.renderer.muted = muted;
    this.music.held = muted || this.screen.menus.paused || areGamesHeld() || document.hidden;
  }

  private unlockSound(): void {
    this.renderer?.unlockSound();
    this.music.unlock();
  }

  private toggleSound(): void {
    this.prefer({ sound: !this.preferences.sound });
    this.notice(this.preferences.sound ? "Sound on" : "Sound off");
  }

  private report(work: Promise<void> | undefined): void {
    work?.catch((error) => this.notice(messageOf(error)));
  }
}
