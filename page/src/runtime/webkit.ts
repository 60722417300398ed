// What Safari, and every other browser on an iPad or iPhone, needs done differently.

import type { Bytes } from "../protocol";

const MAKING_IT = "trampolineModule=getWasmTrampolineModule()";

/** An iPad says that it is a Mac. Only the page, and not a worker, can see its touch screen. */
function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/**
 * WebKit on iOS can crash in the WebAssembly "trampoline" through which Python calls its C
 * functions (python/cpython#130418). Pyodide has a slower one, which it takes if that one fails.
 */
export function safeOnIos(script: Bytes): Bytes {
  if (!isIos()) return script;
  const source = new TextDecoder().decode(script);
  if (!source.includes(MAKING_IT)) throw new Error("This Pyodide cannot be made safe for iOS.");
  return new TextEncoder().encode(source.replace(MAKING_IT, "throw 0"));
}

/** A worker reads a Blob quicker by itself, but WebKit lets none do so from an opaque origin. */
export function readable(blob: Blob): Blob | Promise<ArrayBuffer> {
  return navigator.vendor.startsWith("Apple") ? blob.arrayBuffer() : blob;
}
