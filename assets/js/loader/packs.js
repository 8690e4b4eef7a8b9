import { Downloads } from "./downloads.js";
import { Watchdog } from "./watchdog.js";

/** A part of the game that is fetched when it is first needed: an archive and a style sheet. */
export class Pack {
  /** `install(archive, sheet)` resolves once both are in place. */
  constructor(name, files, install) {
    Object.assign(this, { name, files, install });
    this.isLoaded = false;
    this.distrusted = [];
  }

  /** Rejects if a file is missing, damaged or stalled. The next call then tries again. */
  load() {
    this.loading ??= this.fetch()
      .then((parts) => this.install(...parts))
      .then(
        () => {
          this.isLoaded = true;
        },
        (error) => {
          this.loading = null;
          throw error;
        },
      );
    return this.loading;
  }

  /** Gets the files into memory, and no further. */
  fetch() {
    this.fetching ??= this.download().catch((error) => {
      this.fetching = null;
      this.distrusted = Object.values(this.files).map((file) => file.url);
      throw error;
    });
    return this.fetching;
  }

  async download() {
    const request = new AbortController();
    const watchdog = new Watchdog({ onStall: () => request.abort(), onRecovery() {} });
    const downloads = new Downloads(this.files, {
      distrusted: this.distrusted,
      onProgress: () => watchdog.feed(),
      signal: request.signal,
    });
    watchdog.start();
    try {
      return await Promise.all([downloads.get(`${this.name}.zip`), downloads.sheet(`${this.name}.css`)]);
    } finally {
      watchdog.stop();
    }
  }
}
