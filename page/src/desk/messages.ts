// What crosses the desk's socket. blockyard/classroom/board/messages.py is the other side.

import type { Entry } from "../catalogue";
import type { Problem } from "../protocol";
import type { GameRecord } from "../store/database";
import { nameInId } from "../store/pupils";

const MOST_LETTERS = 400;
const MOST_STEPS = 50;

export interface News {
  today: { id: string; title: string } | null;
  eyes_on_the_board: boolean;
  is_hand_up: boolean;
}

export type Summary = ReturnType<typeof summaryOf>;

export type Message =
  | { type: "Report"; game: Summary | null; idle: number }
  | { type: "Picture"; jpeg: string }
  | { type: "Hand"; is_up: boolean };

/** The server refuses longer text, and half of a character. */
const short = (text: string): string =>
  text.slice(0, MOST_LETTERS).replace(/\p{Surrogate}/gu, "\ufffd");

/** `problems` is null until the game has been run. */
export function summaryOf(
  record: GameRecord,
  entry: Entry | undefined,
  problems: Problem[] | null,
) {
  const [problem] = problems ?? [];
  const steps = (entry?.lesson ?? []).flatMap(({ check }) => check ?? []).slice(0, MOST_STEPS);
  const isDone = (step: string) =>
    !!record.marks?.some(({ title, done }) => done && title === step);
  return {
    id: short(nameInId(record.id)),
    title: short(record.title),
    lesson: entry?.lesson ? entry.name : "",
    page: short(entry?.lesson?.[(record.step ?? 1) - 1]?.title ?? ""),
    ticks: steps.map((step) => ({ title: short(step), done: isDone(step) })),
    has_run: problems !== null,
    mistake: problem
      ? { message: short(problem.message), line: problem.line, code: short(problem.lineText) }
      : null,
  };
}
