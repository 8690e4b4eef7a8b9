// Usage: node in_pyodide.js ROOT CODE. Runs the code in the page's Python, beside the repository's packages.

import { loadPyodide } from "pyodide";

const [root, code] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/work", root);

try {
  pyodide.runPython(`import sys; sys.path.append("/work"); ${code}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
