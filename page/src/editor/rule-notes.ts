// Say beside each rule's `def` what "See inside" knows of it. inside/inside.css draws the notes.

import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

import type { RuleNote } from "../protocol";
import { lineNow, playedLines } from "./played-lines";

export const setRuleNotes = StateEffect.define<RuleNote[]>();

/** A note is only an attribute of its line, so it cannot be typed in, selected or copied. */
function draw(state: EditorState): Range<Decoration>[] {
  const byLine = new Map<number, RuleNote[]>();
  for (const rule of state.field(ruleNotes)) {
    const at = lineNow(state, rule.line.number)?.from;
    if (at !== undefined) byLine.set(at, [...(byLine.get(at) ?? []), rule]);
  }
  return [...byLine].map(([at, rules]) => {
    const words = rules.map(({ cause, text }) => (rules.length > 1 ? `${cause}: ${text}` : text));
    const attributes = { "data-note": words.join(" · "), "data-state": rules[0]?.state ?? "" };
    const isLit = rules.some((rule) => rule.lit);
    return Decoration.line({ attributes, class: isLit ? "is-lit" : "" }).range(at);
  });
}

export const ruleNotes: StateField<RuleNote[]> = StateField.define<RuleNote[]>({
  create: () => [],
  update(rules, { effects }) {
    for (const effect of effects) if (effect.is(setRuleNotes)) return effect.value;
    return rules;
  },
  provide: (field) =>
    EditorView.decorations.compute([field, playedLines], (state) =>
      Decoration.set(draw(state), true),
    ),
});
