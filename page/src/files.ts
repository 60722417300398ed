// The site's own files: fetched from beside the page, or read out of a one-file game.

import type { Bytes, Game } from "./protocol";

/**
 * The build fills this in. A `path` is the name with a digest of the content in it. The `size` is
 * here because a host that compresses does not say how long a file really is.
 */
declare const SITE_FILES: Record<string, { path: string; size: number }>;

/** How blockyard/publishing/one_file.py writes a game: each file is in base64. */
export interface EmbeddedGame {
  script: string;
  files: Record<string, string>;
  save: string | null;
}

const FILTER = "A school's web filter may be blocking it.";

const pictureUrls = new Map<string, Promise<string>>();

/** `onProgress` is given the fraction that has arrived, from 0 to 1. */
export async function loadFile(
  name: string,
  onProgress?: (fraction: number) => void,
): Promise<Bytes> {
  const zipped = embedded(name);
  const stream = zipped ? unzip(zipped) : await download(pathOf(name));
  let arrived = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      arrived += chunk.length;
      onProgress?.(Math.min(1, arrived / (SITE_FILES[name]?.size ?? arrived)));
      output.enqueue(chunk);
    },
  });
  const content = await new Response(stream.pipeThrough(counter)).arrayBuffer().catch(() => null);
  if (!content) throw new Error(`Only part of ${pathOf(name)} arrived. Check your connection.`);
  return new Uint8Array(content);
}

/** An address for one of the site's pictures. */
export async function fileUrl(name: string): Promise<string> {
  if (!embedded(name)) return new URL(pathOf(name), document.baseURI).href;
  const url =
    pictureUrls.get(name) ?? loadFile(name).then((bytes) => URL.createObjectURL(new Blob([bytes])));
  pictureUrls.set(name, url);
  return url;
}

/** The game that this page was made to play, or null on the site's own page. */
export function embeddedGame(): Game | null {
  const description = embedded("game");
  return description ? gameFrom(JSON.parse(description)) : null;
}

export function gameFrom(game: EmbeddedGame): Game {
  const files = Object.entries(game.files).map(([name, text]) => [name, fromBase64(text)]);
  return {
    script: game.script,
    files: Object.fromEntries(files),
    save: game.save === null ? null : fromBase64(game.save),
    history: {},
  };
}

export function pathOf(name: string): string {
  return SITE_FILES[name]?.path ?? name;
}

async function download(path: string): Promise<ReadableStream<Bytes>> {
  // Asking the host each time keeps a filter's refusal from staying in the cache.
  const response = await fetch(path, { cache: "no-cache" }).catch(() => null);
  if (!response) throw new Error(`${path} did not arrive. Check your connection. ${FILTER}`);
  if (!response.ok || !response.body) {
    const advice = response.status === 404 ? "The site may have just been updated." : FILTER;
    throw new Error(`This site could not send ${path} (error ${response.status}). ${advice}`);
  }
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`A web page arrived in place of ${path}. ${FILTER}`);
  }
  return response.body;
}

function embedded(name: string): string | undefined {
  return document.getElementById(`embedded:${name}`)?.textContent;
}

function unzip(base64: string): ReadableStream<Bytes> {
  return new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** A call can take only so many arguments. */
const LETTERS_AT_ONCE = 8192;

export function toBase64(bytes: Bytes): string {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += LETTERS_AT_ONCE) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + LETTERS_AT_ONCE)));
  }
  return btoa(pieces.join(""));
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
