// The code beside the game: its files, the Run button, the lesson, the manual and what the scene prints.

import type { Catalogue } from "../catalogue";
import { button, element } from "../dom";
import { type Addition, addition } from "../manual/adding";
import { ManualPane } from "../manual/manual-pane";
import { nameCards } from "../manual/name-cards";
import type { Bytes, CodeLine, Figure, Game, Mark, Problem, Replay, RuleNote } from "../protocol";
import { CodeView } from "./code-view";
import { codeFiles, encodeText } from "./file-kinds";
import { FileShelf } from "./file-shelf";
import { FileTabs } from "./file-tabs";
import { type Lesson, LessonPane } from "./lesson-pane";
import { Output } from "./output";
import { pictures } from "./pictures/pictures";
import { topicLink } from "./problem-marks";
import { pythonSupport } from "./python-support";
import { labelled, textSizeButtons } from "./tools";
import "./editor.css";

export interface EditorOptions {
  catalogue: Catalogue;
  lesson?: Lesson;
  /** Whether the game has just been made. */
  isNew?: boolean;
  /** At each keystroke. */
  onChange(files: Game["files"]): void;
  /** These files are about to lose one, other than by typing. */
  onReplace(files: Game["files"]): void;
  onRun(): void;
  /** From the game that is playing, if one is. */
  figure(file: string, name: string): Promise<Figure | null> | undefined;
}

export class Editor {
  private readonly root = element("div", "editor");
  private readonly runButton = button("Run", () => this.run(), "editor-run");
  private readonly output = new Output();
  private readonly listening = new AbortController();
  private readonly script: string;
  private readonly code: CodeView;
  private readonly tabs: FileTabs;
  private readonly shelf: FileShelf;
  private readonly manual: ManualPane;
  private readonly lesson?: LessonPane;
  private files: Game["files"] = {};
  private problems: Problem[] = [];
  /** The file on show, or null for the shelf. */
  private shown: string | null;
  /** Whether nothing has been typed since Run or opening, so that a mistake may move the view. */
  private justRan = true;

  constructor(
    host: HTMLElement,
    game: Pick<Game, "script" | "files">,
    private readonly options: EditorOptions,
  ) {
    this.script = this.shown = game.script;
    const { api } = options.catalogue;
    this.manual = new ManualPane(options.catalogue, {
      add: (title, recipe) => this.addRecipe(title, recipe),
      onLeave: () => this.open(this.shown),
    });
    const python = [
      pythonSupport(api, () => Object.keys(this.files)),
      nameCards(api.names, (name) => this.manual.open({ address: name.address, name })),
      topicLink.of((topics) => this.manual.linkFor(topics)),
    ];
    this.code = new CodeView(
      (file) => [python, pictures(api, async (name) => (await options.figure(file, name)) ?? null)],
      (name, text) => this.change({ ...this.files, [name]: encodeText(text) }),
    );
    this.tabs = new FileTabs((name) => this.open(name));
    this.shelf = new FileShelf(game.script, {
      files: () => this.files,
      onOpen: (name) => this.open(name),
      onChange: (files) => {
        const isKept = ([name, old]: [string, Bytes]) => files[name] === old;
        if (!Object.entries(this.files).every(isKept)) options.onReplace(this.files);
        this.setFiles(files);
        this.change(files);
      },
    });
    this.lesson = options.lesson && new LessonPane(options.lesson);

    this.runButton.title = "Save and run (Ctrl+S)";
    const toolbar = element(
      "div",
      "editor-toolbar",
      this.runButton,
      this.lesson?.toggle,
      this.manual.toggle,
      element("span", "editor-gap"),
      labelled(button("⇥", this.code.indent, "editor-for-touch"), "Indent"),
      button("Undo", this.code.undo),
      ...textSizeButtons(this.root, this.code.measure),
    );
    const work = element("div", "editor-work", this.tabs.root, this.code.root, this.shelf.root);
    work.append(this.output.root);
    if (options.isNew) work.append(this.manual.pointer);
    const panes = element("div", "editor-panes", this.lesson?.root, work);
    this.root.append(toolbar, element("div", "editor-room", this.manual.root, panes));
    host.append(this.root);
    this.lesson?.stayOff(this.code.root);
    this.setFiles(game.files);

    const { signal } = this.listening;
    window.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
    this.shelf.takeDropsOn(this.root, () => this.show(null));
  }

  /** Take files that changed elsewhere. Undo still leads back to what was here. */
  setFiles(files: Game["files"]): void {
    this.files = files;
    const names = codeFiles(files, this.script);
    this.code.setFiles(names, files);
    this.shelf.refresh();
    this.show(this.shown === null || names.includes(this.shown) ? this.shown : this.script);
  }

  showProblems(problems: Problem[]): void {
    const names = codeFiles(this.files, this.script);
    this.problems = problems.map((problem) =>
      names.includes(problem.file) ? problem : { ...problem, file: this.script, line: null },
    );
    this.code.mark(this.problems);
    const [first] = this.problems;
    if (first && this.justRan) {
      this.manual.uncoverCode();
      this.show(first.file);
      this.code.reveal(first, { moveCursor: false });
    } else {
      this.show(this.shown);
    }
  }

  /** The game has loaded new code. */
  refreshFigures(): void {
    this.code.refreshFigures();
  }

  showMarks(marks: Mark[]): void {
    this.lesson?.showMarks(marks);
  }

  goTo(problem: Problem): void {
    const known = codeFiles(this.files, this.script).includes(problem.file);
    this.open(known ? problem.file : this.script);
    this.code.reveal(known ? problem : { ...problem, line: null }, { moveCursor: true });
  }

  nowPlaying(files: Game["files"]): void {
    this.code.nowPlaying(files);
  }

  numberNow(line: CodeLine): number | null {
    return this.code.numberNow(line);
  }

  goToLine(line: CodeLine): void {
    this.lesson?.uncoverCode();
    this.show(line.file);
    this.code.goToLine(line);
    if (matchMedia("(pointer: fine)").matches) this.focus(); // No keyboard pops up.
  }

  markStep(step: Replay | null): void {
    if (step && codeFiles(this.files, this.script).includes(step.line.file)) {
      this.lesson?.uncoverCode();
      if (this.shown !== step.line.file) this.show(step.line.file);
    }
    this.code.markStep(step);
  }

  /** While "See inside" shows this code's game, it also shows what has been printed. */
  showRules(rules: RuleNote[] | null): void {
    this.code.showRules(rules ?? []);
    this.output.root.classList.toggle("is-shown-inside", rules !== null);
  }

  print(text: string): void {
    this.output.print(text);
  }

  focus(): void {
    if (this.shown !== null) this.code.focus();
  }

  dispose(): void {
    this.listening.abort();
    this.code.dispose();
    this.shelf.dispose();
    this.root.remove();
  }

  private open(name: string | null): void {
    this.manual.uncoverCode();
    this.lesson?.uncoverCode();
    this.show(name);
    this.focus();
  }

  private show(name: string | null): void {
    this.shown = name;
    this.code.root.hidden = name === null;
    this.shelf.root.hidden = name !== null;
    if (name !== null) this.code.show(name);
    const faulty = this.problems.map((problem) => problem.file);
    this.tabs.update(codeFiles(this.files, this.script), name, faulty);
  }

  /** A recipe goes into the game's own script, whichever file is on show. */
  private addRecipe(title: string, recipe: string): Addition {
    this.show(this.script);
    const added = addition(this.code.text, title, recipe);
    if (added.line !== null) this.code.insert(added.changes, added.line);
    if (added.changes.length > 0) this.run();
    return added;
  }

  private change(files: Game["files"]): void {
    this.files = files;
    this.justRan = false;
    this.runButton.classList.add("editor-waiting");
    this.options.onChange(files);
  }

  private run(): void {
    this.justRan = true;
    this.runButton.classList.remove("editor-waiting");
    this.output.clear();
    this.code.closeList();
    this.options.onRun();
  }

  private onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a Greek or Cyrillic keyboard no key is called "s".
    const isS = /^[a-z]$/i.test(event.key) ? /s/i.test(event.key) : event.code === "KeyS";
    if (!isS) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.run();
  }
}
