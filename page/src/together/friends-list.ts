// The dialog in which a pupil invites classmates into their game, or sends them away.

import { button, element } from "../dom";
import { ask } from "../screens/dialogs";
import type { Lobby } from "./lobby";

export function showFriendsList(lobby: Lobby, tab: string, title: string): void {
  const advice = element("p");
  const list = element("ul", "friends-list");
  const news = element("p", "friends-news");
  news.role = "alert";
  const stop = button("Stop, and play alone", () => lobby.ask({ kind: "stop" }), "site-button");
  const rows = new Map<string, FriendRow>();

  const newRow = (friend: string) =>
    new FriendRow(friend, (isInvited) => {
      news.textContent = "";
      lobby.ask(isInvited ? { kind: "dismiss", friend } : { kind: "invite", friend, tab, title });
    });

  const stopWatching = lobby.watch(() => {
    const { view } = lobby;
    const [invited, playing] = view.tab === tab ? [view.invited, view.playing] : [[], []];
    const present = view.isAllowed && lobby.isConnected ? [...view.here, ...invited] : [];
    advice.textContent = adviceFor(lobby);
    stop.hidden = view.tab === null;
    // A row keeps its place, so that none moves from under a finger, or loses the keyboard.
    for (const name of present) {
      if (!rows.has(name)) list.append(rows.set(name, newRow(name)).get(name)!.root);
    }
    for (const [name, row] of rows) {
      row.show(present.includes(name), invited.includes(name), playing.includes(name));
    }
  });

  const { onNews } = lobby;
  lobby.onNews = (text) => (news.textContent = text);
  void ask("Play with friends", [advice, list, news, stop], { yes: "Done" }).then(() => {
    stopWatching();
    lobby.onNews = onNews;
  });
}

function adviceFor({ view, isConnected }: Lobby): string {
  if (!isConnected) return "Waiting for the teacher's computer…";
  if (!view.isAllowed) return "Your teacher has turned off playing with friends.";
  if (view.here.length + view.invited.length === 0) return "Nobody else is here yet.";
  return "Up to seven friends can play in your game. You can go on changing its code.";
}

class FriendRow {
  readonly root: HTMLElement;
  private readonly state = element("span", "friends-state");
  private readonly action: HTMLButtonElement;
  private isInvited = false;

  constructor(
    private readonly name: string,
    onPress: (isInvited: boolean) => void,
  ) {
    this.action = button("", () => onPress(this.isInvited), "site-button");
    this.root = element("li", "", element("b", "", name), this.state, this.action);
  }

  show(isHere: boolean, isInvited: boolean, isPlaying: boolean): void {
    const label = isPlaying ? "Send away" : isInvited ? "Cancel" : "Invite";
    this.isInvited = isInvited;
    this.state.textContent = isPlaying ? "Playing" : isInvited ? "Invited" : isHere ? "" : "Away";
    this.action.textContent = label;
    this.action.ariaLabel = `${label} ${this.name}`;
    this.action.disabled = !isHere;
    this.action.classList.toggle("is-main", !isInvited);
  }
}
