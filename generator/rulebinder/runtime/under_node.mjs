// Runs a Python script in the runtime's own Python: node under_node.mjs PYODIDE FOLDER SCRIPT
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// A job is short, so only its very busiest functions repay being optimised.
setFlagsFromString("--wasm-tiering-budget=100000000");

// Node would first print the whole of Pyodide's one line of source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideFolder, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const library = `${folder}/library.zip`;
const pyodide = await loadPyodide({
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  ...(existsSync(library) && { stdLibURL: library }),
});
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(script);
