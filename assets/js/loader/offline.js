// The page's side of the offline copy. The other side is ../sw.js.

const PATIENCE = 15_000; // ms for which "Try again" waits for the server

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // undefined over plain http
  } catch {
    return undefined; // in a frame with storage denied
  }
}

export class OfflineCopy {
  /** Each page has a copy of its own: a service worker's `script`, for the addresses that begin with `scope`. */
  constructor({ script, scope }, onChange) {
    Object.assign(this, { script, scope, onChange });
    this.workers = serviceWorkers();
    this.ready = this.servesThisPage;
    this.updateWaiting = false;
  }

  get servesThisPage() {
    return this.workers?.controller?.scriptURL === new URL(this.script, location.href).href;
  }

  /** Opening or reloading the page moves it on to a newer build, unless the player has begun by then. */
  async catchUp() {
    if (!this.servesThisPage) return;
    let hasBegun = false;
    for (const type of ["pointerdown", "keydown", "click"]) {
      addEventListener(type, () => (hasBegun = true), { capture: true, once: true });
    }
    const registration = await this.registration();
    if (!registration?.waiting) await this.check();
    const installing = registration?.installing;
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    if (registration?.waiting && !hasBegun) await this.applyUpdate();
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
      const { script, scope } = this;
      this.follow(await (known?.active ? known.update() : this.workers.register(script, { scope })), retry);
    } catch {
      // No network, or no permission. The game plays on, and the next check tries again.
    }
  }

  /** Ours only: another copy of the game, higher up on this origin, may have a registration too. */
  async registration() {
    const found = await this.workers?.getRegistration().catch(() => undefined);
    return found?.scope === new URL(this.scope, location.href).href ? found : undefined;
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

  /** Whether a reload would find the page, here or on the server, and not the browser's error page. */
  async canReload() {
    const response = await fetch(location.pathname, {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE),
    }).catch(() => undefined);
    return Boolean(response?.ok);
  }

  /** Reloads the page, into the waiting build if there is one. */
  async applyUpdate() {
    const waiting = (await this.registration())?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("activate");
  }
}
