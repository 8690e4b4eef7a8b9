// The worker's side of page.js: Pyodide with the whole standard library as source, and the game's modules.

import { startPyodide } from "../runtime/pyodide.js";
import { HOME, isLibrary, unpack } from "../shared/unpack.js";

/** Waits for the page's files, starts Pyodide with `options`, and hands it to `setUp`. Then tells the page. */
export async function loadPython(options, setUp) {
  const { data } = await new Promise((resolve) => addEventListener("message", resolve, { once: true }));
  const { script, module, libraryZip, archives } = data;
  const report = (error) => postMessage(String(error));
  const fsInit = (FS) => {
    for (const [name, bytes] of archives) if (!isLibrary(name)) unpack(FS, bytes.buffer, HOME);
  };
  const instantiate = (imports) => {
    const making = WebAssembly.instantiate(module, imports);
    making.catch(report); // Pyodide would only log it, and then wait for ever
    return making.then((instance) => ({ module, instance }));
  };
  globalThis.shell = { libraryZip, instantiate };
  try {
    importScripts(script);
    const pyodide = await startPyodide({ ...options, fsInit, indexURL: "./" });
    pyodide.runPython("__import__('bundles')"); // through which the game's modules are imported
    await setUp(pyodide);
    postMessage(null);
  } catch (error) {
    report(error);
  }
}
