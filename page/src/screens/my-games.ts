// The front page's shelf of one pupil's games, and of those that they have deleted.

import type { Catalogue } from "../catalogue";
import { copierHere } from "../class/copier";
import { memberButton } from "../class/member-button";
import { classHere } from "../class/membership";
import { button, element, jpegAddress, messageOf } from "../dom";
import { bringBack, DAYS_IN_THE_BIN, deletedGames, deleteGame } from "../store/bin";
import { describeGame, eraseGame, listGames, type GameRecord } from "../store/database";
import { MAX_TITLE_LETTERS } from "../store/names";
import { findEntry } from "../store/opening";
import { nameInId, type Pupil, pupilHere } from "../store/pupils";
import { card, entryPicture, shelf } from "./cards";
import { ask, askForName, tell } from "./dialogs";
import { iconButton } from "./icons";
import { askName, askWho, isPupilKnown } from "./who-is-playing";

const KEPT = "They are kept in this browser only. Download a game to keep it safe.";
const COPIED = "Your teacher has all of these. They follow you to any device.";
const EMPTY = "Nothing here yet. Every game that you play or make is kept here.";
const SHARED = "More than one person uses this browser. Say who you are to see your games.";
const BLOCKED =
  "This browser is not letting Blockyard keep games. You can still play and edit: " +
  "use Download before you leave a game.";

export class MyGames {
  readonly root = element("div", "front-mine");
  private readonly copier = copierHere();
  private shown = "";

  constructor(private readonly catalogue: Catalogue) {
    void this.refresh();
    this.copier?.addEventListener(
      "change",
      () => this.root.isConnected && void this.refreshIfNew(),
    );
    // Another tab may have been played meanwhile.
    document.addEventListener("visibilitychange", () => {
      if (this.root.isConnected && !document.hidden) void this.refresh();
    });
  }

  private async refresh(): Promise<void> {
    const made = await this.shelf().catch(() => shelf("mine", "My games", BLOCKED, []));
    this.root.replaceChildren(made);
  }

  /** Drawing the shelf for nothing would move the keyboard, and close Deleted games. */
  private async refreshIfNew(): Promise<void> {
    if (this.shown !== (await this.summary().catch(() => this.shown))) await this.refresh();
  }

  private async summary(): Promise<string> {
    const pupil = await pupilHere();
    const all = [...(await listGames(pupil)), ...(await deletedGames(pupil))];
    return JSON.stringify([
      this.note(all),
      all.map(({ id, title, changed }) => [id, title, changed]),
    ]);
  }

  private note(games: GameRecord[]): string {
    const trouble = this.copier?.troubleWith();
    if (!trouble) return games.length === 0 ? EMPTY : this.copier ? COPIED : KEPT;
    const stuck = games.filter(({ id }) => this.copier?.troubleWith(id)).map(({ title }) => title);
    const which = stuck.length === 1 ? stuck[0] : "all of your work";
    return `Your teacher may not have ${which}. ${trouble.message}`;
  }

  /** The button that was pressed is made anew, so the keyboard goes on from the shelf's start. */
  private doing(action: () => Promise<unknown>): () => void {
    return async () => {
      await action().catch(() => tell("That could not be done", BLOCKED));
      await this.refresh();
      void this.copier?.catchUp();
      this.root.querySelector<HTMLElement>("button, a")?.focus({ preventScroll: true });
    };
  }

  private button(label: string, action: () => Promise<unknown>): HTMLButtonElement {
    return button(label, this.doing(action), "site-button");
  }

  private async shelf(): Promise<HTMLElement> {
    if (!(await isPupilKnown())) {
      return shelf("mine", "My games", SHARED, [], this.button("Who is playing?", askWho));
    }
    const pupil = await pupilHere();
    const [games, deleted] = [await listGames(pupil), await deletedGames(pupil)];
    const cards = games.map((record) => this.card(pupil, record, games));
    const isUsed = !!pupil.name || games.length > 0;
    const membership = classHere();
    if (membership) this.shown = await this.summary();
    const tools = membership
      ? [memberButton(membership)]
      : [
          pupil.name && element("strong", "", pupil.name),
          this.button(pupil.name ? "Change my name" : "Add my name", () => askName(pupil)),
          isUsed && this.button("Someone else", askWho),
        ];
    const made = shelf("mine", "My games", this.note(games), cards, ...tools);
    if (deleted.length > 0) made.append(this.bin(pupil, deleted));
    return made;
  }

  private card(pupil: Pupil, record: GameRecord, all: GameRecord[]): HTMLElement {
    const { id, title, author, changed } = record;
    const picture = record.picture
      ? jpegAddress(record.picture)
      : entryPicture(findEntry(record.original?.name, this.catalogue));
    const by = author && author !== pupil.name ? `By ${author} · ` : "";
    const made = card(nameInId(id), title, by + dayAndTime(changed), picture);
    const [renaming, removing] = [() => rename(record, all), () => remove(pupil, record)];
    const tools = [
      iconButton("pencil", `Rename ${title}`, this.doing(renaming)),
      iconButton("bin", `Delete ${title}`, this.doing(removing)),
    ];
    made.append(element("div", "front-tools", ...tools));
    return made;
  }

  private bin(pupil: Pupil, deleted: GameRecord[]): HTMLElement {
    const rows = deleted.map((record) => {
      const { title, changed } = record;
      const back = this.button("Bring back", () => bringBack(pupil, record));
      const forGood = this.button("Erase", () => erase(record));
      back.ariaLabel = `Bring back ${title}`;
      forGood.ariaLabel = `Erase ${title}`;
      return element("p", "", back, forGood, `${title} · ${dayAndTime(changed)}`);
    });
    return element("details", "front-bin", element("summary", "", "Deleted games"), ...rows);
  }
}

function dayAndTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

async function rename({ id, title: value }: GameRecord, all: GameRecord[]): Promise<void> {
  const taken = all.filter((other) => other.id !== id).map(({ title }) => title);
  const question = { label: "Name", value, longest: MAX_TITLE_LETTERS, taken, yes: "Rename" };
  const title = await askForName("Rename this game", question);
  if (title) await describeGame(id, { title });
}

async function remove(pupil: Pupil, record: GameRecord): Promise<void> {
  const note = `You can bring it back from Deleted games for ${DAYS_IN_THE_BIN} days.`;
  const answers = { yes: "Delete", no: "Keep it", danger: true };
  if (await ask(`Delete ${record.title}?`, [element("p", "", note)], answers)) {
    await deleteGame(pupil, record);
  }
}

async function erase({ id, title }: GameRecord): Promise<void> {
  const warning = element("p", "", "Your code, builds and history for it will be gone for good.");
  const answers = { yes: "Erase", no: "Keep it", danger: true };
  if (!(await ask(`Erase ${title}?`, [warning], answers))) return;
  const copier = copierHere();
  if (!copier) return eraseGame(id);
  await copier.erase(id).catch((why) => tell(`${title} was not erased`, messageOf(why)));
}
