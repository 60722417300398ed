// The socket to the teacher's board. It opens itself again until it is closed.

import { Connection } from "../together/connection";
import type { Message, News } from "./messages";

/** The server speaks every two seconds. A browser may take minutes to notice that it has gone. */
const SILENCE_MS = 10_000;

export class Line {
  private connection!: Connection;
  private isOpen = false;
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
    this.connection.send([new TextEncoder().encode(JSON.stringify(message))]);
    return this.isOpen;
  }

  close(): void {
    this.connection.close();
    this.lose();
  }

  private open(): void {
    this.connection = new Connection(this.address(), () => this.hear());
    this.awaitNews();
  }

  private hear(): void {
    for (const arrival of this.connection.take()) {
      if (arrival === "closed" || arrival === "gone") {
        this.lose();
        continue;
      }
      this.isOpen = true;
      this.awaitNews();
      if (arrival === "opened") this.events.onOpen();
      else this.events.onNews(JSON.parse(new TextDecoder().decode(arrival)));
    }
  }

  private lose(): void {
    clearTimeout(this.timer);
    this.isOpen = false;
    this.events.onNews(null);
  }

  private awaitNews(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.close();
      this.open();
    }, SILENCE_MS);
  }
}
