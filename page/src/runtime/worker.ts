// The worker's entry. It has no network, so the page hands it Pyodide and Blockyard as bytes.

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Bytes } from "../protocol";
import { leaveOutTimeAway } from "./awake-clock";
import { heapScale } from "./heap";
import { unsealed } from "./seal";
import { restoreSnapshot, takeSnapshot, withPlacedLibraries } from "./snapshot";
import { type Packet, type Part, toPacket } from "./wire";

const HOME = "https://pyodide.invalid/"; // Only a name: `fetch` is answered from memory.
/** The zip takes the place of this folder, because unpacking it would take most of a second. */
const PACKAGES = "/lib/python3.14/site-packages";
const PREPARING = `
import sys
sys.dont_write_bytecode = True
sys.path_importer_cache.clear()  # It remembers a folder where the zip now is.
from blockyard.worker.zipped_libraries import ZippedLibraries
sys.meta_path.insert(0, ZippedLibraries("${PACKAGES}"))
import blockyard.scene, blockyard.worker.entry`;

let port: MessagePort;
const parts = new Map<Part, Promise<Bytes>>();
/** Whether the parts come from storage, and so have a snapshot among them. */
let isKept = false;
const arrivals = new EventTarget();

leaveOutTimeAway();

self.onmessage = ({ ports }) => {
  port = ports[0]!;
  port.onmessage = ({ data }) => {
    const [name, content] = data as [Part, Bytes | Blob | ArrayBuffer];
    isKept = !(content instanceof Uint8Array);
    const bytes = content instanceof Uint8Array ? Promise.resolve(content) : unsealed(content);
    bytes.catch(crash); // Damage may be found before anything is waiting for that part.
    parts.set(name, bytes);
    arrivals.dispatchEvent(new Event("part"));
  };
  start().catch(crash);
};

async function start(): Promise<void> {
  const pyodide = await boot();
  pyodide.FS.rmdir(PACKAGES);
  pyodide.FS.writeFile(PACKAGES, await part("packages"), { canOwn: true });
  pyodide.runPython("import sys; sys.path.remove('')");
  const made = isKept ? null : prepare(pyodide);
  parts.clear();
  const post = (packet: PyProxy) => send(packet.toJs() as Packet);
  const answer = pyodide.pyimport("blockyard.worker.entry").start(post, heapScale(pyodide));
  port.onmessage = ({ data }) => {
    try {
      const packet: PyProxy = pyodide.toPy(data);
      answer(packet);
      packet.destroy();
    } catch (error) {
      crash(error);
    }
  };
  send(toPacket({ answer: made }));
}

async function boot(): Promise<PyodideAPI> {
  const script = withPlacedLibraries(new TextDecoder().decode(await part("script")));
  // The name keeps a megabyte of URL out of each line of each stack trace.
  const source = `${script}\n//# sourceURL=pyodide.asm.mjs`;
  // Not a Blob: WebKit will not import one from an opaque origin.
  const url = `data:text/javascript,${source.replace(/[%#?\t\r\n]/g, encodeURIComponent)}`;
  const create = (await import(url)).default;
  const [wasm, stdlib] = [await part("wasm"), await part("stdlib")];
  const realFetch = fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(await part("lock")),
    // Pyodide has only to know that there is one, so that it does not start Python afresh.
    _loadSnapshot: isKept ? new Uint8Array() : undefined,
    _snapshotDeserializer: () => null,
    async createPyodideModule(settings) {
      const created = await create(settings);
      if (isKept) restoreSnapshot(created, await part("snapshot"));
      return created;
    },
  });
  self.fetch = realFetch;
  return pyodide;
}

/** Gives a snapshot of the Python that is then ready. */
function prepare(pyodide: PyodideAPI): Bytes {
  pyodide.runPython(PREPARING, { globals: pyodide.toPy({}) });
  return takeSnapshot(pyodide);
}

async function part(name: Part): Promise<Bytes> {
  while (!parts.has(name)) {
    await new Promise((resolve) => arrivals.addEventListener("part", resolve, { once: true }));
  }
  return parts.get(name)!;
}

function send([text, ...buffers]: Packet): void {
  port.postMessage(
    [text, ...buffers],
    buffers.map((bytes) => bytes.buffer),
  );
}

function crash(error: unknown): void {
  send(toPacket({ crash: String(error) }));
}
