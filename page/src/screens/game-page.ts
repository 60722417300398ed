// A game's page: a bar of buttons, the game and its code, all joined to what the browser keeps.

import type { Catalogue, Entry } from "../catalogue";
import { button, download, element, jpegAddress, messageOf } from "../dom";
import { Editor } from "../editor/editor";
import { GameView } from "../play/game-view";
import type { Game, GameChanges, Problem } from "../protocol";
import { sameFiles } from "../store/changes";
import type { KeptGame } from "../store/kept-game";
import { isShared } from "../store/link";
import { findEntry, isUnedited } from "../store/opening";
import { FRONT_ADDRESS, gameAddress } from "./address";
import { entryPicture } from "./cards";
import { ask } from "./dialogs";
import { divider } from "./divider";
import "./game-page.css";
import { iconButton } from "./icons";
import { KeepingStatus } from "./keeping-status";
import { share } from "./sharing";

const PICTURE_EVERY_MS = 60_000;
/** The land has been drawn by then. */
const FIRST_PICTURE_MS = 2000;
/** A scene that has hung must not hold up leaving. */
const LEAVING_MS = 2000;

export class GamePage {
  private readonly stage = element("div", "page-stage");
  private readonly codePane = element("div", "page-code");
  private readonly room = element("main", "page-room");
  private readonly codeButton = iconButton("code", "Code", () => this.toggleCode(), "is-main");
  private readonly heading = element("h1");
  private readonly status = new KeepingStatus(() => void this.download());
  private readonly entry: Entry | undefined;
  private readonly editor: Editor;
  private view: GameView | null = null;
  private running: Game["files"];
  private pictureTimer = 0;

  constructor(
    host: HTMLElement,
    private readonly kept: KeptGame,
    catalogue: Catalogue,
    editing: boolean,
  ) {
    this.entry = findEntry(kept.record.original?.name, catalogue);
    this.running = kept.game.files;
    this.room.append(this.stage, divider(this.room), this.codePane);
    const body = element("div", "page-body", this.status.banner, this.room);
    host.replaceChildren(element("div", "page", this.bar(), body));

    const hung = kept.record.loading && !isUnedited(kept);
    this.showCode(editing || hung || !!this.entry?.lesson);
    this.editor = new Editor(this.codePane, kept.game, {
      catalogue,
      lesson: this.entry?.lesson && this.entry,
      onChange: (files) => kept.setFiles(files),
      onRun: (files) => {
        kept.setFiles(files);
        this.run().catch((error) => this.view?.notice(messageOf(error)));
      },
    });
    this.keep();
    if (hung) this.holdBack();
    else void this.start();
  }

  /** End the game, and store the last of it. */
  async store(): Promise<void> {
    this.kept.events = null; // The address may be the next page's already.
    const closing = this.takePicture().then(() => this.view?.close());
    await Promise.race([closing, new Promise((resolve) => setTimeout(resolve, LEAVING_MS))]);
    await this.kept.write();
  }

  private bar(): HTMLElement {
    const sharing = () => void share({ ...this.kept.game, title: this.kept.record.title });
    return element(
      "header",
      "page-bar",
      iconButton("back", "Games", () => void this.leave()),
      element("div", "page-name", this.heading, this.status.word),
      location.protocol !== "file:" && iconButton("share", "Share", sharing),
      iconButton("download", "Download", () => void this.download()),
      this.codeButton,
    );
  }

  private keep(): void {
    const { kept } = this;
    const showName = () => {
      this.heading.textContent = kept.record.title;
      document.title = `${kept.record.title} · Blockyard`;
    };
    let addressIsOld = isShared(location.hash);
    kept.events = {
      onState: () => {
        this.status.show(kept);
        // Until it is stored, a shared link's address is the only way back to its game.
        if (!addressIsOld || !kept.isStored) return;
        addressIsOld = false;
        history.replaceState(null, "", gameAddress(kept.record.id));
      },
      onCopied: () => {
        addressIsOld = true;
        showName();
        this.status.showCopied(kept.record.title);
      },
    };
    showName();
    void kept.write();
    addEventListener("beforeunload", (event) => kept.trouble && event.preventDefault());
  }

  private async start(): Promise<void> {
    const { kept } = this;
    void kept.describe({ loading: true });
    const { picture } = kept.record;
    const poster = picture ? jpegAddress(picture) : await entryPicture(this.entry);
    if (this.view) return;
    this.running = kept.game.files;
    this.stage.replaceChildren();
    this.view = new GameView(this.stage, kept.game, {
      poster: poster ?? undefined,
      onChange: (changes) => this.gameChanged(changes),
      onProblems: (problems) => this.loaded(problems),
      onPrint: (text) => this.editor.print(text),
      onProblemClick: (problem) => {
        this.showCode(true);
        this.editor.goTo(problem);
      },
      menu: [{ label: "All games", action: () => void this.leave() }],
    });
  }

  /** A scene that never finished loading may take the whole tab down, so it waits to be asked. */
  private holdBack(): void {
    const advice = "If it is stuck, look for a loop that never ends. Change it, then press Run.";
    const card = element(
      "div",
      "page-held",
      element("h2", "", "This game did not finish loading last time"),
      element("p", "", `Your code and builds are safe. ${advice}`),
      button("Start it anyway", () => void this.start(), "site-button"),
    );
    this.stage.append(card);
  }

  private async run(): Promise<void> {
    if (!this.view) return this.start();
    this.running = this.kept.game.files;
    void this.kept.describe({ loading: true });
    await this.view.run(this.running);
    void this.kept.describe({ loading: false });
  }

  private loaded(problems: Problem[]): void {
    this.editor.showProblems(problems);
    if (this.kept.record.loading) void this.kept.describe({ loading: false });
    if (problems.length === 0) this.takePictureIn(FIRST_PICTURE_MS);
  }

  private gameChanged(changes: GameChanges): void {
    this.kept.change(changes);
    if (!changes.files) return;
    this.running = this.kept.game.files;
    this.editor.setFiles(this.running);
  }

  private takePictureIn(milliseconds: number): void {
    clearTimeout(this.pictureTimer);
    this.pictureTimer = setTimeout(() => {
      if (!document.hidden) void this.takePicture();
      this.takePictureIn(PICTURE_EVERY_MS);
    }, milliseconds);
  }

  private async takePicture(): Promise<void> {
    if (!this.pictureTimer) return; // No scene has loaded yet.
    const picture = await this.view?.picture().catch(() => null);
    if (picture) await this.kept.describe({ picture });
  }

  private showCode(shown: boolean): void {
    this.room.classList.toggle("has-code", shown);
    this.codeButton.ariaExpanded = String(shown);
  }

  private toggleCode(): void {
    const shown = this.codeButton.ariaExpanded !== "true";
    this.showCode(shown);
    if (!shown) this.view?.focus();
    else if (matchMedia("(pointer: fine)").matches) this.editor.focus(); // No keyboard pops up.
  }

  /** A pack is made by the running game. Without one, the code can still be taken away. */
  private async download(): Promise<void> {
    const name = this.kept.record.title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? "game";
    try {
      if (!this.view) throw new Error("The game has not started.");
      if (!sameFiles(this.running, this.kept.game.files)) await this.run();
      download(`${name}.zip`, await this.view.pack());
    } catch (error) {
      const answers = { yes: "Download the code", no: "Cancel" };
      if (!(await ask("No pack could be made", [element("p", "", messageOf(error))], answers)))
        return;
      for (const [name, content] of Object.entries(this.kept.game.files)) download(name, content);
    }
  }

  private async leave(): Promise<void> {
    const warned = this.kept.trouble !== null;
    if (warned) {
      const warning = element(
        "p",
        "",
        "Your changes will be lost unless you have downloaded them.",
      );
      const answers = { yes: "Leave", no: "Stay", danger: true };
      if (!(await ask("This game is not saved", [warning], answers))) return;
    }
    await this.store();
    if (warned) this.kept.trouble = null; // Or the browser would ask again.
    location.assign(FRONT_ADDRESS);
  }
}
