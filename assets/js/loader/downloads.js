import { StartFailure } from "./failure.js";

/** Fetches all start-up files at once, counts their bytes, and checks that each arrives whole. */
export class Downloads {
  /** `files` maps a plain name, such as "game.zip", to its hashed `url` and its `size`. */
  constructor(files, onProgress) {
    this.files = files;
    this.onProgress = onProgress;
    this.total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    this.received = 0;
    this.unfinished = Object.keys(files);
    this.responses = new Map();
  }

  start() {
    const distrusted = history.state?.distrusted ?? [];
    if (distrusted.length) history.replaceState(null, "");
    for (const [name, file] of Object.entries(this.files)) {
      this.responses.set(name, this.download(name, distrusted.includes(file.url) ? "reload" : "default"));
    }
  }

  /** Makes the next start fetch one file, or else all, anew: a bad copy may be cached "for good". */
  distrustCache(url) {
    const distrusted = url ? [url] : Object.values(this.files).map((file) => file.url);
    history.replaceState({ distrusted }, ""); // survives a reload, even where storage is denied
  }

  /** Hands out a file's complete response, once, so that its bytes can be freed afterwards. */
  take(name) {
    const response = this.responses.get(name);
    this.responses.delete(name);
    return response;
  }

  async text(name) {
    return (await this.take(name)).text();
  }

  /** Runs a script. A script tag reports no progress, so it comes second and finds the file in the cache. */
  async run(name) {
    await this.take(name);
    const { url } = this.files[name];
    await new Promise((onload, reject) => {
      const onerror = () => reject(new StartFailure("damaged", `${name}: not served as JavaScript`, url));
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { type: "module", src: url, onload, onerror }));
    });
  }

  async download(name, cache) {
    const { url, size } = this.files[name];
    const failure = (reason, cause) => new StartFailure(reason, `${name}: ${cause}`, url);
    const lost = (error) => {
      throw failure("missing", error.message);
    };
    const response = await fetch(url, { cache }).catch(lost);
    if (!response.ok) throw failure("missing", `HTTP ${response.status}`);
    const length = await this.count(response.clone()).catch(lost);
    if (length !== size) throw failure("damaged", `${length} bytes instead of ${size}`);
    this.unfinished = this.unfinished.filter((other) => other !== name);
    return response;
  }

  async count(response) {
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      length += chunk.value.length;
      this.received += chunk.value.length;
      this.onProgress(this.received / this.total);
    }
    return length;
  }
}
