// What the board, the figure and the chart of colours have in common: arrow keys and fingers.

export const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Chromium takes a quick drag for a flick of the page, and spends the next tap on stopping it. */
export function keepTouches(surface: HTMLElement): void {
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
