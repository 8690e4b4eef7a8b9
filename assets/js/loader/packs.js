import { downloadAll, untilDone } from "./downloads.js";

/** A part of the game that is fetched when it is first needed: an archive and a style sheet. */
export class Pack {
  /** `install(archive, sheet)` gets the bytes of both files, and resolves once they are in place. */
  constructor(files, install) {
    this.isLoaded = false;
    /** Gets the files into memory, and no further. */
    this.fetch = untilDone(() => downloadAll(files));
    /** Rejects if a file is missing, damaged or stalled. The next call then tries again. */
    this.load = untilDone(async () => {
      await install(...(await this.fetch()));
      this.isLoaded = true;
    });
  }
}
