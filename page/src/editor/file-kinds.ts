// Tell a game's files apart by name, and turn code between bytes and text.

import type { Bytes, Game } from "../protocol";

export const isCode = (name: string): boolean => /\.py$/i.test(name);
export const isPicture = (name: string): boolean => /\.(png|jpe?g|gif|webp|bmp)$/i.test(name);
export const isSound = (name: string): boolean =>
  /\.(wav|mp3|ogg|oga|opus|m4a|aac|flac|mp4|webm)$/i.test(name);

/** The script, and then its helper files. */
export function codeFiles(files: Game["files"], script: string): string[] {
  const helpers = Object.keys(files).filter((name) => name !== script && isCode(name));
  return [script, ...helpers.sort()];
}

export function encodeText(text: string): Bytes {
  return new TextEncoder().encode(text);
}

/** A file from a pack is as its editor saved it, which on Windows may not be UTF-8. */
export function decodeText(bytes: Bytes): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || second === 0) encoding = "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) encoding = "utf-16be";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}
