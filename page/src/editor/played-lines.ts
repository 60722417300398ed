// Follow each line of the code that is playing, as the pupil types round it.

import type { ChangeSet, EditorState, Line, Text } from "@codemirror/state";
import { StateEffect, StateField } from "@codemirror/state";

/** A file as the game loaded it, and all that has changed in it since. */
interface Played {
  doc: Text;
  since: ChangeSet;
}

export const setPlayed = StateEffect.define<Played>();

export const playedLines = StateField.define<Played | null>({
  create: () => null,
  update(played, { effects, changes }) {
    for (const effect of effects) if (effect.is(setPlayed)) return effect.value;
    return played && !changes.empty ? { ...played, since: played.since.compose(changes) } : played;
  },
});

/** What has become of the line that had this number when the game loaded. */
export function lineNow(state: EditorState, number: number): Line | null {
  const played = state.field(playedLines);
  if (!played || !Number.isInteger(number) || number < 1 || number > played.doc.lines) return null;
  const { from, to, text } = played.doc.line(number);
  const start = played.since.mapPos(from + text.search(/\S|$/), 1);
  if (start < played.since.mapPos(to, -1)) return state.doc.lineAt(start);
  // A line that was cut may have been pasted elsewhere, or put back by Undo.
  const lines = [...state.doc.iterLines()].map((line) => line.trim());
  const index = lines.indexOf(text.trim());
  const alike = [...played.doc.iterLines()].filter((line) => line.trim() === text.trim());
  const isClear = index >= 0 && index === lines.lastIndexOf(text.trim()) && alike.length === 1;
  return isClear ? state.doc.line(index + 1) : null;
}
