// A game's files as the fragment of a link, which a browser never sends to any server.
// Deflated, it is one line of JSON that lists the files, and then their bytes in that order.

import { fromBase64 } from "../files";
import type { Bytes, Game } from "../protocol";

const PREFIX = "#share=";
/** Chat and mail programs cut longer links short. */
const MAX_LINK_LETTERS = 60_000;
const MAX_UNPACKED_BYTES = 2_000_000;
const MAX_FILES = 200;
const MAX_NAME_LETTERS = 200;
/** Little enough that one piece cannot swell far past the limit before it is counted. */
const PIECE_BYTES = 1024;
const NEWLINE = 10;

const BROKEN =
  "This link is not whole: part of it may have been lost when it was copied. Ask for it again.";
const TOO_BIG = "This link holds more than a Blockyard link can. Ask for the game as a pack.";

export type Shared = Pick<Game, "script" | "files"> & { title: string };

interface Listing {
  title: string;
  script: string;
  sizes: [name: string, bytes: number][];
}

export function isShared(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** Null if the files are too big for a link. */
export async function toFragment({ title, script, files }: Shared): Promise<string | null> {
  const sizes: Listing["sizes"] = Object.entries(files).map(([name, file]) => [name, file.length]);
  const whole = new Blob([JSON.stringify({ title, script, sizes }), "\n", ...Object.values(files)]);
  if (whole.size > MAX_UNPACKED_BYTES || sizes.length > MAX_FILES) return null;
  const deflated = await bytesOf(whole.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return letters.length > MAX_LINK_LETTERS ? null : PREFIX + letters;
}

/** Rejects with a message for the visitor. */
export async function fromFragment(fragment: string): Promise<Shared> {
  try {
    // A link that was pasted from a message may have gained line breaks or a full stop.
    const letters = decodeURIComponent(fragment.slice(PREFIX.length)).replace(/[^\w-]/g, "");
    if (letters.length > MAX_LINK_LETTERS) throw new TooBig();
    return split(await inflate(fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"))));
  } catch (error) {
    throw new Error(error instanceof TooBig ? TOO_BIG : BROKEN, { cause: error });
  }
}

class TooBig extends Error {}

async function bytesOf(source: ReadableStream<Bytes> | Blob): Promise<Bytes> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}

async function inflate(deflated: Bytes): Promise<Bytes> {
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at < deflated.length) stream.enqueue(deflated.slice(at, (at += PIECE_BYTES)));
      else stream.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      void reader.cancel();
      throw new TooBig();
    }
    pieces.push(next.value);
  }
  return bytesOf(new Blob(pieces));
}

function isFileName(name: unknown): boolean {
  if (typeof name !== "string" || name.length > MAX_NAME_LETTERS) return false;
  return name.split("/").every((part) => /^(?!\.\.?$|__proto__$)[^\\\p{Cc}]+$/u.test(part));
}

function split(whole: Bytes): Shared {
  let at = whole.indexOf(NEWLINE) + 1;
  const { title, script, sizes }: Listing = JSON.parse(
    new TextDecoder().decode(whole.subarray(0, at)),
  );
  if (sizes.length > MAX_FILES) throw new TooBig();
  const files: Game["files"] = {};
  for (const [name, size] of sizes) {
    if (!isFileName(name) || !Number.isInteger(size) || size < 0) throw new Error("Not a file");
    files[name] = whole.slice(at, (at += size));
  }
  const complete = at === whole.length && Object.hasOwn(files, script) && script.endsWith(".py");
  if (!complete || typeof title !== "string") throw new Error("Not a game");
  return { title, script, files };
}
