import { chooseLanguage } from "./visit.js";

const byId = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** The loading screen, and the failure screen that it turns into. */
export class LoadingScreen {
  constructor(catalogues, codes) {
    const language = chooseLanguage(codes);
    this.language = document.documentElement.lang = language;
    this.texts = catalogues[language];
    this.showLoading();
  }

  showLoading() {
    this.clearFailure();
    this.show("loading", this.texts.loading);
  }

  showProgress(share) {
    byId("loading-bar").value = share;
  }

  /** `retry` resolves only if it finds no server. Otherwise the page is replaced. */
  showFailure(failure, retry) {
    // The first real failure is the cause, and later ones are its echoes. A stall is only a suspicion.
    if (this.failure && this.failure.reason !== "stalled") return;
    this.clearFailure();
    this.failure = failure;
    this.show("failed", this.texts[failure.reason]);
    if (failure.isFinal) return;
    const button = element("button", { id: "loading-retry", textContent: this.texts.retry });
    button.dataset.action = "retry";
    button.addEventListener("click", () => this.whileRetrying(button, retry));
    byId("loading").append(button, element("p", { id: "loading-cause", textContent: failure.message }));
  }

  async whileRetrying(button, retry) {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", true);
    this.show("failed", this.texts.retrying);
    await retry();
    if (!button.isConnected) return; // a stalled start has gone on meanwhile
    button.removeAttribute("aria-disabled");
    this.show("failed", this.texts.missing); // the network is now the thing to mend
  }

  clearFailure() {
    this.failure = null;
    byId("loading-retry")?.remove();
    byId("loading-cause")?.remove();
  }

  show(phase, message) {
    byId("game").dataset.phase = phase;
    if (byId("school")) {
      byId("school").dataset.state = phase;
      byId("alert").textContent = phase === "failed" ? message : "";
    }
    byId("game").setAttribute("aria-busy", phase === "loading");
    byId("loading-message").textContent = message;
  }
}
