// The front page's shelf of the games that this browser keeps.

import type { Catalogue } from "../catalogue";
import { element, jpegAddress } from "../dom";
import { deleteGame, describeGame, listGames, type GameRecord } from "../store/database";
import { findEntry, MAX_TITLE_LETTERS } from "../store/opening";
import { card, entryPicture, shelf } from "./cards";
import { ask, tell, textField } from "./dialogs";
import { iconButton } from "./icons";

const KEPT = "They are kept in this browser only. Download a game to take it somewhere else.";
const EMPTY = "Nothing here yet. Every game that you play or make is kept here.";
const BLOCKED =
  "This browser is not letting Blockyard keep games. You can still play and edit: " +
  "use Download before you leave a game.";

function lastPlayed({ changed }: GameRecord): string {
  return new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

async function rename({ id, title }: GameRecord): Promise<void> {
  const [field, input] = textField("Name", title);
  input.maxLength = MAX_TITLE_LETTERS;
  if (await ask("Rename this game", [field], { yes: "Rename", no: "Cancel" })) {
    await describeGame(id, { title: input.value.trim() || title });
  }
}

async function remove({ id, title }: GameRecord): Promise<void> {
  const warning = element("p", "", "Your code, builds and history for it will be gone for good.");
  const answers = { yes: "Delete", no: "Keep it", danger: true };
  if (await ask(`Delete ${title}?`, [warning], answers)) await deleteGame(id);
}

export function myGames(catalogue: Catalogue): HTMLElement {
  const host = element("div", "front-mine");

  function gameCard(record: GameRecord): HTMLElement {
    const picture = record.picture
      ? jpegAddress(record.picture)
      : entryPicture(findEntry(record.original?.name, catalogue));
    const made = card(record.id, record.title, lastPlayed(record), picture);
    const doing = (action: typeof rename) => () => {
      action(record).then(refresh, () => tell("That could not be done", BLOCKED));
    };
    const renaming = iconButton("pencil", `Rename ${record.title}`, doing(rename));
    const removing = iconButton("bin", `Delete ${record.title}`, doing(remove));
    made.append(element("div", "front-tools", renaming, removing));
    return made;
  }

  async function refresh(): Promise<void> {
    const records = await listGames().catch(() => null);
    const words = !records ? BLOCKED : records.length > 0 ? KEPT : EMPTY;
    host.replaceChildren(shelf("mine", "My games", words, (records ?? []).map(gameCard)));
  }

  void refresh();
  // Another tab may have been played meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (host.isConnected && !document.hidden) void refresh();
  });
  return host;
}
