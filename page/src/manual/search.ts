// Find the sections of the manual that a child's words are about.

import type { ApiName, LessonElement, ManualPage, Section } from "../catalogue";
import { slipsBetween, stemsOf } from "./words";

/** How much a word counts for, by where it stands in a section. */
const WEIGHTS = { title: 10, also: 10, name: 7, opening: 3, body: 1 };
/** Someone who is stuck is helped most by code that they can add. */
const RECIPE_BOOST = 2;
const UNFINISHED = 0.7;
const MISSPELT = 0.6;
const MOST_RESULTS = 20;

type Scores = Map<Section, number>;

export function textOf(node: LessonElement | string): string {
  if (typeof node === "string") return node;
  return node.children.map(textOf).join(/^t(able|head|body|r)$|^[ou]l$/.test(node.tag) ? " " : "");
}

export class Search {
  private readonly byStem = new Map<string, Scores>();
  private readonly sections: Section[];

  constructor(
    pages: ManualPage[],
    private readonly names: ApiName[],
  ) {
    this.sections = pages.flat().filter(({ body }) => body.length > 0);
    for (const section of this.sections) {
      const texts = section.body.map(textOf);
      const described = names.filter(({ address }) => address === section.address);
      this.note(section, section.title, WEIGHTS.title);
      this.note(section, section.also ?? "", WEIGHTS.also);
      this.note(section, described.map(({ name }) => name).join(" "), WEIGHTS.name);
      this.note(section, texts[0] ?? "", section.recipe ? WEIGHTS.opening : WEIGHTS.body);
      this.note(section, texts.join(" "), WEIGHTS.body);
    }
  }

  /** The best comes first. */
  find(question: string): Section[] {
    const totals: Scores = new Map();
    for (const stem of new Set(stemsOf(question))) {
      const scores = this.scoresFor(stem);
      const rarity = Math.log(1 + this.sections.length / scores.size);
      for (const [section, score] of scores) {
        const boost = section.recipe ? RECIPE_BOOST : 1;
        totals.set(section, (totals.get(section) ?? 0) + score * rarity * boost);
      }
    }
    const named = this.names.find(({ owner, name }) => `${owner}.${name}` === question.trim());
    const describing = this.sections.find(({ address }) => address === named?.address);
    if (describing) totals.set(describing, Number.MAX_VALUE);
    const ranked = [...totals].sort(([, one], [, other]) => other - one);
    return ranked.slice(0, MOST_RESULTS).map(([section]) => section);
  }

  /** A word counts a little less the later it comes, which settles ties. */
  private note(section: Section, text: string, weight: number): void {
    stemsOf(text).forEach((stem, place) => {
      const scores = this.byStem.get(stem) ?? new Map<Section, number>();
      const score = weight + 1 / (2 + place);
      this.byStem.set(stem, scores.set(section, Math.max(score, scores.get(section) ?? 0)));
    });
  }

  private scoresFor(typed: string): Scores {
    const best: Scores = new Map();
    const isKnown = this.byStem.has(typed);
    for (const [stem, scores] of this.byStem) {
      const share = isKnown ? Number(stem === typed) : likeness(typed, stem);
      for (const [section, score] of share ? scores : []) {
        best.set(section, Math.max(share * score, best.get(section) ?? 0));
      }
    }
    return best;
  }
}

/** From 0 to 1, for a word that the manual does not have. A longer word may have more slips. */
function likeness(typed: string, stem: string): number {
  const mostSlips = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  if (stem.startsWith(typed)) return UNFINISHED;
  if (!mostSlips || Math.abs(stem.length - typed.length) > mostSlips) return 0;
  const slips = slipsBetween(typed, stem);
  return slips > mostSlips ? 0 : MISSPELT / slips / (stem[0] === typed[0] ? 1 : 2);
}
