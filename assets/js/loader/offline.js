// The page's side of the offline copy. The other side is ../sw.js.

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // undefined over plain http
  } catch {
    return undefined; // in a frame with storage denied
  }
}

export class OfflineCopy {
  constructor(onChange) {
    this.onChange = onChange;
    this.workers = serviceWorkers();
    this.ready = this.servesThisPage;
    this.updateWaiting = false;
  }

  get servesThisPage() {
    return this.workers?.controller?.scriptURL === new URL("sw.js", location.href).href;
  }

  /** Makes the copy, and looks for a newer build whenever the player or the network comes back. */
  keep() {
    if (!this.workers) return;
    this.check();
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  async check({ retry = true } = {}) {
    try {
      const known = await this.registration();
      if (known?.active) this.follow(known, retry);
      const registration = await (known?.active ? known.update() : this.workers.register("sw.js"));
      this.follow(registration, retry);
    } catch {
      // No network, or no permission. The game plays on, and the next check tries again.
    }
  }

  /** Ours only: another copy of the game, higher up on this origin, may have a registration too. */
  async registration() {
    const found = await this.workers?.getRegistration();
    return found?.scope === new URL(".", location.href).href ? found : undefined;
  }

  follow(registration, retry) {
    const { installing, waiting, active } = registration;
    registration.onupdatefound = () => this.follow(registration, retry);
    for (const worker of [installing, waiting].filter(Boolean)) {
      worker.onstatechange = () => {
        this.follow(registration, retry);
        // A deploy during the install takes its files away. The new deploy has a whole set.
        if (worker === installing && worker.state === "redundant" && retry) this.check({ retry: false });
      };
    }
    this.firstWorker ??= active;
    const ready = Boolean(active);
    // If another tab has switched builds already, this one is still behind.
    const updateWaiting = ready && (Boolean(waiting) || active !== this.firstWorker);
    if (ready === this.ready && updateWaiting === this.updateWaiting) return;
    Object.assign(this, { ready, updateWaiting });
    this.onChange();
  }

  /** Reloads the page, into the waiting build if there is one. */
  async applyUpdate() {
    const waiting = (await this.registration().catch(() => undefined))?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("activate");
  }
}
