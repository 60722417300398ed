// Take what a pupil chooses into their game: a picture, a sound or code, under a plain name.

import type { Bytes } from "../protocol";
import { canDecode } from "../runtime/decoding";
import { isCode, isPicture, isSound } from "./file-kinds";

// These are the limits of core/mistakes/limits.py.
const MOST_MEGABYTES = 40;
const MOST_CODE_MEGABYTES = 1;
const CONVERTED_SIDE = 128; // Pixels: four times a block's face, which Python then fits it to.
export const LONGEST_NAME = 40;

export interface Upload {
  name: string;
  bytes: Bytes;
}

/** Rejects with a message for the pupil. */
export async function readUpload(file: File): Promise<Upload> {
  const limit = isCode(file.name) ? MOST_CODE_MEGABYTES : MOST_MEGABYTES;
  if (file.size > limit * 1e6)
    throw new Error(`${file.name} is too big: the limit is ${limit} MB.`);
  const stem = plainName(file.name.replace(/\.[^.]*$/, "")) || "file";
  if (isCode(file.name)) return { name: `${stem}.py`, bytes: await bytesOf(file) };
  if (isPicture(file.name) || isSound(file.name)) {
    const bytes = await bytesOf(file);
    if (!(await canDecode(bytes))) throw unreadable(file);
    return { name: stem + file.name.slice(file.name.lastIndexOf(".")).toLowerCase(), bytes };
  }
  if (file.type.startsWith("image/")) return { name: `${stem}.png`, bytes: await asPng(file) };
  throw new Error(`${file.name} is not a picture, a sound or a .py file. Try a PNG or an MP3.`);
}

/** Easy to type between quotes, and allowed on every computer that a pack may go to. */
export function plainName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...words.join("_")].slice(0, LONGEST_NAME).join("");
}

function unreadable({ name }: File): Error {
  const advice = isSound(name) ? "a sound. Try a WAV or an MP3" : "a picture. Try a PNG or a JPEG";
  return new Error(`${name} cannot be read as ${advice}.`);
}

async function bytesOf(blob: Blob): Promise<Bytes> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** Pillow cannot read every picture that a browser can, and a game may go to the desktop. */
async function asPng(file: File): Promise<Bytes> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const shrink = Math.min(1, CONVERTED_SIDE / Math.max(image.width, image.height));
    const fitted = (side: number): number => Math.max(1, Math.round(side * shrink));
    const canvas = new OffscreenCanvas(fitted(image.width), fitted(image.height));
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await bytesOf(await canvas.convertToBlob({ type: "image/png" }));
  } catch {
    throw unreadable(file);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
