// The front page's way into the class's shared world, if the teacher is hosting one.

import { element } from "../dom";
import type { Membership } from "./membership";

/** It is hidden unless the teacher's computer says that there is a world. */
export function worldLink({ code }: Membership): HTMLElement {
  const link = element("a", "site-button");
  link.href = `?${new URLSearchParams({ join: code })}`;
  const place = element("span", "", link);
  place.hidden = true;
  const show = async () => {
    const about = await fetch(`join/${encodeURIComponent(code)}/about`);
    if (!about.ok) return;
    link.textContent = `Join the class in ${(await about.json()).title}`;
    place.replaceWith(link);
  };
  show().catch(() => undefined);
  return place;
}
