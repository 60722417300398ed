// Joining a class's shared world: who are you, and then the game, filling the page.

import { button, element, messageOf } from "../dom";
import { GameView } from "../play/game-view";
import { textField } from "../screens/dialogs";
import "./join-page.css";
import { remember, remembered } from "./remembered";
import { type Identity, Refused, SharedSession } from "./session";

const TEACHER = "Teacher";
const AWAY = "The teacher's computer does not answer. Check that you are on the class's Wi-Fi.";

export function askedToJoin(): string | null {
  return new URLSearchParams(location.search).get("join")?.toUpperCase() ?? null;
}

export class JoinPage {
  private readonly card = element("div", "join-card");
  private readonly progress = element("p", "join-progress");
  private readonly stage = element("div", "join-stage");
  private readonly page = element("main", "join-page", this.card, this.progress);
  private readonly address: URL;
  private readonly starting: Promise<SharedSession>;
  private title = "Blockyard";
  private typed: Identity = { name: "", password: "" };
  private view: GameView | null = null;

  constructor(private readonly code: string) {
    this.address = new URL(`join/${encodeURIComponent(code)}/`, location.href);
    this.progress.role = "status";
    document.body.replaceChildren(this.page);
    this.starting = SharedSession.start(
      (share, words) => (this.progress.textContent = `${words}… ${Math.round(share * 100)}%`),
      { onWelcome: (who) => void this.welcome(who), onEnd: (why) => this.end(why) },
    );
    this.starting.then(() => (this.progress.textContent = "")).catch((why) => this.fail(why));
    this.begin().catch((why) => this.fail(why));
  }

  private async begin(): Promise<void> {
    const about = await fetch(new URL("about", this.address)).catch(() => null);
    if (about?.status === 404) return this.askForCode(await about.text());
    if (!about?.ok) throw new Error(about ? await about.text() : AWAY);
    this.title = String((await about.json()).title);
    document.title = `${this.title} · Blockyard`;
    const secret = new URLSearchParams(location.hash.slice(1)).get("teacher");
    const known = remembered(this.code);
    if (secret) {
      history.replaceState(null, "", location.search); // The address may be on the projector.
      await this.join({ name: TEACHER, password: secret });
    } else if (known) this.askIfStill(known);
    else this.askForName("");
  }

  private show(heading: string, ...content: (HTMLElement | false)[]): void {
    const title = element("p", "join-title", this.title);
    this.card.replaceChildren(title, element("h1", "", heading), ...content.filter((c) => !!c));
    this.card.querySelector<HTMLElement>("input, button")?.focus();
  }

  private askIfStill(known: Identity): void {
    this.show(
      `Are you still ${known.name}?`,
      button("Yes, play", () => void this.join(known), "site-button is-main"),
      button("No, I am someone else", () => this.signOut(), "site-button"),
    );
  }

  private askForName(complaint: string, needsPass = false): void {
    const [nameField, name] = textField("Your first name", this.typed.name);
    const [passField, pass] = textField("Your pass, if that name is yours", "");
    name.required = true;
    pass.autocapitalize = "none";
    const said = element("p", "join-complaint", complaint);
    said.role = "alert";
    const go = element("button", "site-button is-main", "Join");
    const form = element("form", "", !!complaint && said, nameField, needsPass && passField, go);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.join({ name: name.value, password: pass.value });
    });
    this.show("Who are you?", form);
    if (needsPass) pass.focus();
  }

  private async join(who: Identity): Promise<void> {
    this.typed = who;
    this.show("Joining…");
    const socket = new URL("socket", this.address);
    socket.protocol = socket.protocol.replace("http", "ws");
    await this.starting.then((session) => session.join(socket, who)).catch((why) => this.fail(why));
  }

  private async welcome(who: Identity): Promise<void> {
    const isPupil = who.name !== TEACHER;
    const isNew = !this.typed.password;
    this.typed = who;
    if (isPupil) remember(this.code, who);
    if (this.view) return this.view.notice(`Your name is now ${who.name}.`);
    if (!isNew) return this.play();
    this.show(
      `Hello, ${who.name}`,
      element("p", "", "Your pass is"),
      element("p", "join-pass", who.password),
      element("p", "", "You need it to play on another device. Keep it to yourself."),
      button("Play", () => void this.play(), "site-button is-main"),
    );
  }

  private async play(): Promise<void> {
    const session = await this.starting;
    const showPass = () => this.view?.notice(`Your pass is: ${this.typed.password}`);
    const own = [
      { label: "Show my pass", action: showPass },
      { label: "Sign out", action: () => this.signOut() },
    ];
    this.page.replaceChildren(this.stage);
    const menu = this.typed.name === TEACHER ? [] : own;
    this.view = new GameView(this.stage, session, { menu });
    this.view.focus();
  }

  private stopPlaying(): void {
    void this.view?.close();
    this.view = null;
    this.page.replaceChildren(this.card, this.progress);
  }

  private signOut(): void {
    remember(this.code, null);
    this.typed = { name: "", password: "" };
    this.stopPlaying();
    this.askForName("");
  }

  private end(why: Error): void {
    this.stopPlaying();
    const reason = why instanceof Refused ? why.reason : "";
    if (reason === "taken") remember(this.code, null);
    if (["name", "taken", "closed"].includes(reason)) {
      this.askForName(why.message, reason === "taken");
    } else if (reason === "code") this.askForCode(why.message);
    else this.fail(why);
  }

  private askForCode(why: string): void {
    const go = button("Type the code", () => location.assign("join"), "site-button is-main");
    this.show("You are not in the world", element("p", "", why), go);
  }

  private fail(why: unknown): void {
    this.progress.textContent = "";
    this.show(
      "You are not in the world",
      element("p", "", messageOf(why)),
      button("Try again", () => location.reload(), "site-button is-main"),
    );
  }
}
