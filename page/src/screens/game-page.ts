// A game's page: a bar of buttons, the game and its code, all joined to what the browser keeps.

import { type Catalogue, type Entry, lessonNamedIn } from "../catalogue";
import { copierHere } from "../class/copier";
import { CopyStatus } from "../class/copy-status";
import { GameDesk } from "../desk/game-desk";
import { button, element, jpegAddress, messageOf } from "../dom";
import { Editor } from "../editor/editor";
import { recall } from "../editor/tools";
import { GameView } from "../play/game-view";
import type { GameChanges, Problem } from "../protocol";
import { Marker } from "../runtime/marker";
import type { KeptGame } from "../store/kept-game";
import { isShared } from "../store/link";
import { findEntry, isUnedited } from "../store/opening";
import { nameInId } from "../store/pupils";
import { inviteButton } from "../together/inviting";
import { FRONT_ADDRESS, gameAddress } from "./address";
import { entryPicture } from "./cards";
import { ask } from "./dialogs";
import { divider } from "./divider";
import { downloadGame } from "./downloading";
import "./game-page.css";
import { iconButton } from "./icons";
import { KeepingStatus } from "./keeping-status";
import { crashedLoading, noteLeaving, noteLoading } from "./leaving-notes";
import { pupilButton } from "./pupil-button";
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
  private readonly insideButton = iconButton(
    "eye",
    "See inside",
    () => this.seeInside(),
    "is-minor",
  );
  private readonly heading = element("h1");
  private readonly status = new KeepingStatus(() => this.download());
  private readonly copies: CopyStatus | null;
  private readonly entry: Entry | undefined;
  private readonly editor: Editor;
  private readonly desk: GameDesk;
  private readonly marker: Marker | undefined;
  private view: GameView | null = null;
  private hasLoaded = false;
  private mayLoseWork = false;
  private pictureTimer = 0;

  constructor(
    host: HTMLElement,
    private readonly kept: KeptGame,
    catalogue: Catalogue,
    editing: boolean,
  ) {
    const code = new TextDecoder().decode(kept.game.files[kept.game.script]);
    this.entry = findEntry(kept.record.original?.name, catalogue) ?? lessonNamedIn(code, catalogue);
    this.marker =
      this.entry?.lesson &&
      new Marker(
        this.entry,
        (marks) => {
          this.editor.showMarks(marks);
          void kept.describe({ marks });
        },
        (isBusy) => this.codePane.classList.toggle("is-marking", isBusy),
      );
    const copier = copierHere();
    this.copies = copier && new CopyStatus(copier, kept);
    this.room.append(this.stage, divider(this.room), this.codePane);
    const leave = (address: string) => void this.leave(address);
    this.desk = new GameDesk({ kept, entry: this.entry, view: () => this.view, leave });
    this.desk.bar?.append(inviteButton(kept, () => this.view) ?? "");
    const body = element(
      "div",
      "page-body",
      this.desk.bar,
      this.status.banner,
      this.copies?.banner,
      this.room,
    );
    host.replaceChildren(element("div", "page", this.bar(), body));

    const hung = crashedLoading(kept.record.id) && !isUnedited(kept);
    this.showCode(editing || hung || !!this.entry?.lesson);
    this.editor = new Editor(this.codePane, kept.game, {
      catalogue,
      isNew: editing,
      lesson: this.entry?.lesson && {
        steps: this.entry.lesson,
        step: stepOf(kept),
        marks: kept.record.marks ?? [],
        onTurn: (step) => {
          kept.touch();
          void kept.describe({ step });
        },
      },
      onChange: (files) => {
        kept.setFiles(files);
        this.view?.edit(files);
      },
      onReplace: (files) => this.view?.record(files),
      figure: (file, name) => this.view?.figure(file, name),
      onRun: () => void this.run().catch((error) => this.view?.notice(messageOf(error))),
    });
    this.keep();
    this.watchTheTab();
    if (hung) this.holdBack();
    else void this.start();
  }

  /** End the game, and store the last of it. */
  async store(): Promise<void> {
    this.kept.events = null; // The address may be the next page's already.
    const closing = this.takePicture().then(() => this.view?.close());
    await Promise.race([closing, new Promise((resolve) => setTimeout(resolve, LEAVING_MS))]);
    await this.kept.write();
    await this.copies?.finish();
  }

  private bar(): HTMLElement {
    const sharing = () => void share({ ...this.kept.game, title: this.kept.record.title });
    return element(
      "header",
      "page-bar",
      iconButton("back", "Games", () => void this.leave()),
      element("div", "page-name", this.heading, this.status.word, this.copies?.word),
      pupilButton(this.kept, () => void this.leave(this.entry && gameAddress(this.entry.name))),
      location.protocol !== "file:" && iconButton("share", "Share", sharing, "is-minor"),
      iconButton("download", "Download", () => this.download(), "is-minor"),
      this.insideButton,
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
        history.replaceState(null, "", gameAddress(nameInId(kept.record.id)));
      },
      onCopied: () => {
        addressIsOld = true;
        showName();
        this.status.showCopied(kept.record.title);
      },
    };
    showName();
    kept.events.onState();
  }

  private watchTheTab(): void {
    const { kept, stage } = this;
    stage.addEventListener("pointerdown", () => kept.touch(), { capture: true });
    const onKey = ({ target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
      const isForTheGame = target === document.body || stage.contains(target as Node);
      if (isForTheGame && !(ctrlKey || metaKey || altKey)) kept.touch();
    };
    addEventListener("keydown", onKey, { capture: true });
    addEventListener("beforeunload", (event) => {
      if (!kept.safe && !this.mayLoseWork) event.preventDefault();
    });
    addEventListener("pagehide", () => noteLeaving(nameInId(kept.record.id)));
    // A tab that is come back to catches up with the work that was done in another.
    document.addEventListener("visibilitychange", async () => {
      if (!document.hidden && (await kept.isBehind()) && kept.safe) location.reload();
    });
  }

  private async start(): Promise<void> {
    const { kept } = this;
    noteLoading(kept.record.id);
    const { picture } = kept.record;
    const poster = picture ? jpegAddress(picture) : await entryPicture(this.entry);
    if (this.view) return;
    this.stage.replaceChildren();
    this.view = new GameView(this.stage, kept.game, {
      poster: poster ?? undefined,
      onChange: (changes) => this.gameChanged(changes),
      onLoad: (files) => {
        this.editor.refreshFigures();
        this.marker?.mark(kept.game.script, { ...files, ...kept.game.written });
      },
      onProblems: (problems) => this.loaded(problems),
      onPrint: (text) => this.editor.print(text),
      onProblemClick: (problem) => {
        this.showCode(true);
        this.editor.goTo(problem);
      },
      code: this.editor,
      showCode: () => this.showCode(true),
      onSeeInside: (isOpen) => (this.insideButton.ariaExpanded = String(isOpen)),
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
    this.kept.touch();
    if (!this.view) return this.start();
    noteLoading(this.kept.record.id);
    await this.view.run(this.kept.game.files).finally(() => noteLoading(null));
  }

  private loaded(problems: Problem[]): void {
    noteLoading(null);
    if (problems.length === 0) this.takePictureIn(FIRST_PICTURE_MS);
    else if (!this.hasLoaded) this.showCode(true);
    this.editor.showProblems(problems);
    this.desk.showProblems(problems);
    this.hasLoaded = true;
  }

  private gameChanged(changes: GameChanges): void {
    this.kept.change(changes);
    if (changes.files) this.editor.setFiles(this.kept.game.files);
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

  private seeInside(): void {
    this.view?.inside.toggle();
    this.view?.focus();
  }

  private download(): void {
    void downloadGame(this.kept, this.view, this.entry);
  }

  private async leave(address = FRONT_ADDRESS): Promise<void> {
    if (this.copies && !(await this.copies.mayLeave())) return;
    if (this.kept.trouble && !this.kept.safe) {
      const warning = element(
        "p",
        "",
        "Your changes will be lost unless you have downloaded them.",
      );
      const answers = { yes: "Leave", no: "Stay", danger: true };
      this.mayLoseWork = await ask("This game is not saved", [warning], answers);
      if (!this.mayLoseWork) return;
    }
    await this.store();
    location.assign(address);
  }
}

/** The first pupil's step may be from before each game kept its own. */
function stepOf({ record, pupil }: KeptGame): number {
  return (record.step ??= 1 + (pupil.id ? 0 : recall(`step.${record.id}`)));
}
