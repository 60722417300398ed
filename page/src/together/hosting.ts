// Run the pupil's own game for their friends. The page carries the packets, unread.

import { messageOf } from "../dom";
import type { Session } from "../protocol";
import { Connection } from "./connection";
import type { Classmate } from "./lobby";

/** A page's own timers crawl while its tab is hidden, but a worker's keep time. */
const METRONOME = "data:text/javascript,setInterval(()=>postMessage(0),1000/30)";

export class Hosting {
  private readonly metronome = new Worker(METRONOME);
  private connection: Connection | null = null;
  private isBusy = false;
  private hasEnded = false;

  /** `onRefusal` says why this game cannot be played with friends. */
  constructor(
    private readonly member: Classmate,
    private readonly session: Session,
    private readonly onRefusal: (why: string) => void,
  ) {
    this.metronome.onmessage = () => void this.beat();
  }

  /** The pupil plays on alone. */
  async end(): Promise<void> {
    this.hasEnded = true;
    this.metronome.terminate();
    this.hangUp();
    await this.session.share(null);
  }

  private async beat(): Promise<void> {
    if (this.isBusy || this.hasEnded) return;
    this.isBusy = true;
    try {
      await (this.connection ? this.serve(this.connection) : this.begin());
      this.isBusy = false;
    } catch (error) {
      this.hangUp();
      if (!this.hasEnded) this.onRefusal(messageOf(error));
    }
  }

  private async begin(): Promise<void> {
    await this.session.share(this.member.name);
    if (!this.hasEnded) this.connection = new Connection(this.member.socket("friends/host"));
  }

  /** A new Python knows nothing of the friends, so it begins again, and they rejoin. */
  private async serve(connection: Connection): Promise<void> {
    const packets = await this.session.serveFriends(connection.take());
    if (packets) connection.send(packets);
    else this.hangUp();
  }

  private hangUp(): void {
    this.connection?.close();
    this.connection = null;
  }
}
