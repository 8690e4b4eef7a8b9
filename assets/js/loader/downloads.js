import { damage } from "../shared/intact.js";
import { StartFailure } from "./failure.js";
import { Watchdog } from "./watchdog.js";

const PAUSE = 300; // ms before the second try, in which a network may come back

/** Fetches a set of files, counts their bytes, and checks that each arrives whole. */
export class Downloads {
  /**
   * `files` maps a plain name, such as "game.zip", to its hashed `url` and what `damage` needs.
   * Files that are `checkedAlready`, being from the offline copy, are not read a second time.
   */
  constructor(files, { checkedAlready, onProgress, signal }) {
    Object.assign(this, { files, checkedAlready, onProgress, signal });
    this.total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    this.received = new Map();
    this.unfinished = new Set(Object.keys(files));
  }

  /** Resolves to the file's bytes, or to what `consume` makes of its response while they still arrive. */
  async get(name, consume) {
    const result = await this.attempt(name, "default", consume).catch(async () => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      return this.attempt(name, "reload", consume); // the browser may have cached a bad copy for good
    });
    this.finish(name);
    return result;
  }

  /** Fetches a script, and resolves to a function that runs it. Scripts run in the order of those calls. */
  async script(name, type) {
    // A script tag reports no progress. So it comes second, and finds the file in the browser's cache.
    if (this.checkedAlready) this.finish(name);
    else await this.get(name);
    return () =>
      new Promise((onload, reject) => {
        const onerror = () => reject(new StartFailure("damaged", `${name}: the browser refuses to run it`));
        const script = document.createElement("script");
        document.head.append(
          Object.assign(script, { type, async: false, src: this.files[name].url, onload, onerror }),
        );
      });
  }

  async attempt(name, cache, consume) {
    const file = this.files[name];
    const failWith = (reason) => (cause) => {
      throw new StartFailure(reason, `${name}: ${cause.message ?? cause}`);
    };
    const response = await fetch(file.url, { cache, signal: this.signal }).catch(failWith("missing"));
    if (!response.ok) failWith("missing")(`HTTP ${response.status}`);
    if (name.endsWith(".js") && !/script/i.test(response.headers.get("Content-Type"))) {
      failWith("damaged")("not served as JavaScript");
    }
    const needsReading = !(consume && this.checkedAlready);
    const reading = needsReading && this.read(name, consume ? response.clone() : response);
    const [bytes, result] = await Promise.allSettled([reading, consume?.(response)]);
    if (bytes.reason) failWith("missing")(bytes.reason);
    const problem = (bytes.value && damage(bytes.value, file)) || result.reason;
    if (problem) failWith("damaged")(problem);
    return consume ? result.value : bytes.value;
  }

  async read(name, response) {
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push([chunk.value, size]);
      size += chunk.value.length;
      this.count(name, size);
    }
    const bytes = new Uint8Array(size);
    for (const [chunk, at] of chunks) bytes.set(chunk, at);
    return bytes;
  }

  finish(name) {
    this.unfinished.delete(name);
    this.count(name, this.files[name].size);
  }

  count(name, bytes) {
    this.received.set(name, bytes);
    this.onProgress(Math.min(1, [...this.received.values()].reduce((sum, size) => sum + size) / this.total));
  }
}

/** The bytes of files that are wanted after the start, in their order. Gives up on a stalled download. */
export async function downloadAll(files) {
  const request = new AbortController();
  const watchdog = new Watchdog({ onStall: () => request.abort(), onRecovery() {} });
  const downloads = new Downloads(files, { onProgress: () => watchdog.feed(), signal: request.signal });
  watchdog.start();
  try {
    return await Promise.all(Object.keys(files).map((name) => downloads.get(name)));
  } finally {
    watchdog.stop();
  }
}

/** Makes `task` run only once. If its promise is rejected, the next call runs it again. */
export function untilDone(task) {
  let running = null;
  return () => {
    running ??= task().catch((error) => {
      running = null;
      throw error;
    });
    return running;
  };
}
