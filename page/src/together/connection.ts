// The socket to the teacher's computer. It opens itself again for as long as it is wanted.

import type { Bytes } from "../protocol";

/** A packet, or news of the connection. It is "gone" if the host no longer has that code. */
export type Arrival = Bytes | "opened" | "closed" | "gone";

/** Each wait is up to twice this, so that a class does not all knock at once. */
const RETRY_MS = 700;
/** A pass that no longer works must not use up the tries that its pupil needs for the new one. */
const MOST_REFUSALS = 3;
const REFUSED_MS = 30_000;

export class Connection {
  private socket: WebSocket | null = null;
  private arrivals: Arrival[] = [];
  private retry = 0;
  /** How often in a row the socket has failed to open, although the server answers. */
  private refusals = 0;

  constructor(
    private readonly address: URL,
    private readonly onArrival: () => void = () => {},
  ) {
    this.open();
  }

  take(): Arrival[] {
    return this.arrivals.splice(0);
  }

  /** A packet that was made for a socket which has since closed is dropped. */
  send(packets: Bytes[]): void {
    if (this.socket?.readyState !== WebSocket.OPEN || this.arrivals.includes("opened")) return;
    for (const packet of packets) this.socket.send(packet);
  }

  close(): void {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onclose = this.socket.onmessage = null;
    this.socket?.close();
    this.socket = null;
  }

  private open(): void {
    const socket = (this.socket = new WebSocket(this.address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.refusals = -1;
      this.note("opened");
    };
    socket.onmessage = ({ data }) => data instanceof ArrayBuffer && this.note(new Uint8Array(data));
    socket.onclose = () => {
      const wait = this.refusals < MOST_REFUSALS ? RETRY_MS : REFUSED_MS;
      this.retry = window.setTimeout(() => this.open(), wait * (1 + Math.random()));
      this.note("closed");
      void this.askWhy();
    };
  }

  /** A browser does not say why a socket was refused. */
  private async askWhy(): Promise<void> {
    // A class may have no shared world to ask about, so its sockets try the join address itself.
    const about = this.address.pathname.replace(/\/class\/.*/, "").replace(/socket$/, "about");
    const answer = await fetch(about, { method: "HEAD" }).catch(() => null);
    this.refusals = answer?.ok ? this.refusals + 1 : 0;
    if (answer?.status === 404 && this.socket) this.note("gone");
  }

  private note(arrival: Arrival): void {
    this.arrivals.push(arrival);
    this.onArrival();
  }
}
