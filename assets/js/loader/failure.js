/** Why the game could not start. `reason` picks the text "shell.<reason>"; the message is for grown-ups. */
export class StartFailure extends Error {
  constructor(reason, message = "", url = null) {
    super(message);
    this.reason = reason;
    this.url = url;
  }

  static from(error) {
    if (error instanceof StartFailure) return error;
    // A Python traceback ends with the line that matters.
    const lines = String(error?.message ?? error)
      .trim()
      .split("\n");
    return new StartFailure("crashed", lines.pop());
  }
}
