// Pyodide fetches its own files, under fixed names, and takes no bytes from a caller.
// So for the time of the start we answer those requests from the downloads.

async function compile(response) {
  // Only the streaming form uses the browser's cache of machine code, but it insists on the right type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Answers each of the named requests once, with nothing, then puts the real `fetch` back. */
function skipFetches(...names) {
  const realFetch = window.fetch;
  const expected = new Set(names);
  window.fetch = (url, options) => {
    if (!expected.delete(String(url).split("/").pop())) return realFetch(url, options);
    if (expected.size === 0) window.fetch = realFetch;
    return Promise.resolve(new Response());
  };
}

/** Gives Pyodide a module that was compiled while its scripts were still loading. */
function answerInstantiation(compiling) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const result = compiling.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      resolve(result); // Pyodide itself would only log a failure here, and then wait for ever
      return result;
    };
  });
}

/** Rejects as soon as one of the files turns out to be unusable. `archives` is a promise of all of them. */
export async function handOver(downloads, archives) {
  skipFetches("pyodide.asm.wasm", "python_stdlib.zip"); // library.zip takes the place of the second
  // Without one of its archives, Python would start only to crash.
  const ready = Promise.all([downloads.get("pyodide.asm.wasm", compile), archives]).then(
    ([module]) => module,
  );
  await Promise.all([ready, answerInstantiation(ready)]);
}
