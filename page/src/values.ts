// The plain values that both a drawing and the rest of the protocol are made of.

export type Bytes = Uint8Array<ArrayBuffer>;
/** Red, green, blue and opacity, each from 0 to 1. */
export type Color = [number, number, number, number];
