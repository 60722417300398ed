// The parts of Pyodide's insides that Blockyard uses. Check them when its version changes.

import type { PyodideAPI } from "pyodide";

interface Library {
  name: string;
}

export interface Emscripten {
  API: { serializeHiwireState(describe: () => null): unknown; restoreSnapshot(): unknown };
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  LDSO: { loadedLibsByName: Record<string, Library>; loadedLibsByHandle: Record<number, Library> };
  wasmTable: WebAssembly.Table;
  freeTableIndexes: number[];
  /** This one is ours: see snapshot.ts. */
  nextLibraryAddress?: number;
  growMemory(bytes: number): void;
  loadDynamicLibrary(path: string, flags: { global: boolean }, scope: object, handle: number): void;
  _malloc(size: number): number;
  _mallinfo(into: number): void;
}

export function emscriptenOf(pyodide: PyodideAPI): Emscripten {
  return (pyodide as unknown as { _module: Emscripten })._module;
}
