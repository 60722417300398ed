// The button that says whose game is open. It takes a first name, or hands over to someone else.

import { memberButton } from "../class/member-button";
import { classHere } from "../class/membership";
import type { KeptGame } from "../store/kept-game";
import { iconButton } from "./icons";
import { askName, askWho } from "./who-is-playing";

export function pupilButton(kept: KeptGame, onSomeoneElse: () => void): HTMLButtonElement {
  const membership = classHere();
  if (membership) return memberButton(membership);
  const { id, name } = kept.pupil;
  const made = iconButton("person", name || "Add my name", async () => {
    const pupil = await (name ? askWho() : askName(kept.pupil));
    if (pupil && pupil.id !== id) return onSomeoneElse();
    kept.pupil = pupil ?? kept.pupil;
    const renamed = pupilButton(kept, onSomeoneElse);
    made.replaceWith(renamed);
    renamed.focus();
  });
  return made;
}
