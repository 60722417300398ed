// A Python that has imported everything and run no scene, as bytes from which another can start.
//
// Pyodide's own snapshot cannot hold numpy, whose code is outside the memory that points to it.
// So this one also notes where each shared library was, and loads it there again.

import type { PyodideAPI } from "pyodide";
import type { Bytes } from "../protocol";
import { type Emscripten, emscriptenOf } from "./emscripten";

/** The words of Emscripten's record of a library that say where its data and functions begin. */
const RECORD = { address: 3, firstFunction: 5 };
const ALLOTTING = "getMemory=size=>{";
const PAGE_BYTES = 65536;
/** The index's length comes first, then the index, and then the pages. */
const HEADER_BYTES = 4;

interface Index {
  /** Whether each page of the memory is kept. A third of them hold only zeros. */
  pages: boolean[];
  /** In the order in which they were loaded. A `handle` is the address of Emscripten's record. */
  libraries: { path: string; handle: number; address: number; firstFunction: number }[];
  /** The memory knows a function only by its place in a table, so each must be there again. */
  functions: string;
  /** Pyodide's own list of the JavaScript objects that Python has hold of. */
  references: unknown;
}

export function takeSnapshot(pyodide: PyodideAPI): Bytes {
  const module = emscriptenOf(pyodide);
  const pages = pagesOf(module);
  const libraries = librariesOf(module);
  const index: Index = {
    pages: pages.map((page) =>
      new Int32Array(page.buffer, page.byteOffset, PAGE_BYTES / 4).some(Boolean),
    ),
    libraries,
    functions: functionsOf(module, libraries),
    // No module keeps an object of the browser's. Pyodide keeps the last one used, for no purpose.
    references: module.API.serializeHiwireState(() => null),
  };
  const text = new TextEncoder().encode(JSON.stringify(index));
  const kept = pages.filter((_, number) => index.pages[number]);
  const bytes = new Uint8Array(HEADER_BYTES + text.length + kept.length * PAGE_BYTES);
  new DataView(bytes.buffer).setUint32(0, text.length);
  bytes.set(text, HEADER_BYTES);
  kept.forEach((page, count) => bytes.set(page, HEADER_BYTES + text.length + count * PAGE_BYTES));
  return bytes;
}

/** For a module whose Python has not started. */
export function restoreSnapshot(module: Emscripten, bytes: Bytes): void {
  const { wasmTable, freeTableIndexes } = module;
  let at = HEADER_BYTES;
  const next = (length: number) => bytes.subarray(at, (at += length));
  const textLength = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const index: Index = JSON.parse(new TextDecoder().decode(next(textLength)));
  const contents = index.pages.map((isKept) => isKept && next(PAGE_BYTES));
  const writeMemory = () =>
    pagesOf(module).forEach((page, number) => {
      if (contents[number]) page.set(contents[number]);
      else page.fill(0);
    });
  module.growMemory(index.pages.length * PAGE_BYTES);
  writeMemory(); // Each library's file is in there, where its record points.
  for (const { path, handle, address, firstFunction } of index.libraries) {
    // Importing ctypes takes a place in the table, and then gives it back.
    while (wasmTable.length < firstFunction) freeTableIndexes.push(wasmTable.grow(1));
    module.nextLibraryAddress = address;
    module.loadDynamicLibrary(path, { global: false }, {}, handle);
  }
  delete module.nextLibraryAddress;
  if (functionsOf(module, index.libraries) !== index.functions) {
    throw new Error("The snapshot of Python points to other functions than these.");
  }
  writeMemory(); // Loading a library has reset its data.
  module.API.restoreSnapshot = () => index.references;
}

/** Pyodide's script, changed so that it can be told where a library's data is to go. */
export function withPlacedLibraries(source: string): string {
  const told = "if(Module.nextLibraryAddress)return Module.nextLibraryAddress;";
  if (!source.includes(ALLOTTING)) throw new Error("This Pyodide cannot place its libraries.");
  return source.replace(ALLOTTING, ALLOTTING + told);
}

function pagesOf({ HEAPU8 }: Emscripten): Uint8Array[] {
  return Array.from({ length: HEAPU8.length / PAGE_BYTES }, (_, number) =>
    HEAPU8.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES),
  );
}

function librariesOf({ LDSO, HEAPU32 }: Emscripten): Index["libraries"] {
  const handles = Object.entries(LDSO.loadedLibsByHandle);
  const paths = Object.keys(LDSO.loadedLibsByName).filter((name) => name.endsWith(".so"));
  return paths.map((path) => {
    const handle = Number(handles.find(([, library]) => library.name === path)![0]);
    const record = HEAPU32.subarray(handle / 4);
    return {
      path,
      handle,
      address: record[RECORD.address]!,
      firstFunction: record[RECORD.firstFunction]!,
    };
  });
}

/** The names of the libraries' functions, in the table's order. */
function functionsOf({ wasmTable }: Emscripten, [first]: Index["libraries"]): string {
  const names = [];
  for (let at = first!.firstFunction; at < wasmTable.length; at++)
    names.push(wasmTable.get(at)?.name);
  return names.join();
}
