// A worker that starts Pyodide as it comes from npm, and imports numpy.

import { loadPyodide } from "./pyodide.mjs";

const download = async (name) => (await fetch(name)).arrayBuffer();
const [pyodide, wheel] = await Promise.all([loadPyodide(), download("numpy.whl")]);
pyodide.unpackArchive(wheel, "wheel", {
  extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
});
pyodide.runPython("import numpy");
postMessage("ready");
