// Our changes to PyScript and to Pyodide's loader. One that no longer matches fails the build.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Imports that get one of the stand-ins in assets/js/runtime, each of which says why. */
const SWAPS = [
  [/^\.\/plugins\.js$/, "no-plugins.js"],
  [/^\.\/plugins\/codemirror\.js$/, "no-plugins.js"],
  [/^\.\/stdlib\.js$/, "no-python-source.js"],
  [/^@webreflection\/idb-map$/, "no-package-cache.js"],
  [/^@webreflection\/idb-map\/sync$/, "no-package-cache.js"],
];

/** A file, a pattern that must match once in it, and what takes its place. */
const PYODIDE_EDITS = [
  // Pyodide fetches its files under fixed names, and takes no bytes from a caller. Our loader has them.
  ["pyodide.mjs", /\w+\(\w+\+"pyodide\.asm\.wasm"\)/g, "{response:true}"],
  ["pyodide.mjs", /WebAssembly\.instantiateStreaming\(\w+,/g, "globalThis.shell.instantiate("],
  // This would fetch python_stdlib.zip. A worker is handed that, and a page has library.zip in its place.
  [
    "pyodide.mjs",
    /\w+\(\w+\)(?=;return async \w+=>\{\w+\.API\.pyVersionTuple)/g,
    "globalThis.shell.libraryZip??new Uint8Array",
  ],
];
const PYSCRIPT_EDITS = [
  // Polyscript would inspect every change to the page for new scripts. Ours is there from the start.
  ["polyscript/esm/index.js", /\bmo\.observe\(root, \{.*?\}\);/g, ""],
];

export const patchRuntime = (standIns) => patch([...PYODIDE_EDITS, ...PYSCRIPT_EDITS], SWAPS, standIns);
export const patchWorker = () => patch(PYODIDE_EDITS, []);

function patch(edits, swaps, standIns) {
  const setup = ({ onResolve, onLoad, onEnd }) => {
    const unused = new Set([...swaps, ...edits]);
    for (const swap of swaps) {
      onResolve({ filter: swap[0] }, () => {
        unused.delete(swap);
        return { path: join(standIns, swap[1]) };
      });
    }
    // What is only fetched on demand stays out.
    onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
    onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf-8");
      for (const edit of edits) {
        const [file, pattern, replacement] = edit;
        if (!path.replaceAll("\\", "/").endsWith(file) || contents.match(pattern)?.length !== 1) continue;
        unused.delete(edit);
        contents = contents.replace(pattern, replacement);
      }
      return { contents };
    });
    onEnd(() => ({
      errors: [...unused].map((each) => ({ text: `This patch no longer matches: ${each}` })),
    }));
  };
  return { name: "patch-runtime", setup };
}
