// The worker's entry. It has no network, so the page hands it Pyodide and Blockyard as bytes.

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { leaveOutTimeAway } from "./awake-clock";
import { heapScale } from "./heap";
import { toPacket, type Order, type Packet } from "./wire";

const HOME = "https://pyodide.invalid/"; // Only a name: `fetch` is answered from memory.
const PACKAGES = "/lib/python3.14/site-packages";

let port: MessagePort;
let pyodide: PyodideAPI;
let answer: (packet: PyProxy) => void;

leaveOutTimeAway();

self.onmessage = ({ ports }) => {
  port = ports[0]!;
  port.onmessage = ({ data }) =>
    obey(data).catch((error) => port.postMessage(toPacket({ crash: String(error) })));
};

async function obey(order: Order): Promise<void> {
  if (order.kind === "ask") {
    const packet: PyProxy = pyodide.toPy(order.packet);
    answer(packet);
    packet.destroy();
    return;
  }
  if (order.kind === "boot") await boot(order);
  else install(order.zip);
  port.postMessage(toPacket({ answer: null }));
}

async function boot({ module, wasm, library, lock }: Order & { kind: "boot" }): Promise<void> {
  const realFetch = fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  // The name keeps a megabyte of URL out of each line of each stack trace.
  const source = `${new TextDecoder().decode(module)}\n//# sourceURL=pyodide.asm.mjs`;
  // Not a Blob: WebKit will not read one from an opaque origin.
  const url = `data:text/javascript,${encodeURIComponent(source)}`;
  pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule: (await import(url)).default,
  });
  self.fetch = realFetch;
}

function install(zip: Uint8Array): void {
  pyodide.unpackArchive(zip, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.remove('')");
  answer = pyodide.pyimport("blockyard.worker.entry").start(post, heapScale(pyodide));
}

function post(packet: PyProxy): void {
  const [text, ...buffers] = packet.toJs() as Packet;
  port.postMessage(
    [text, ...buffers],
    buffers.map((bytes) => bytes.buffer),
  );
}
