// Bytes with a checksum in front, so that damage in storage is found before it can spoil a game.

import type { Bytes } from "../protocol";

const SEAL_BYTES = 8;

export function sealed(bytes: Bytes): Blob {
  return new Blob([checksum(bytes), bytes]);
}

export async function unsealed(stored: Blob | ArrayBuffer): Promise<Bytes> {
  const buffer = stored instanceof Blob ? await stored.arrayBuffer() : stored;
  const [seal, bytes] = [new Int32Array(buffer, 0, 2), new Uint8Array(buffer, SEAL_BYTES)];
  if (seal.join() !== checksum(bytes).join()) throw new Error("A stored file is damaged.");
  return bytes;
}

/** Fletcher's, of whole words. It is quick, and plain HTTP has no `crypto.subtle`. */
function checksum(bytes: Bytes): Int32Array<ArrayBuffer> {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.subarray(words.byteLength).reduce((all, byte) => all + byte, bytes.length);
  let sumOfSums = 0;
  for (let at = 0; at < words.length; at++) {
    sum = (sum + words[at]!) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return Int32Array.of(sum, sumOfSums);
}
