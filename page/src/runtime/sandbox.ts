// Starts a worker that can reach nothing but the port that it is given.
//
// A worker from a data: URL has an opaque origin, so no storage, and takes its content security
// policy from whatever starts it. A frame is the only way to give it one with no headers.

import type { Bytes } from "../protocol";

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:",
  "worker-src data:",
].join("; ");

const STARTER = `onmessage = ({ source, data, ports: [port, alarm] }) => {
  if (source !== parent) return;
  self.worker = new Worker(data, { type: "module" });
  worker.onerror = (error) => alarm.postMessage(String(error.message));
  worker.postMessage(null, [port]);
};`;

export interface Sandbox {
  port: MessagePort;
  /** This ends the worker, even in the middle of an endless loop. */
  remove(): void;
}

export function startSandbox(code: Promise<Bytes>, onError: (words: string) => void): Sandbox {
  const [talk, alarm] = [new MessageChannel(), new MessageChannel()];
  const frame = document.createElement("iframe");
  // Not hidden, because Chrome runs the process of a hidden frame at background priority.
  frame.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0";
  Object.assign(frame, { inert: true, tabIndex: -1, ariaHidden: "true", title: "Python" });
  frame.sandbox.add("allow-scripts");
  // The end tag is escaped so that this bundle can itself stand inside a script element.
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script>${STARTER}\x3c/script>`;
  const begin = (script: Bytes) => {
    const url = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;
    frame.contentWindow?.postMessage(url, "*", [talk.port2, alarm.port2]);
  };
  frame.onload = () => code.then(begin, () => {}); // Whoever is fetching it reports a failure.
  alarm.port1.onmessage = ({ data }) => onError(String(data));
  document.documentElement.append(frame); // Outside the body, which pages empty and fill.
  return {
    port: talk.port1,
    remove() {
      talk.port1.close();
      alarm.port1.close();
      frame.remove();
    },
  };
}
