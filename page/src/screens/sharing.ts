// Send a game out of this browser: as a link, or as a file.

import { button, element } from "../dom";
import { toFragment, type Shared } from "../store/link";
import { linkTo } from "./address";
import { ask, tell, textField } from "./dialogs";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

export async function share(game: Shared): Promise<void> {
  const whole = await toFragment(game);
  const code = Object.entries(game.files).filter(([name]) => name.endsWith(".py"));
  const fragment = whole ?? (await toFragment({ ...game, files: Object.fromEntries(code) }));
  if (!fragment) {
    return tell("This game is too big for a link", "Use Download, and send that file instead.");
  }

  const [field, input] = textField("Link", linkTo(fragment));
  input.readOnly = true;
  const copy = button("Copy link", copyLink, "site-button");
  function copyLink(): void {
    input.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how a classroom is served.
    copy.textContent = document.execCommand("copy") ? "Copied!" : "Press Ctrl+C to copy";
  }
  const notes = [
    "Whoever opens this link gets their own copy of your code as it is now.",
    whole
      ? "It does not hold your builds. To send those too, use Download."
      : "It does not hold your builds, and your pictures and sounds are too big for it. " +
        "To send those too, use Download.",
  ];
  if (THIS_COMPUTER.includes(location.hostname)) {
    notes.push(`A link to ${location.hostname} opens only on this computer.`);
  }
  const paragraphs = notes.map((note) => element("p", "", note));
  await ask("Share your game", [...paragraphs, field, copy], { yes: "Done" });
}
