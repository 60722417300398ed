// Playing in a classmate's game, with a way back to the pupil's own work.

import type { Membership } from "../class/membership";
import { button, element, messageOf } from "../dom";
import { GameView } from "../play/game-view";
import { FRONT_ADDRESS } from "../screens/address";
import { iconButton } from "../screens/icons";
import { lobbyOf } from "./lobby";
import { SharedSession } from "./session";

const BACK = "Back to my work";

const asked = (part: string) => new URLSearchParams(location.search).get(part);

/** The name of the classmate whose game the address is for. */
export const askedToVisit = (): string | null => asked("visit");

let visiting = askedToVisit();

/** Their invitation need not be shown. One that comes after the visit has ended must be. */
export const isVisiting = (host: string): boolean => host === visiting;

export function visitAddress(host: string): string {
  const from = (askedToVisit() ? asked("from") : location.search.slice(1)) ?? "";
  return `?${new URLSearchParams({ visit: host, from })}`;
}

export class VisitPage {
  private readonly stage = element("div", "page-stage");
  private readonly title: string;
  private view: GameView | null = null;

  constructor(
    private readonly member: Membership,
    private readonly host: string,
  ) {
    this.title = `${host}'s game`;
    document.title = `${this.title} · Blockyard`;
    const name = element("div", "page-name", element("h1", "", this.title));
    const back = iconButton("back", BACK, () => this.leave());
    const room = element("main", "page-room", this.stage);
    const bar = element("header", "page-bar", back, name);
    document.body.replaceChildren(element("div", "page", bar, element("div", "page-body", room)));
    this.play().catch((why) => this.end(why));
  }

  /** The worker is given no pass, for all that it says goes to another pupil's code. */
  private async play(): Promise<void> {
    const { member, host } = this;
    const progress = element("p");
    this.stage.append(element("div", "page-held", element("h2", "", "Joining…"), progress));
    const session = await SharedSession.start(
      (share, words) => (progress.textContent = `${words}… ${Math.round(share * 100)}%`),
      { onWelcome: () => {}, onEnd: (why) => this.end(why) },
    );
    const socket = member.socket("friends/visit");
    socket.searchParams.set("host", host);
    await session.join(socket, { name: member.name, password: "" }, host);
    this.view = new GameView(this.stage, session, {
      menu: [{ label: BACK, action: () => this.leave() }],
    });
    this.view.focus();
  }

  private end(why: unknown): void {
    void this.view?.close();
    document.exitPointerLock?.(); // Phones have none.
    const back = button(BACK, () => this.leave(), "site-button is-main");
    const heading = element("h2", "", `You are not in ${this.title}`);
    const card = element("div", "page-held", heading, element("p", "", messageOf(why)), back);
    this.stage.replaceChildren(card);
    back.focus();
    visiting = null;
  }

  private leave(): void {
    lobbyOf(this.member).ask({ kind: "decline", host: this.host });
    const from = asked("from");
    location.assign(from ? `?${from}` : FRONT_ADDRESS);
  }
}
