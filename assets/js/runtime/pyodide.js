// Starts Pyodide from files that the loader has fetched. tools/site/patches.js makes it ask `shell` for them.

import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

export function startPyodide(options) {
  // Where a browser has JSPI, Pyodide runs each asyncio callback in it, and has no switch for that.
  // JSPI has crashed tabs (pyodide issues 5702 and 6106), and we need none.
  for (const name of ["Suspending", "Suspender"]) Reflect.deleteProperty(WebAssembly, name);
  return loadPyodide({ ...options, lockFileContents: { info, packages: {} } });
}
