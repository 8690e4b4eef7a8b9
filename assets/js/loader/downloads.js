import { StartFailure } from "./failure.js";

/** Fetches the start-up files, counts their bytes, and checks that each arrives whole. */
export class Downloads {
  /**
   * `files` maps a plain name, such as "game.zip", to its hashed `url` and its `size`.
   * Files that are `checkedAlready`, being from the offline copy, are not read a second time for counting.
   */
  constructor(files, { checkedAlready, onProgress }) {
    this.files = files;
    this.checkedAlready = checkedAlready;
    this.onProgress = onProgress;
    this.total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    this.received = 0;
    this.unfinished = new Set(Object.keys(files));
    this.distrusted = history.state?.distrusted ?? [];
    if (this.distrusted.length) history.replaceState(null, "");
  }

  /** Makes the next start fetch one file, or else all, anew: a bad copy may be cached "for good". */
  distrustCache(url) {
    const distrusted = url ? [url] : Object.values(this.files).map((file) => file.url);
    history.replaceState({ distrusted }, ""); // survives a reload, even where storage is denied
  }

  /** Resolves to what `consume` makes of the file's response, which it gets while the bytes still arrive. */
  async get(name, consume) {
    const { url, size } = this.files[name];
    const failWith = (reason) => (cause) => {
      throw new StartFailure(reason, `${name}: ${cause.message ?? cause}`, url);
    };
    const cache = this.distrusted.includes(url) ? "reload" : "default";
    const response = await fetch(url, { cache }).catch(failWith("missing"));
    if (!response.ok) failWith("missing")(`HTTP ${response.status}`);

    const counting = this.checkedAlready ? this.advance(size) : this.count(response.clone());
    const [length, result] = await Promise.allSettled([counting, consume(response)]);
    if (length.reason) failWith("missing")(length.reason);
    if (length.value !== size) failWith("damaged")(`${length.value} bytes instead of ${size}`);
    if (result.reason) failWith("damaged")(result.reason);
    this.unfinished.delete(name);
    this.advance(0);
    return result.value;
  }

  /** Fetches a script, and resolves to a function that runs it. */
  async script(name, type) {
    // A script tag reports no progress. So it comes second, and finds the file in the browser's cache.
    if (this.checkedAlready) this.unfinished.delete(name);
    else await this.get(name, (response) => response.blob());
    const { url } = this.files[name];
    return () =>
      new Promise((onload, reject) => {
        const onerror = () => reject(new StartFailure("damaged", `${name}: not served as JavaScript`, url));
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { type, src: url, onload, onerror }));
      });
  }

  async count(response) {
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      length += this.advance(chunk.value.length);
    }
    return length;
  }

  advance(bytes) {
    this.received += bytes;
    this.onProgress(this.received / this.total);
    return bytes;
  }
}
