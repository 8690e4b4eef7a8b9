// Starts a worker with a Python of its own. The worker's side is python.js.

import { downloadAll, untilDone } from "../loader/downloads.js";

const data = JSON.parse(document.getElementById("loading-data").textContent);
const fetchLibrary = untilDone(() => downloadAll(data.worker.files));

/** A new worker, and a promise that its Python is up. After that, all its messages are the caller's. */
export function startWorker() {
  const worker = new Worker(data.worker.script);
  const started = new Promise((resolve, reject) => {
    const answer = ({ data: problem }) => (problem ? reject(new Error(problem)) : resolve());
    worker.addEventListener("message", answer, { once: true });
    worker.addEventListener("error", ({ message }) => reject(new Error(message ?? data.worker.script)));
  });
  return { worker, ready: Promise.all([started, sendFiles(worker)]) };
}

async function sendFiles(worker) {
  const [[libraryZip], { module, archives }] = await Promise.all([fetchLibrary(), window.shell.python]);
  worker.postMessage({ script: data.files["pyodide.asm.js"].url, module, libraryZip, archives });
}
