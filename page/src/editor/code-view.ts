// One CodeMirror view. Each file keeps its own text, cursor, scrolling and undo.

import { closeCompletion } from "@codemirror/autocomplete";
import { indentMore, undo } from "@codemirror/commands";
import {
  ChangeSet,
  type ChangeSpec,
  EditorState,
  type Extension,
  type StateEffect,
  Text,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";

import { element } from "../dom";
import type { CodeLine, Game, Problem, Replay, RuleNote } from "../protocol";
import { codeTheme } from "./code-theme";
import { decodeText } from "./file-kinds";
import { hangingIndent } from "./hanging-indent";
import { changeInOneStep } from "./pictures/editing";
import { gameLoaded } from "./pictures/pictures";
import { lineNow, playedLines, setPlayed } from "./played-lines";
import { lineOf, problemMarks, setProblems } from "./problem-marks";
import { replayMark, setReplayMark } from "./replay-mark";
import { ruleNotes, setRuleNotes } from "./rule-notes";

const STEP_MARGIN = 60; // Pixels of code that show round the line of a replay.

/**
 * Dictation and a phone's clipboard bar insert several lines as if typed. Left to the browser, that
 * can also take a line break away from elsewhere in a long file.
 */
const severalLinesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !cancelable || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
    return true;
  },
});

export class CodeView {
  readonly root = element("div", "editor-code");
  private readonly view = new EditorView({ parent: this.root });
  private readonly states = new Map<string, EditorState>();
  private readonly scrolls = new Map<string, StateEffect<unknown>>();
  private shown = "";
  private fromOutside = false;

  constructor(
    private readonly supportFor: (name: string) => Extension,
    private readonly onEdit: (name: string, text: string) => void,
  ) {}

  setFiles(names: string[], files: Game["files"]): void {
    for (const name of this.states.keys()) {
      if (!names.includes(name)) this.states.delete(name);
    }
    if (!this.states.has(this.shown)) this.shown = "";
    for (const name of names) {
      const text = decodeText(files[name] ?? new Uint8Array());
      const old = this.states.get(name)?.doc.toString();
      if (old === undefined) this.states.set(name, this.newState(name, text));
      else if (old !== text) this.apply(name, { changes: difference(old, text) });
    }
  }

  show(name: string): void {
    const state = this.states.get(name);
    if (!state || name === this.shown) return;
    this.scrolls.set(this.shown, this.view.scrollSnapshot());
    this.shown = name;
    this.view.setState(state);
    this.view.dispatch({ effects: this.scrolls.get(name) ?? EditorView.scrollIntoView(0) });
  }

  mark(problems: Problem[]): void {
    for (const name of this.states.keys()) {
      this.apply(name, { effects: setProblems.of(problems.filter(({ file }) => file === name)) });
    }
  }

  reveal(problem: Problem, { moveCursor }: { moveCursor: boolean }): void {
    const end = lineOf(problem, this.view.state.doc)?.to;
    const start = this.view.state.doc.lineAt(end ?? 0).from;
    this.view.dispatch({
      selection: moveCursor ? { anchor: end ?? 0 } : undefined,
      effects: EditorView.scrollIntoView(start, { y: "center" }),
    });
  }

  /** More may have been typed while these files were loading. */
  nowPlaying(files: Game["files"]): void {
    for (const [name, state] of this.states) {
      const text = decodeText(files[name] ?? new Uint8Array());
      const since = ChangeSet.of(difference(text, state.doc.toString()), text.length);
      this.apply(name, { effects: setPlayed.of({ doc: Text.of(text.split("\n")), since }) });
    }
  }

  numberNow({ file, number }: CodeLine): number | null {
    const state = this.states.get(file);
    return (state && lineNow(state, number)?.number) ?? null;
  }

  /** In the file that is on show. */
  goToLine(line: CodeLine): void {
    const now = lineNow(this.view.state, line.number);
    if (!now) return;
    const effects = EditorView.scrollIntoView(now.from, { y: "center" });
    this.view.dispatch({ selection: { anchor: now.to }, effects });
  }

  /** A recording may be of code with a mistake, which is not the code that is playing. */
  markStep(step: Replay | null): void {
    for (const [name, { doc }] of this.states) {
      const isHere = step?.line.file === name;
      const line = isHere ? lineOf({ line: step.line.number, lineText: step.code }, doc) : null;
      const scroll = line ? [EditorView.scrollIntoView(line.from, { yMargin: STEP_MARGIN })] : [];
      this.apply(name, { effects: [setReplayMark.of(line?.from ?? null), ...scroll] });
    }
  }

  showRules(rules: RuleNote[]): void {
    for (const [name, state] of this.states) {
      const own = rules.filter(({ line }) => line.file === name);
      if (JSON.stringify(own) === JSON.stringify(state.field(ruleNotes))) continue;
      this.apply(name, { effects: setRuleNotes.of(own) });
    }
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As one step of Undo. The cursor then goes to `line`, at the top of the view. */
  insert(changes: ChangeSpec, line: number): void {
    changeInOneStep(this.view, changes);
    const { from } = this.view.state.doc.line(line);
    const effects = EditorView.scrollIntoView(from, { y: "start" });
    this.view.dispatch({ selection: { anchor: from }, effects });
  }

  readonly refreshFigures = (): void => this.view.dispatch({ effects: gameLoaded.of(null) });
  readonly undo = (): void => void undo(this.view);
  readonly closeList = (): void => void closeCompletion(this.view);
  readonly measure = (): void => this.view.requestMeasure();
  readonly indent = (): void => {
    indentMore(this.view);
    this.focus();
  };

  focus(): void {
    this.view.focus();
  }

  dispose(): void {
    this.view.destroy();
  }

  private apply(name: string, change: TransactionSpec): void {
    const state = this.states.get(name);
    this.fromOutside = true;
    if (name === this.shown) this.view.dispatch(change);
    else if (state) this.states.set(name, state.update(change).state);
    this.fromOutside = false;
  }

  private newState(name: string, doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        severalLinesAtOnce,
        this.supportFor(name),
        basicSetup,
        EditorView.contentAttributes.of({ "aria-label": `The code of ${name}`, tabindex: "0" }),
        hangingIndent,
        codeTheme,
        problemMarks,
        playedLines,
        ruleNotes,
        replayMark,
        EditorView.updateListener.of((update) => {
          if (name !== this.shown) return;
          this.states.set(name, update.state);
          if (update.docChanged && !this.fromOutside) {
            this.onEdit(name, update.state.doc.toString());
          }
        }),
      ],
    });
  }
}

/** One change that leaves the shared start and end alone, so that the cursor stays put. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, text.length);
  let from = 0;
  while (from < shortest && old[from] === text[from]) from++;
  let kept = 0;
  while (from + kept < shortest && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
