// The button with the signed-in pupil's name. It shows their pass, and signs them out.

import { button, element } from "../dom";
import { ask } from "../screens/dialogs";
import { iconButton } from "../screens/icons";
import { copierHere } from "./copier";
import type { Membership } from "./membership";
import { signOut } from "./signing-in";

export function memberButton(membership: Membership): HTMLButtonElement {
  return iconButton("person", membership.name, () => void offerToSignOut(membership));
}

async function offerToSignOut(membership: Membership): Promise<void> {
  const pass = element("p", "join-pass", membership.who.password);
  const show = button("Show my pass", () => show.replaceWith(pass), "site-button");
  const advice = element("p", "", "Sign out before someone else uses this computer.");
  const answers = { yes: "Sign out", no: "Stay" };
  if (!(await ask(`You are ${membership.name}`, [advice, show], answers))) return;
  await copierHere()?.catchUp();
  const trouble = copierHere()?.troubleWith();
  if (trouble) {
    const why = `${trouble.message} It will be copied when you next sign in on this computer.`;
    const heading = "Your teacher may not have all of your work";
    if (!(await ask(heading, [element("p", "", why)], { ...answers, danger: true }))) return;
  }
  signOut(membership);
}
