// The front page: games to play, lessons to follow, and games of one's own.

import type { Catalogue, Entry } from "../catalogue";
import { classHere } from "../class/membership";
import { worldLink } from "../class/world-link";
import { todayBanner } from "../desk/today";
import { element } from "../dom";
import type { KeptGame } from "../store/kept-game";
import { askedGame } from "./address";
import { card, entryPicture, shelf } from "./cards";
import { contrastSwitch } from "./contrast";
import "./front-page.css";
import { iconButton } from "./icons";
import { MyGames } from "./my-games";
import { newGame, openFile } from "./new-games";

type Play = (kept: KeptGame, editing: boolean) => void;
type Find = (name: string) => Promise<KeptGame | null>;

function entryShelf(name: string, heading: string, words: string, entries: Entry[]) {
  const cards = entries.map((each) => card(each.name, each.title, each.blurb, entryPicture(each)));
  return entries.length > 0 && shelf(name, heading, words, cards);
}

/** A row of hills, each column a stack of blocks. */
function hills(): HTMLElement {
  const heights = "1122111111211111122233443332211122334554433221112211";
  const columns = [...heights].map((height) => {
    const column = element("i");
    column.style.setProperty("--blocks", height);
    return column;
  });
  return element("div", "front-hills", ...columns);
}

/** Null for any other click, such as one that asks for a new tab. */
function gameClicked({ target, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): string | null {
  const link = (target as Element).closest("a");
  return link && !(ctrlKey || metaKey || shiftKey || altKey) ? askedGame(link) : null;
}

export function frontPage(catalogue: Catalogue, play: Play, find: Find): HTMLElement {
  const begin = async (coming: Promise<KeptGame | null>, editing: boolean) => {
    const kept = await coming;
    if (kept && page.isConnected) play(kept, editing);
  };
  const open = (file: File | undefined) => file && void begin(openFile(file, catalogue), false);

  const chooser = element("input");
  Object.assign(chooser, { type: "file", accept: ".zip,.py", hidden: true });
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = ""; // Or choosing the same file again would do nothing.
  });

  const membership = classHere();
  const actions = element(
    "div",
    "front-actions",
    iconButton("plus", "New game", () => void begin(newGame(catalogue), true), "is-main"),
    iconButton("open", "Open a pack", () => chooser.click()),
    membership && worldLink(membership),
    chooser,
  );
  const welcome = element(
    "div",
    "front-welcome",
    element("h1", "", "Blockyard"),
    element("p", "", "Play a block game. Change its Python. Watch the world change."),
    actions,
  );
  const { titles, examples, lessons } = catalogue;
  const shelves = element(
    "main",
    "front-shelves",
    todayBanner(catalogue),
    entryShelf("titles", "Play", "Jump in, then press Code to change the rules.", titles),
    new MyGames(catalogue).root,
    entryShelf("examples", "Examples", "Whole games in a page of code each.", examples),
    entryShelf("lessons", "Lessons", "New to Python? Start with the first one.", lessons),
  );
  const page = element(
    "div",
    "front",
    element("header", "front-sky", hills(), welcome),
    shelves,
    element(
      "footer",
      "",
      membership
        ? "What you make is copied to your teacher's computer, and goes nowhere else."
        : "No accounts and no tracking. What you make stays on this device.",
      contrastSwitch(),
    ),
  );
  page.addEventListener("click", (event) => {
    const name = gameClicked(event);
    if (!name) return;
    event.preventDefault();
    if (event.detail < 2) void begin(find(name), false); // A double click opens it once.
  });
  page.addEventListener("dragover", (event) => event.preventDefault());
  page.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  return page;
}
