/** Why the game could not start. `reason` picks the text "shell.<reason>"; the message is for grown-ups. */
export class StartFailure extends Error {
  constructor(reason, message = "") {
    super(message);
    this.reason = reason;
  }

  /** Whether trying again, in this browser and at this place, would fail again. */
  get isFinal() {
    return ["too_old", "not_served", "sandboxed"].includes(this.reason);
  }

  static from(error) {
    // Some apps and hosts let the game run even here, so the place is blamed only once a file is refused.
    if (error?.reason === "missing" && !/^https?:/.test(location.href)) return new StartFailure("not_served");
    if (error?.reason === "missing" && window.origin === "null") return new StartFailure("sandboxed");
    if (error instanceof StartFailure) return error;
    // A Python traceback ends with the line that matters.
    const lines = String(error?.message ?? error)
      .trim()
      .split("\n");
    return new StartFailure("crashed", lines.pop());
  }
}
