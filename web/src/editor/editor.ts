// The code beside the game.

import type { Catalogue, Entry } from "../catalogue";
import type { Game, Problem } from "../protocol";

export interface EditorOptions {
  catalogue: Catalogue;
  lesson?: Entry;
  onChange(files: Game["files"]): void;
  onRun(files: Game["files"]): void;
}

export declare class Editor {
  constructor(host: HTMLElement, game: Pick<Game, "script" | "files">, options: EditorOptions);
  setFiles(files: Game["files"]): void;
  showProblems(problems: Problem[]): void;
  goTo(problem: Problem): void;
  print(text: string): void;
  focus(): void;
  dispose(): void;
}
