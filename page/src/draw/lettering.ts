// Lines of text in the page's font, as a texture. blockyard/drawing/canvas.py says how they lie.

import * as three from "three";

export function lettered(lines: string[], size: number, width: number, height: number) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) return new three.Texture();
  const pitch = Math.floor(height / lines.length);
  const baseline = Math.round((pitch + size * 0.72) / 2);
  pen.setTransform(1, 0, 0, -1, 0, height); // The graphics card wants the bottom row first.
  pen.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.textAlign = "center";
  lines.forEach((line, row) => pen.fillText(line, width / 2, row * pitch + baseline, width));
  // Clear pixels are white too, or they would darken the letters' edges.
  const pixels = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  for (let at = 0; at < pixels.length; at += 4) pixels[at] = pixels[at + 1] = pixels[at + 2] = 255;
  const texture = new three.DataTexture(pixels, width, height);
  texture.magFilter = three.LinearFilter;
  texture.minFilter = three.LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
