// Today's lesson: its banner on the front page, and the game that a teacher's own starter begins.

import type { Catalogue } from "../catalogue";
import { classHere } from "../class/membership";
import { element } from "../dom";
import { gameFrom } from "../files";
import { gameAddress } from "../screens/address";
import { entryPicture } from "../screens/cards";
import { KeptGame } from "../store/kept-game";
import { findEntry, type Wanted } from "../store/opening";
import { deskHere } from "./desk";
import { handButton } from "./desk-bar";
import "./desk.css";

const OWN = "starter-";
const AWAY = "Your teacher's computer does not answer. Try again in a moment.";

/** Null unless `name` is that of a teacher's starter. */
export function byStarter(name: string): Wanted | null {
  const membership = classHere();
  if (!membership || !name.startsWith(OWN)) return null;
  return {
    name,
    async begin(pupil) {
      const path = `starter/${encodeURIComponent(name)}`;
      const answer = await membership.fetch(path).catch(() => null);
      if (!answer?.ok) throw new Error(answer ? await answer.text() : AWAY);
      const { title, game } = await answer.json();
      return KeptGame.begin(pupil, name, gameFrom(game), { title });
    },
  };
}

export function todayBanner(catalogue: Catalogue): HTMLElement | null {
  const desk = deskHere();
  if (!desk) return null;
  const lesson = element("div", "desk-lesson");
  lesson.ariaLive = "polite";
  let shown: string | undefined;
  desk.follow((news) => {
    if (!news || shown === (news.today?.id ?? "")) return;
    shown = news.today?.id ?? "";
    if (!news.today) return lesson.replaceChildren("Your teacher has not set a lesson yet.");
    const entry = findEntry(news.today.id, catalogue);
    const words = element(
      "div",
      "",
      element("p", "", "Today"),
      element("h2", "", news.today.title),
      entry && element("p", "", entry.blurb),
    );
    const link = element("a", "", words, element("span", "site-button is-main", "Open it"));
    link.href = gameAddress(news.today.id);
    void entryPicture(entry)?.then((src) =>
      link.prepend(Object.assign(element("img"), { src, alt: "" })),
    );
    lesson.replaceChildren(link);
  });
  const banner = element("section", "desk-banner", lesson, handButton(desk));
  banner.ariaLabel = "Today";
  return banner;
}
