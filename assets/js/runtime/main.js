// PyScript and Pyodide's loader in one file. Importing it starts PyScript, which then imports it again
// as the `interpreter` of pyscript.toml. The other files here replace parts of PyScript that we don't use.

import { hooks } from "@pyscript/core";
import { loadPyodide as loadStockPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

export { version } from "pyodide";

export function loadPyodide(options) {
  return loadStockPyodide({ ...options, lockFileContents: { info, packages: {} } });
}

// PyScript builds its worker hooks with eval, which our Content-Security-Policy forbids.
for (const hook of Object.values(hooks.worker)) hook.clear();

// PyScript only logs an exception from the page's script. Raise it, so that the loader can show it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (problem) => (problem instanceof Error ? reportError(problem) : console.error(problem));
});
