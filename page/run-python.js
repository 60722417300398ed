// Run Python code in Pyodide, in the current folder. Only that Python can write its bytecode.
//   node run-python.js PYODIDE_FOLDER STDLIB_ZIP CODE

import process from "node:process";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${indexURL}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL, stdLibURL });
pyodide.mountNodeFS("/files", process.cwd());
pyodide.FS.chdir("/files");
try {
  pyodide.runPython(code);
} catch (error) {
  process.stderr.write(error.message); // Node would print a megabyte of Pyodide's code with it.
  process.exitCode = 1;
}
