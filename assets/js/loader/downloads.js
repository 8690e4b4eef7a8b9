import { damage } from "../shared/intact.js";
import { StartFailure } from "./failure.js";

/** Fetches a set of files, counts their bytes, and checks that each arrives whole. */
export class Downloads {
  /**
   * `files` maps a plain name, such as "game.zip", to its hashed `url` and what `damage` needs.
   * Files that are `checkedAlready`, being from the offline copy, are not read a second time.
   * The `distrusted` URLs are fetched anew: a bad copy may be cached "for good".
   */
  constructor(files, { checkedAlready, distrusted, onProgress, signal }) {
    Object.assign(this, { files, checkedAlready, distrusted, onProgress, signal });
    this.total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    this.received = 0;
    this.unfinished = new Set(Object.keys(files));
  }

  /** Resolves to the file's bytes, or to what `consume` makes of its response while they still arrive. */
  async get(name, consume) {
    const file = this.files[name];
    const failWith = (reason) => (cause) => {
      throw new StartFailure(reason, `${name}: ${cause.message ?? cause}`, file.url);
    };
    const cache = this.distrusted.includes(file.url) ? "reload" : "default";
    const response = await fetch(file.url, { cache, signal: this.signal }).catch(failWith("missing"));
    if (!response.ok) failWith("missing")(`HTTP ${response.status}`);

    const reading = consume && this.checkedAlready ? null : this.read(consume ? response.clone() : response);
    const [bytes, result] = await Promise.allSettled([reading, consume?.(response)]);
    if (bytes.reason) failWith("missing")(bytes.reason);
    const problem = (bytes.value && damage(bytes.value, file)) ?? result.reason;
    if (problem) failWith("damaged")(problem);
    this.unfinished.delete(name);
    this.advance(reading ? 0 : file.size);
    return consume ? result.value : bytes.value;
  }

  /** Fetches a script, and resolves to a function that runs it. */
  async script(name, type) {
    // A script tag reports no progress. So it comes second, and finds the file in the browser's cache.
    const { url, size } = this.files[name];
    if (this.checkedAlready) {
      this.unfinished.delete(name);
      this.advance(size);
    } else await this.get(name);
    return () =>
      new Promise((onload, reject) => {
        const onerror = () => reject(new StartFailure("damaged", `${name}: not served as JavaScript`, url));
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { type, src: url, onload, onerror }));
      });
  }

  /** Resolves to a style sheet, ready to be adopted. */
  async sheet(name) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(new TextDecoder().decode(await this.get(name)));
    return sheet;
  }

  async read(response) {
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      this.advance(chunk.value.length);
    }
    const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let at = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }

  advance(bytes) {
    this.received += bytes;
    this.onProgress(Math.min(1, this.received / this.total));
  }
}
