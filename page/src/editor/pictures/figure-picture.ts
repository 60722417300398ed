// Draw a figure from any side. Boxes often cut through each other, so each pixel keeps its depth.

import type { Figure } from "../../protocol";

type Point = [x: number, y: number, depth: number];

/** In degrees. With a `turn` of 0 a figure is seen from behind, and a `tilt` looks down on it. */
export interface Angle {
  turn: number;
  tilt: number;
}

export function firstAngle({ isFlat }: Figure): Angle {
  return isFlat ? { turn: 90, tilt: 0 } : { turn: 145, tilt: 18 };
}

/** The canvas must be square. */
export function drawFigure(canvas: HTMLCanvasElement, figure: Figure, angle: Angle): void {
  const size = canvas.width;
  const picture = new ImageData(size, size);
  const depths = new Float32Array(size * size).fill(Infinity);
  const corners = seenFrom(figure.corners, angle, size);
  const faces = figure.colors.map((color, index) => ({ color, at: 4 * index }));
  faces.sort((one, other) => other.color[3] - one.color[3]); // Glass goes over what is solid.
  for (const { color, at } of faces) {
    const [corner, right, , up] = corners.slice(at, at + 4);
    if (!corner || !right || !up) break;
    eachPixel([corner, right, up], size, (pixel, depth) => {
      if (depth > (depths[pixel] ?? 0)) return;
      if (color[3] === 255) depths[pixel] = depth;
      blend(picture.data, 4 * pixel, color);
    });
  }
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
}

/** The corners on the canvas, at a scale that fits the figure however it is turned. */
function seenFrom(corners: Point[], { turn, tilt }: Angle, size: number): Point[] {
  const middleOf = (axis: 0 | 1 | 2) => {
    const along = corners.map((corner) => corner[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  };
  const middle = [middleOf(0), middleOf(1), middleOf(2)] as const;
  const centred = corners.map(([x, y, z]): Point => [x - middle[0], y - middle[1], z - middle[2]]);
  const scale = size / 2 / Math.max(...centred.map((corner) => Math.hypot(...corner)));
  return centred.map(([x, y, z]) => {
    const [across, away] = turned(x, z, turn);
    const [up, depth] = turned(y, away, tilt);
    return [size / 2 + across * scale, size / 2 - up * scale, depth];
  });
}

function turned(one: number, other: number, degrees: number): [number, number] {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [one * cosine + other * sine, other * cosine - one * sine];
}

/** A face is a parallelogram: a corner and its two neighbours. One that faces away has no pixels. */
function eachPixel(
  [[x, y, depth], right, up]: [Point, Point, Point],
  size: number,
  visit: (pixel: number, depth: number) => void,
): void {
  const [rightX, rightY, upX, upY] = [right[0] - x, right[1] - y, up[0] - x, up[1] - y];
  const area = rightX * upY - rightY * upX;
  if (!(area < 0)) return;
  const span = (start: number, one: number, other: number): [number, number] => [
    Math.max(0, Math.floor(start + Math.min(0, one) + Math.min(0, other))),
    Math.min(size, start + Math.max(0, one) + Math.max(0, other)),
  ];
  const [[left, end], [top, bottom]] = [span(x, rightX, upX), span(y, rightY, upY)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < end; column++) {
      const along = ((column + 0.5 - x) * upY - (row + 0.5 - y) * upX) / area;
      const above = ((row + 0.5 - y) * rightX - (column + 0.5 - x) * rightY) / area;
      if (along < 0 || along > 1 || above < 0 || above > 1) continue;
      visit(row * size + column, depth + along * (right[2] - depth) + above * (up[2] - depth));
    }
  }
}

function blend(bytes: Uint8ClampedArray, at: number, color: Figure["colors"][number]): void {
  const behind = (bytes[at + 3] ?? 0) * (1 - color[3] / 255);
  const cover = color[3] + behind;
  for (let part = 0; part < 3; part++) {
    bytes[at + part] = ((color[part] ?? 0) * color[3] + (bytes[at + part] ?? 0) * behind) / cover;
  }
  bytes[at + 3] = cover;
}
