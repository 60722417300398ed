// What shows until there is a world: a poster, with progress or the reason why there is none.

import { button, element } from "../dom";
import { shared } from "../shared";
import { setText } from "./elements";
import "./loading-screen.css";

const POSTER_WIDTH = 160; // Pixels.

/**
 * Nobody must take a poster's buttons for real ones. It is drawn small and stretched, because a CSS
 * blur is worked out again as the bar moves, and so slows the very load that it is waiting for.
 */
function blurred(address: string): HTMLCanvasElement {
  const [canvas, picture] = [element("canvas"), element("img")];
  picture.onload = () => {
    canvas.width = POSTER_WIDTH;
    canvas.height = (POSTER_WIDTH * picture.height) / picture.width;
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  };
  picture.src = address;
  return canvas;
}

export class LoadingScreen {
  private readonly words = element("p", "", "Loading…");
  private readonly bar = element("progress");
  private readonly again = button("Try again", () => location.reload(), "site-button is-main");
  private readonly card = element("div", "play-loading-card", this.words, this.bar, this.again);
  private readonly cover = element("div", "play-layer play-loading", this.card);
  private readonly meshing = element("progress", "play-meshing");
  readonly element = element("div", "", this.cover, this.meshing);

  constructor(poster: string | undefined) {
    if (poster) this.cover.prepend(blurred(poster));
    this.words.setAttribute("role", "status");
    this.bar.setAttribute("aria-label", "Loading");
    this.bar.value = 0;
    this.meshing.setAttribute("aria-label", "Drawing the world");
    this.meshing.hidden = this.again.hidden = true;
  }

  showProgress(fraction: number, words: string): void {
    this.bar.hidden = false;
    this.bar.value = fraction;
    setText(this.words, words);
  }

  /** Say why nothing is being played. */
  stop(words: string): void {
    this.cover.hidden = false;
    this.bar.hidden = true;
    setText(this.words, words);
  }

  /** The game could not be loaded, through no fault of its code. */
  fail(words: string): void {
    this.stop(words);
    this.again.hidden = false;
  }

  /** `meshed` is the share of the world in view that is ready. */
  showWorld(meshed: number): void {
    this.cover.hidden = true;
    this.meshing.hidden = meshed >= (this.meshing.hidden ? shared.NEARLY_MESHED : 1);
    if (!this.meshing.hidden) this.meshing.value = meshed;
  }
}
