// Pyodide fetches its own files, under fixed names, and takes no bytes from a caller.
// So for the time of the start we answer those requests, and our runtime's, from the downloads.

/** Our archives are gzipped as a whole, which is smaller than a deflated zip and needs no help from the host. */
async function gunzip(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

async function compile(response) {
  // Only the streaming form uses the browser's cache of machine code, but it insists on the right type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Answers each of the named requests once, then puts the real `fetch` back. */
function answerFetches(answers) {
  const realFetch = window.fetch;
  window.fetch = (url, options) => {
    const name = String(url).split("/").pop();
    const answer = answers.get(name) ?? realFetch(url, options);
    answers.delete(name);
    if (answers.size === 0) window.fetch = realFetch;
    return answer;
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

/** Rejects as soon as one of the files turns out to be unusable. */
export async function handOver(downloads) {
  const wasm = downloads.get("pyodide.asm.wasm", compile);
  const nothing = () => Promise.resolve(new Response());
  const answers = new Map([
    ["pyodide.asm.wasm", nothing()],
    ["python_stdlib.zip", nothing()], // library.zip takes its place
    ["library.zip", downloads.get("library.zip", gunzip)],
    ["game.zip", downloads.get("game.zip", gunzip)],
  ]);
  answerFetches(answers);
  // Without one of its archives, Python would start only to crash.
  const ready = Promise.all([wasm, ...answers.values()]).then(([module]) => module);
  await Promise.all([ready, answerInstantiation(ready)]);
}
