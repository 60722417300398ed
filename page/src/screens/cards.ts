// A game as a picture to click on.

import type { Entry } from "../catalogue";
import { type Child, element } from "../dom";
import { fileUrl } from "../files";
import { gameAddress } from "./address";

/** `picture` may be slow or missing: until it shows, the card has sky and grass. */
export function card(
  name: string,
  title: string,
  words: string,
  picture: Promise<string> | string | null,
): HTMLElement {
  const frame = element("div", "front-picture");
  void Promise.resolve(picture).then((address) => {
    if (address)
      frame.append(Object.assign(element("img"), { loading: "lazy", src: address, alt: "" }));
  });
  const text = element("div", "front-words", element("h3", "", title), element("p", "", words));
  const link = element("a", "", frame, text);
  link.href = gameAddress(name);
  return element("li", "front-card", link);
}

export function entryPicture(entry: Entry | undefined): Promise<string> | null {
  return entry?.picture ? fileUrl(entry.picture) : null;
}

export function shelf(
  name: string,
  heading: string,
  words: string,
  cards: Node[],
  ...tools: Child[]
): HTMLElement {
  const section = element(
    "section",
    `front-shelf is-${name}`,
    element("h2", "", heading),
    element("p", "front-note", words),
    tools.length > 0 && element("div", "front-shelf-tools", ...tools),
    element("ul", "", ...cards),
  );
  section.ariaLabel = heading;
  return section;
}
