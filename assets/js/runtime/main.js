// PyScript and Pyodide's loader in one file. Importing it starts PyScript, which then imports it again
// as the `interpreter` of pyscript.toml. The no-*.js files replace parts of PyScript that we don't use.

import { hooks } from "@pyscript/core";
import { startPyodide } from "./pyodide.js";

export { version } from "pyodide";

export function loadPyodide(options) {
  const { fsInit, fail } = window.shell; // from ../loader/main.js
  const loading = startPyodide({ ...options, fsInit });
  loading.catch(fail);
  return loading;
}

// PyScript builds its worker hooks with eval, which our Content-Security-Policy forbids.
for (const hook of Object.values(hooks.worker)) hook.clear();

// PyScript only logs an exception from the page's script. The loader should show it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (problem) => {
    console.error(problem);
    if (problem instanceof Error) window.shell.fail(problem);
  };
});
