// PyScript and Pyodide's loader in one file. Importing it starts PyScript, which then imports it again
// as the `interpreter` of pyscript.toml. The no-*.js files replace parts of PyScript that we don't use.

import { hooks } from "@pyscript/core";
import { loadPyodide as loadStockPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { unpack } from "./unpack.js";

export { version } from "pyodide";

/** Puts the compiled library and the game in place before Python starts. ../loader/handover.js has them. */
async function fsInit(FS, { sitePackages }) {
  const folders = { "library.zip": sitePackages.replace("/site-packages", ""), "game.zip": FS.cwd() };
  for (const [name, folder] of Object.entries(folders)) {
    unpack(FS, await (await fetch(name)).arrayBuffer(), folder);
  }
}

export function loadPyodide(options) {
  return loadStockPyodide({ ...options, fsInit, lockFileContents: { info, packages: {} } });
}

// PyScript builds its worker hooks with eval, which our Content-Security-Policy forbids.
for (const hook of Object.values(hooks.worker)) hook.clear();

// PyScript only logs an exception from the page's script. Raise it, so that the loader can show it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (problem) => (problem instanceof Error ? reportError(problem) : console.error(problem));
});
