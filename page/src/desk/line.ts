// The socket to the teacher's board. It opens itself again until it is closed.

import type { Message, News } from "./messages";

/** Each wait is up to twice this, so that a class does not all knock at once. */
const RETRY_MS = 700;
/** The server speaks every two seconds. A browser may take minutes to notice that it has gone. */
const SILENCE_MS = 10_000;

export class Line {
  private socket!: WebSocket;
  private timer = 0;

  /** `onNews` is given null when the line is lost. */
  constructor(
    private readonly address: () => URL,
    private readonly events: { onOpen(): void; onNews(news: News | null): void },
  ) {
    this.open();
  }

  /** False if there is no line to send it on. */
  send(message: Message): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(new TextEncoder().encode(JSON.stringify(message)));
    return true;
  }

  close(): void {
    clearTimeout(this.timer);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.events.onNews(null);
  }

  private open(): void {
    const socket = (this.socket = new WebSocket(this.address()));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.events.onOpen();
    socket.onclose = () => this.tryAgain();
    socket.onmessage = ({ data }) => {
      this.after(SILENCE_MS, () => this.tryAgain());
      this.events.onNews(JSON.parse(new TextDecoder().decode(data)));
    };
    this.after(SILENCE_MS, () => this.tryAgain());
  }

  private tryAgain(): void {
    this.close();
    this.after(RETRY_MS * (1 + Math.random()), () => this.open());
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }
}
