// "See inside": a panel beside the game. Python works out and words all that it shows.

import { button, element } from "../dom";
import { onPress, setText } from "../play/elements";
import type { CodeLine, Game, Inside, InsideAction, Replay, RuleNote } from "../protocol";
import { shared } from "../shared";
import "./inside.css";
import { Lists } from "./lists";
import { Readout } from "./readout";

const GO_TO_KEY = "f4"; // It shows the code in a window too.
const LINE_IS_GONE = "That line is no longer in your code. Press Run to see the new game.";
const TOOLS = { freeze: "Freeze", step: "Step", boxes: "Boxes" };

/** What the panel needs of the editor. A `CodeLine` is numbered as it was when the game loaded. */
export interface CodeBeside {
  /** The game that is playing was made from these files. */
  nowPlaying(files: Game["files"]): void;
  /** Where that line has moved to since, or null if it has been deleted. */
  numberNow(line: CodeLine): number | null;
  goToLine(line: CodeLine): void;
  /** Mark the line of a step of "Watch it build", or with null take the mark away. */
  markStep(step: Replay | null): void;
  /** With null, the panel has nothing to say about the code that is in the editor. */
  showRules(rules: RuleNote[] | null): void;
}

export interface PanelOptions {
  code: CodeBeside | undefined;
  /** Bring the editor into view. */
  showCode(): void;
  ask(action: InsideAction): void;
  /** Whether the scene is about to get this key, which is then no shortcut. */
  isForTheScene(key: string): boolean;
  focusGame(): void;
  notice(text: string): void;
  onToggle(isOpen: boolean): void;
  signal: AbortSignal;
}

export class InsidePanel {
  readonly element = element("section", "inside");
  /** The row of buttons, to which more can be added. */
  readonly tools = element("div", "inside-tools");
  private readonly buttons = new Map<InsideAction, HTMLButtonElement>();
  private readonly notice = element("p", "inside-notice");
  private readonly tick = element("span", "inside-tick");
  private readonly lists = new Lists((line) => this.goTo(line));
  private readonly readout = new Readout();
  private inside: Inside | null = null;

  constructor(private readonly options: PanelOptions) {
    const { element: panel, tools } = this;
    for (const [key, action] of Object.entries(shared.INSIDE_KEYS)) {
      const tool = element("button", "", TOOLS[action]);
      tool.ariaLabel = TOOLS[action];
      tool.ariaKeyShortcuts = key.toUpperCase();
      onPress(tool, () => options.ask(action)); // So one thumb can step while the other walks.
      this.buttons.set(action, tool);
      tools.append(tool);
    }
    const close = button("×", () => this.toggle(), "inside-close");
    close.ariaLabel = close.title = "Close See inside";
    const footer = element("div", "inside-footer", this.readout.element, this.tick);
    panel.append(
      element("div", "inside-top", tools, close),
      this.notice,
      this.lists.element,
      footer,
    );
    panel.ariaLabel = "See inside";
    panel.hidden = true;
    this.notice.role = "status";
    // The keyboard stays with the game or the code, so a pupil plays on after a click in here.
    panel.addEventListener("mousedown", (event) => event.preventDefault());
    const { signal } = options;
    window.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  toggle(): void {
    if (this.element.contains(document.activeElement)) this.options.focusGame();
    this.element.hidden = this.isOpen;
    this.readout.startAgain();
    this.draw();
    this.options.onToggle(this.isOpen);
  }

  /** Call this for every frame, with nothing if there is no news. */
  show(news: Inside | null | undefined): void {
    if (news !== undefined) {
      this.inside = news;
      this.draw();
    }
    if (this.isOpen && this.inside) this.readout.show(this.inside.readout);
  }

  /** Typing moves lines about even in a frozen game, of which there is no news. */
  draw(): void {
    const seen = this.isOpen ? this.inside : null;
    const rules = (seen?.rules ?? []).map((rule) => ({
      ...rule,
      text: this.reword(rule.text, rule.waitingAt),
    }));
    this.options.code?.showRules(seen?.isCurrent ? rules : null);
    this.lists.element.hidden = !seen?.isOnOffer;
    for (const tool of this.buttons.values()) tool.disabled = !seen?.isOnOffer;
    this.buttons.get("freeze")?.setAttribute("aria-pressed", String(!!seen?.isFrozen));
    this.buttons.get("boxes")?.setAttribute("aria-pressed", String(!!seen?.showsBoxes));
    setText(this.notice, seen?.notice ?? "");
    setText(this.tick, seen?.isFrozen ? `Frozen at tick ${seen.tick}` : "");
    if (seen) this.lists.show({ ...seen, rules }, (text, line) => this.reword(text, line));
  }

  /** Python counts the lines of the code that it ran, and more may have been typed since. */
  private reword(text: string, line: CodeLine | null): string {
    if (!line || !this.options.code) return text;
    const number = this.options.code.numberNow(line);
    return text.replace(`line ${line.number}`, number ? `line ${number}` : "a deleted line");
  }

  private goTo(line: CodeLine): void {
    const { code, showCode, notice } = this.options;
    if (!code?.numberNow(line)) return notice(LINE_IS_GONE);
    if (document.pointerLockElement) document.exitPointerLock();
    if (document.fullscreenElement) void document.exitFullscreen();
    showCode();
    code.goToLine(line);
  }

  /** These keys work from the game, the panel and the code alike. */
  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const key = event.code.toLowerCase();
    const action = this.actionOf(key);
    if (!action || this.options.isForTheScene(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || shared.INSIDE_KEYS[key] === "step") action();
  }

  private actionOf(key: string): (() => void) | undefined {
    if (shared.SHORTCUTS[key] === "readout") return () => this.toggle();
    if (!this.isOpen) return undefined;
    const asked = shared.INSIDE_KEYS[key];
    if (asked) return () => this.options.ask(asked);
    if (key === "escape" && this.element.contains(document.activeElement)) {
      return this.options.focusGame;
    }
    const line = this.inside?.aimed?.clues.find((clue) => clue.line)?.line;
    return key === GO_TO_KEY && line ? () => this.goTo(line) : undefined;
  }
}
