// Invitations to classmates' games, which show over whichever page the pupil is on.

import { button, element } from "../dom";
import "./friends.css";
import { hasLeftItsFriends } from "./inviting";
import { type Classmate, lobbyOf } from "./lobby";
import { isVisiting, visitAddress } from "./visit-page";

/** Call it once the page has been chosen. `store` puts the pupil's own work away safely. */
export function showInvitations(
  member: Classmate | null,
  store?: () => Promise<void> | void,
): void {
  if (!member) return;
  const lobby = lobbyOf(member);
  const card = element("aside", "friends-invitation");
  card.role = "alert";
  card.addEventListener("keydown", (event) => event.stopPropagation()); // Not for the game.
  let shown: string | undefined;

  const accept = async (host: string) => {
    card.remove();
    await store?.();
    location.assign(visitAddress(host));
  };

  lobby.watch(() => {
    if (hasLeftItsFriends(lobby)) lobby.ask({ kind: "stop" });
    const host = lobby.view.invitedBy.find((name) => !isVisiting(name));
    if (host === shown) return;
    shown = host;
    if (!host) return card.remove();
    card.replaceChildren(
      element("p", "", element("b", "", host), " invites you into their game."),
      button("No thanks", () => lobby.ask({ kind: "decline", host }), "site-button"),
      button("Join", () => void accept(host), "site-button is-main"),
    );
    document.documentElement.append(card); // A new page replaces all that is in the body.
  });
}
