// A game being played, in an element of the page.

import type { Bytes, Game, GameChanges, Problem } from "../protocol";

export interface GameViewOptions {
  /** The address of a picture to show while the game loads. */
  poster?: string;
  onChange(changes: GameChanges): void;
  onProblems(problems: Problem[]): void;
  onPrint(text: string): void;
  onProblemClick(problem: Problem): void;
  /** More buttons for the pause menu. */
  menu: { label: string; action(): void }[];
}

export declare class GameView {
  constructor(host: HTMLElement, game: Game, options: GameViewOptions);
  run(files: Game["files"]): Promise<void>;
  pack(): Promise<Bytes>;
  picture(): Promise<Bytes>;
  notice(text: string): void;
  focus(): void;
  close(): Promise<void>;
}
