// Gets Python running: fetch every file with a progress bar, start PyScript, and report what goes wrong.

import { Downloads } from "./downloads.js";
import { isEmbedded, storageSlot, tellHost } from "./embedding.js";
import { StartFailure } from "./failure.js";
import { handOver } from "./handover.js";
import { OfflineCopy } from "./offline.js";
import { LoadingScreen } from "./screen.js";
import { Watchdog } from "./watchdog.js";

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is Python starting

const { files, texts } = JSON.parse(document.getElementById("loading-data").textContent);
const screen = new LoadingScreen(texts);
const offline = new OfflineCopy(() => dispatchEvent(new Event("shellchange")));
const watchdog = new Watchdog({
  onStall: () => fail(new StartFailure("stalled", [...downloads.unfinished].join(", ") || "Python")),
  onRecovery: () => screen.showLoading(),
});
const downloads = new Downloads(files, {
  checkedAlready: offline.servesThisPage,
  onProgress: (share) => advance(share * DOWNLOAD_SHARE),
});

function advance(share) {
  watchdog.feed();
  screen.showProgress(share);
}

function fail(error) {
  const failure = StartFailure.from(error);
  if (failure.reason !== "stalled") watchdog.stop();
  screen.showFailure(failure, () => {
    downloads.distrustCache(failure.url);
    offline.applyUpdate(); // a waiting build may be the cure, and without one this only reloads
  });
}

function onUncaught(event) {
  fail(event.error ?? event.reason ?? event.message);
}

/** What Python sees of the page around it. */
window.shell = {
  slot: storageSlot(),
  embedded: isEmbedded,
  get offlineReady() {
    return offline.ready && !isEmbedded; // the page around an embedded game still needs its network
  },
  get updateWaiting() {
    return offline.updateWaiting;
  },
  applyUpdate: () => offline.applyUpdate(),
  tellHost,
  started() {
    performance.mark("started");
    watchdog.stop();
    removeEventListener("error", onUncaught);
    removeEventListener("unhandledrejection", onUncaught);
    screen.clearFailure();
    offline.keep();
  },
};

/** Pyodide needs Safari 16.4, Chrome 112 or Firefox 112. These features arrived at about that time. */
function isRecentBrowser() {
  return Boolean(window.WebAssembly?.Tag && window.DecompressionStream && Array.prototype.toSorted);
}

async function applyStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await downloads.get("game.css", (response) => response.text()));
  document.adoptedStyleSheets = [sheet];
}

async function runScripts() {
  // Chromium keeps a classic script of the offline copy fully compiled, which it doesn't do for a module.
  const pyodide = downloads.script("pyodide.asm.js", "text/javascript").then((run) => run());
  const [runPyScript] = await Promise.all([downloads.script("runtime.js", "module"), pyodide, applyStyles()]);
  await runPyScript();
}

async function start() {
  if (!isRecentBrowser()) throw new StartFailure("too_old");
  addEventListener("error", onUncaught);
  addEventListener("unhandledrejection", onUncaught);
  addEventListener("py:progress", ({ detail }) => detail === "Loaded interpreter" && advance(0.97));
  watchdog.start();
  await Promise.all([runScripts(), handOver(downloads)]);
}

start().catch(fail);
