// Joining a class's shared world: who are you, and then the game, filling the page.

import { asSocket, classAddress } from "../class/membership";
import { isForAClass } from "../class/signing-in";
import { Desk } from "../desk/desk";
import { button, element, messageOf } from "../dom";
import { GameView } from "../play/game-view";
import { AWAY, SignInCard } from "../screens/sign-in-card";
import { remember, remembered } from "../store/remembered";
import { showInvitations } from "./invitations";
import { type Classmate, lobbyOf } from "./lobby";
import { type Identity, Refused, SharedSession } from "./session";

const TEACHER = "Teacher";

export function askedToJoin(): string | null {
  return new URLSearchParams(location.search).get("join")?.toUpperCase() ?? null;
}

export class JoinPage {
  private readonly card = new SignInCard((who) => void this.join(who));
  private readonly progress = element("p", "join-progress");
  private readonly stage = element("div", "join-stage");
  private readonly page = element("main", "join-page", this.card.root, this.progress);
  private readonly address: URL;
  private readonly starting: Promise<SharedSession>;
  private typed: Identity = { name: "", password: "" };
  private view: GameView | null = null;
  private desk: Desk | null = null;
  private classmate: Classmate | null = null;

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
    this.card.title = String((await about.json()).title);
    document.title = `${this.card.title} · Blockyard`;
    const secret = new URLSearchParams(location.hash.slice(1)).get("teacher");
    const known = remembered(this.code);
    if (secret) {
      history.replaceState(null, "", location.search); // The address may be on the projector.
      await this.join({ name: TEACHER, password: secret });
    } else if (known) this.card.askIfStill(known, "Yes, play", () => this.signOut());
    else this.card.askForName();
  }

  private async join(who: Identity): Promise<void> {
    this.typed = who;
    this.card.show("Joining…");
    const socket = asSocket(new URL("socket", this.address));
    await this.starting.then((session) => session.join(socket, who)).catch((why) => this.fail(why));
  }

  private async welcome(who: Identity): Promise<void> {
    const isPupil = who.name !== TEACHER;
    const isNew = !this.typed.password;
    this.typed = who;
    if (isPupil) remember(this.code, who);
    if (this.view) return this.view.notice(`Your name is now ${who.name}.`);
    if (isNew) await this.card.givePass(who, "Play");
    await this.play();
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
    if (isForAClass())
      this.desk ??= new Desk(() => asSocket(classAddress(this.code, this.typed, "desk")));
    if (isForAClass() && this.typed.name !== TEACHER) showInvitations(this.asClassmate());
  }

  private asClassmate(): Classmate {
    const socket = (path: string) => asSocket(classAddress(this.code, this.typed, path));
    return (this.classmate ??= { name: this.typed.name, socket });
  }

  private stopPlaying(): void {
    void this.view?.close();
    this.desk?.close();
    if (this.classmate) lobbyOf(this.classmate).close();
    this.view = this.desk = this.classmate = null;
    this.page.replaceChildren(this.card.root, this.progress);
  }

  private signOut(): void {
    remember(this.code, null);
    this.typed = { name: "", password: "" };
    this.stopPlaying();
    this.card.askForName();
  }

  private end(why: Error): void {
    this.stopPlaying();
    const reason = why instanceof Refused ? why.reason : "";
    if (reason === "taken") remember(this.code, null);
    if (["name", "taken", "closed"].includes(reason)) {
      this.card.askForName(why.message, this.typed.name, reason === "taken");
    } else if (reason === "code") this.askForCode(why.message);
    else this.fail(why);
  }

  private askForCode(why: string): void {
    const go = button("Type the code", () => location.assign("join"), "site-button is-main");
    this.card.show("You are not in the world", element("p", "", why), go);
  }

  private fail(why: unknown): void {
    this.progress.textContent = "";
    this.card.show(
      "You are not in the world",
      element("p", "", messageOf(why)),
      button("Try again", () => location.reload(), "site-button is-main"),
    );
  }
}
