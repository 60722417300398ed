// Find out who is at the computer, before a class's site shows anything else.

import { button, element } from "../dom";
import { AWAY, SignInCard } from "../screens/sign-in-card";
import { FRONT_ADDRESS } from "../screens/address";
import { hasJustSaid, sayWhoIsHere, settleOn } from "../store/pupils";
import { type Identity, lastClass, remember, remembered } from "../store/remembered";
import { setTabNote, tabNote } from "../store/tab-notes";
import { classAddress, type Member, Membership } from "./membership";

const CODE = "class";

export const isForAClass = (): boolean => !!document.querySelector("meta[name=blockyard-class]");

/** Their work stays in this browser, where only their name and pass will show it again. */
export function signOut({ code }: Membership): void {
  remember(code, null);
  setTabNote("pupil", null);
  location.assign(`?${new URLSearchParams({ [CODE]: code })}`);
}

/** It resolves once `classHere` has the answer. */
export async function signIn(): Promise<void> {
  const asked = new URLSearchParams(location.search).get(CODE)?.toUpperCase();
  const code = asked ?? lastClass();
  if (!code) {
    location.replace("join");
    return new Promise(() => undefined);
  }
  const membership = Membership.begin(code, await askWho(code, { isArriving: !!asked }));
  document.body.replaceChildren();
  // Where the browser keeps nothing, the address is all that remembers the code.
  if (asked && lastClass() === code) history.replaceState(null, "", FRONT_ADDRESS);
  settleOn(membership.pupil);
  addEventListener("pagehide", () => tabNote("pupil") && sayWhoIsHere(membership.pupil));
  addEventListener("storage", () => remembered(code) || signOut(membership)); // In another tab.
}

function askWho(code: string, { isArriving }: { isArriving: boolean }): Promise<Member> {
  return new Promise((resolve) => {
    const card = new SignInCard((who) => void knock(who));
    const offer = (why: string, label: string, action: () => void) =>
      card.show(
        "You are not in the class",
        element("p", "", why),
        button(label, action, "site-button is-main"),
      );
    const startAgain = () => {
      remember(code, null);
      card.askForName();
    };

    async function knock(who: Identity): Promise<void> {
      card.show("Joining…");
      const address = classAddress(code, who, "sign-in");
      const answer = await fetch(address, { method: "POST" }).catch(() => null);
      if (!answer) return offer(AWAY, "Try again", () => void knock(who));
      if (answer.status === 404) {
        return offer(await answer.text(), "Type the code", () => location.assign("join"));
      }
      if (!answer.ok) {
        const needsPass = (answer.headers.get("Blockyard-Reason") ?? "taken") === "taken";
        return card.askForName(await answer.text(), who.name, needsPass);
      }
      const member: Member = await answer.json();
      remember(code, member);
      if (!who.password) await card.givePass(member, "Start");
      resolve(member);
    }

    document.body.replaceChildren(element("main", "join-page", card.root));
    const known = remembered(code);
    if (!known) card.askForName();
    else if (!isArriving && tabNote("pupil") && hasJustSaid()) void knock(known);
    else card.askIfStill(known, "Yes, carry on", startAgain);
  });
}
