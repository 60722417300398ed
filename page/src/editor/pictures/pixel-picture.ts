// Show rows of letters on a canvas, with one of its pixels for each.

import { element } from "../../dom";
import { type Frame, rowsOf } from "./frames";
import { sizeOf } from "./strokes";

/** This stands in for a colour that the code works out. */
export const UNKNOWN_COLOR = "#999999";

export function pixelPicture(
  frame: Frame,
  canvas = element("canvas", "pixel-picture"),
  rows = rowsOf(frame),
): HTMLCanvasElement {
  [canvas.width, canvas.height] = sizeOf(rows);
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) =>
    row.forEach((letter, x) => {
      const ink = frame.palette.inks.get(letter);
      if (!pen || !ink) return;
      pen.fillStyle = ink.color ?? UNKNOWN_COLOR;
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}
