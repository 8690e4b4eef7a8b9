// Runs one script of in_pyodide/ in the browser's own Python, whose bytecode differs from the host's.
// Usage: node pyodide.js SCRIPT FOLDER [LIBRARY]. The script works in FOLDER.
// With LIBRARY, the folder of the site's own standard modules, Python starts as on the page, which is quicker.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import sources from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [script, folder, library] = process.argv.slice(2);
const env = {
  PYTHONHASHSEED: "0", // the same bytecode, and so the same file names, from build to build
  PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines but not their columns, which weigh a lot
  PYTHONDONTWRITEBYTECODE: "1",
};
const scripts = fileURLToPath(new URL("in_pyodide", import.meta.url));

function addLibrary(FS, { sitePackages }) {
  for (const name of ["library.bundle", "sitecustomize.pyc"]) {
    FS.writeFile(sitePackages.replace("site-packages", name), readFileSync(join(library, name)));
  }
  FS.writeFile(`${sitePackages}/bundles.py`, readFileSync(join(scripts, "bundles.py")));
}

const pyodide = await loadPyodide({ env, fsInit: library && addLibrary });

pyodide.FS.mkdirTree("/packages/pyscript");
for (const [name, text] of Object.entries(sources.pyscript)) {
  pyodide.FS.writeFile(`/packages/pyscript/${name}`, text);
}
pyodide.mountNodeFS("/scripts", scripts);
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");

try {
  pyodide.runPython(`import sys; sys.path.append("/scripts"); import ${script}; ${script}.main()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
