// The site's own files: fetched from beside the page, or read out of a one-file game.

import type { Bytes, Game } from "./protocol";

/** The build fills this in. A host that compresses does not say how long a file really is. */
declare const FILE_SIZES: Record<string, number>;

/** How blockyard/publishing/one_file.py writes a game: each file is in base64. */
interface EmbeddedGame {
  script: string;
  files: Record<string, string>;
  save: string | null;
}

const pictureUrls = new Map<string, Promise<string>>();

/** `onProgress` is given the fraction that has arrived, from 0 to 1. */
export async function loadFile(
  name: string,
  onProgress?: (fraction: number) => void,
): Promise<Bytes> {
  const zipped = embedded(name);
  const stream = zipped ? unzip(zipped) : await download(name);
  let arrived = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      arrived += chunk.length;
      onProgress?.(Math.min(1, arrived / (FILE_SIZES[name] ?? arrived)));
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(stream.pipeThrough(counter)).arrayBuffer());
}

/** An address for one of the site's pictures. */
export async function fileUrl(name: string): Promise<string> {
  if (!embedded(name)) return new URL(name, document.baseURI).href;
  const url =
    pictureUrls.get(name) ?? loadFile(name).then((bytes) => URL.createObjectURL(new Blob([bytes])));
  pictureUrls.set(name, url);
  return url;
}

/** The game that this page was made to play, or null on the site's own page. */
export function embeddedGame(): Game | null {
  const description = embedded("game");
  if (!description) return null;
  const game: EmbeddedGame = JSON.parse(description);
  const files = Object.entries(game.files).map(([name, text]) => [name, fromBase64(text)]);
  return {
    script: game.script,
    files: Object.fromEntries(files),
    save: game.save === null ? null : fromBase64(game.save),
    history: {},
  };
}

async function download(name: string): Promise<ReadableStream<Bytes>> {
  // Asking whether the cached copy is current keeps two builds of the site from being mixed.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => null);
  if (!response) throw new Error(`${name} did not arrive. Check your connection, then reload.`);
  if (!response.ok || !response.body) {
    throw new Error(`This site could not send ${name} (error ${response.status}).`);
  }
  return response.body;
}

function embedded(name: string): string | undefined {
  return document.getElementById(`embedded:${name}`)?.textContent;
}

function unzip(base64: string): ReadableStream<Bytes> {
  return new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
