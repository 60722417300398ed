// The Invite button of a game's page, which also starts and ends the hosting of that game.

import { classHere } from "../class/membership";
import { element, messageOf } from "../dom";
import type { GameView } from "../play/game-view";
import { tell } from "../screens/dialogs";
import { iconButton } from "../screens/icons";
import type { KeptGame } from "../store/kept-game";
import { setTabNote, tabNote } from "../store/tab-notes";
import { showFriendsList } from "./friends-list";
import { Hosting } from "./hosting";
import { type Lobby, lobbyOf } from "./lobby";

/** It outlasts a reload, so that the same tab takes up the same game with friends again. */
const thisTab = tabNote("friends") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
/** What the relay knows this page's game by, if the page has one. */
let ownGame: string | null = null;

/** Null on a site that no class is using. `view` gives null until the game has been started. */
export function inviteButton(kept: KeptGame, view: () => GameView | null): HTMLElement | null {
  const member = classHere();
  return member && new Inviting(lobbyOf(member), kept, view).button;
}

/** Whether this tab had friends in a game that it has since left. */
export function hasLeftItsFriends({ view }: Lobby): boolean {
  return view.tab !== ownGame && !!view.tab?.startsWith(`${thisTab} `);
}

class Inviting {
  readonly button = iconButton("friends", "Invite", () => this.showList(), "friends-button");
  private readonly count = element("span", "friends-count");
  private readonly tab: string;
  private hosting: Promise<Hosting> | null = null;
  private playing: string[] = [];

  constructor(
    private readonly lobby: Lobby,
    private readonly kept: KeptGame,
    private readonly gameView: () => GameView | null,
  ) {
    setTabNote("friends", thisTab);
    this.tab = ownGame = `${thisTab} ${kept.record.id}`;
    this.button.append(this.count);
    lobby.onNews = (news) => gameView()?.notice(news);
    lobby.watch(() => this.follow());
  }

  private showList(): void {
    if (!this.gameView()) return void tell("Start your game first", "Then friends can come.");
    showFriendsList(this.lobby, this.tab, this.kept.record.title.slice(0, 100));
  }

  private follow(): void {
    const { view } = this.lobby;
    const isHost = view.tab === this.tab;
    const playing = isHost ? view.playing : [];
    this.count.textContent = isHost ? String(playing.length) : "";
    for (const friend of playing.filter((name) => !this.playing.includes(name))) {
      this.gameView()?.notice(`${friend} has joined your game.`);
    }
    this.playing = playing;
    if (isHost) this.hosting ??= this.host();
    else if (this.hosting) {
      this.hosting.then((hosting) => hosting.end()).catch(console.warn);
      this.hosting = null;
    }
  }

  private async host(): Promise<Hosting> {
    try {
      const session = await (await this.started()).ownSession();
      return new Hosting(this.lobby.member, session, (why) => this.giveUp(why));
    } catch (error) {
      this.giveUp(messageOf(error));
      throw error;
    }
  }

  /** After a reload, the relay may answer before the game has been started. */
  private async started(): Promise<GameView> {
    while (!this.gameView()) await new Promise((done) => setTimeout(done, 200));
    return this.gameView()!;
  }

  private giveUp(why: string): void {
    this.lobby.ask({ kind: "stop" });
    void tell("Friends cannot play this game yet", why);
  }
}
