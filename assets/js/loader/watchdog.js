const PATIENCE_SECONDS = 20;

/** Notices when start-up has stopped moving, and when it moves again. */
export class Watchdog {
  constructor({ onStall, onRecovery }) {
    this.onStall = onStall;
    this.onRecovery = onRecovery;
    this.quietSeconds = 0;
  }

  start() {
    // Counts ticks and not the clock: a sleeping tablet or a busy main thread is not a stall.
    this.timer = setInterval(() => {
      if (++this.quietSeconds === PATIENCE_SECONDS) this.onStall();
    }, 1000);
  }

  feed() {
    if (this.quietSeconds >= PATIENCE_SECONDS) this.onRecovery();
    this.quietSeconds = 0;
  }

  stop() {
    clearInterval(this.timer);
    this.quietSeconds = 0;
  }
}
