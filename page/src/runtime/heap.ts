// Weighs Python's memory, for the guard that stops a scene from filling it.

import type { PyodideAPI } from "pyodide";
import { emscriptenOf } from "./emscripten";

const SMALL_HEAP = 100e6; // Bytes. Below this nothing can be near the limit.
const FRESH_FOR = 500; // Milliseconds. A true weighing takes about five.
const INFO_BYTES = 40; // C's `struct mallinfo`,
const BYTES_IN_USE = 7; // and the word of it that we want.

/** The heap never shrinks, so once it is big its size says little and malloc must be asked. */
export function heapScale(pyodide: PyodideAPI): () => number {
  const module = emscriptenOf(pyodide);
  const info = module._malloc(INFO_BYTES);
  let last = { heap: 0, inUse: 0, time: 0 };
  return () => {
    const [heap, time] = [module.HEAPU32.byteLength, performance.now()];
    if (heap < SMALL_HEAP) return heap;
    if (heap !== last.heap || time > last.time + FRESH_FOR || last.inUse > SMALL_HEAP * 2) {
      module._mallinfo(info);
      last = { heap, time, inUse: module.HEAPU32[(info >>> 2) + BYTES_IN_USE]! };
    }
    return last.inUse;
  };
}
