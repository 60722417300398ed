// Who is here, and who has invited whom. blockyard/classroom/relay/lobby.py is the other end.

import type { Membership } from "../class/membership";
import { Connection } from "./connection";

export interface View {
  isAllowed: boolean;
  here: string[];
  invitedBy: string[];
  /** The rest is about the pupil's own game, if they have invited anyone. */
  tab: string | null;
  invited: string[];
  playing: string[];
}

type Request =
  | { kind: "invite"; friend: string; tab: string; title: string }
  | { kind: "dismiss"; friend: string }
  | { kind: "stop" }
  | { kind: "decline"; host: string };

export type Classmate = Pick<Membership, "name" | "socket">;

const lobbies = new WeakMap<Classmate, Lobby>();

/** Every part of a page shares one. */
export function lobbyOf(member: Classmate): Lobby {
  if (!lobbies.has(member)) lobbies.set(member, new Lobby(member));
  return lobbies.get(member)!;
}

export class Lobby {
  /** It stays as it was while the server is away. */
  view: View = { isAllowed: true, here: [], invitedBy: [], tab: null, invited: [], playing: [] };
  isConnected = false;
  onNews: (news: string) => void = () => {};
  private readonly connection: Connection;
  private readonly watchers = new Set<() => void>();

  constructor(readonly member: Classmate) {
    this.connection = new Connection(member.socket("friends"), () => this.hear());
  }

  /** `watcher` is called now and after each change, until the function that this gives is. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    watcher();
    return () => this.watchers.delete(watcher);
  }

  ask(request: Request): void {
    this.connection.send([new TextEncoder().encode(JSON.stringify(request))]);
  }

  close(): void {
    this.connection.close();
    this.view = { ...this.view, invitedBy: [] };
    this.hear();
  }

  private hear(): void {
    for (const arrival of this.connection.take()) {
      this.isConnected = typeof arrival !== "string";
      if (typeof arrival === "string") continue;
      const said: { view?: View; news?: string } = JSON.parse(new TextDecoder().decode(arrival));
      this.view = said.view ?? this.view;
      if (said.news) this.onNews(said.news);
    }
    for (const watcher of this.watchers) watcher();
  }
}
