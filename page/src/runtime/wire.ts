// A message as JSON text with its bytes beside it. blockyard/worker/wire.py is the other side.

import type { Bytes } from "../protocol";

export type Packet = [text: string, ...buffers: Bytes[]];

/** What a worker is made of. Each comes as bytes from the site, or sealed from storage. */
export type SitePart = "script" | "lock" | "wasm" | "stdlib" | "packages";
export type Part = SitePart | "snapshot";

const BYTES = "$bytes";

export function toPacket(message: unknown): Packet {
  const buffers: Bytes[] = [];
  const text = JSON.stringify(message, (_, value: unknown) =>
    value instanceof Uint8Array ? { [BYTES]: buffers.push(value as Bytes) } : value,
  );
  return [text, ...buffers];
}

/** Throws unless it is a packet. What the message says has still to be checked. */
export function fromPacket(packet: unknown): unknown {
  if (!Array.isArray(packet) || typeof packet[0] !== "string") throw new TypeError("no packet");
  if (packet.length === 1) return JSON.parse(packet[0]);
  return JSON.parse(packet[0], (_, value) => {
    const index: unknown = value?.[BYTES];
    if (typeof index !== "number") return value;
    if (!(packet[index] instanceof Uint8Array)) throw new TypeError("bytes are missing");
    return packet[index];
  });
}
