// A message as JSON text with its bytes beside it. blockyard/worker/wire.py is the other side.

import type { Bytes } from "../protocol";

export type Packet = [text: string, ...buffers: Bytes[]];

/** What the page tells the worker: first the two parts of Python, and then requests. */
export type Order =
  | { kind: "boot"; module: Bytes; wasm: Bytes; library: Bytes; lock: Bytes }
  | { kind: "install"; zip: Bytes }
  | { kind: "ask"; packet: Packet };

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
