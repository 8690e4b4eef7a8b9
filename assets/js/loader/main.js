// Gets Python running: fetch every file with a progress bar, start PyScript, and report what goes wrong.
// index.html and school.html both hold this script. tools/site/pages.py tells each what to load.

import { HOME, isLibrary, unpack } from "../shared/unpack.js";
import { Downloads } from "./downloads.js";
import { isEmbedded, tellHost } from "./embedding.js";
import { StartFailure } from "./failure.js";
import { enterFolder } from "./folder.js";
import { OfflineCopy } from "./offline.js";
import { Pack } from "./packs.js";
import { LoadingScreen } from "./screen.js";
import { storageSlot } from "./slot.js";
import { showTitle } from "./title.js";
import { beginsWithTitle, lastLineup } from "./visit.js";
import { Watchdog } from "./watchdog.js";

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is Python starting
const HEAD_START = 2500; // ms for which the title's files have the line to themselves, at most
const FIRST_SHEET = "first.css"; // all that the title needs

const data = JSON.parse(document.getElementById("loading-data").textContent);
const urls = Object.values(data.files).map((file) => file.url);
const filesOfKind = (suffix) => Object.keys(data.files).filter((name) => name.endsWith(suffix));
const screen = new LoadingScreen(data.texts, data.codes);
const offline = new OfflineCopy(data.offline, onOfflineChange);
const watchdog = new Watchdog({
  onStall: () => fail(new StartFailure("stalled", [...downloads.unfinished].join(", ") || "Python")),
  onRecovery: () => screen.showLoading(),
});
const downloads = new Downloads(data.files, {
  checkedAlready: offline.servesThisPage,
  onProgress: (share) => advance(share * DOWNLOAD_SHARE),
});
const packs = new Map(
  Object.entries(data.packs).map(([name, { files }]) => [name, new Pack(files, installPack)]),
);

let endTitle; // once it shows
let isTitleTaken = false;
let hasStarted = false;
let provideFileSystem;
const fileSystem = new Promise((resolve) => (provideFileSystem = resolve));

/** What Python, and ../runtime/main.js, see of the page around them. docs/offline.md has the list. */
window.shell = {
  slot: null, // known once the address is settled
  embedded: isEmbedded,
  python: null, // a promise of Pyodide's compiled `module`, and of the `archives` as pairs of name and bytes
  get offlineReady() {
    return offline.ready && !isEmbedded; // the page around an embedded game still needs its network
  },
  get updateWaiting() {
    return offline.updateWaiting;
  },
  applyUpdate: () => offline.applyUpdate(),
  hasPack: (name) => Boolean(packs.get(name)?.isLoaded),
  loadPack,
  tellHost,
  fail,
  takeTitle() {
    isTitleTaken = true;
    return JSON.stringify(endTitle?.() ?? {});
  },
  async instantiate(imports) {
    try {
      const { module } = await window.shell.python;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      fail(error); // Pyodide would only log it, and then wait for ever
      throw error;
    }
  },
  async fsInit(FS, { sitePackages }) {
    const library = sitePackages.replace("/site-packages", "");
    const { archives } = await window.shell.python;
    for (const [name, bytes] of archives) unpack(FS, bytes.buffer, isLibrary(name) ? library : HOME);
    provideFileSystem(FS);
  },
  started() {
    performance.mark("started");
    hasStarted = true;
    watchdog.stop();
    screen.clearFailure();
    offline.keep();
  },
};

function advance(share) {
  watchdog.feed();
  screen.showProgress(share);
}

function fail(error) {
  if (hasStarted) return;
  const failure = StartFailure.from(error);
  if (failure.reason !== "stalled") watchdog.stop();
  screen.showFailure(failure, () => tryAgain(failure));
}

/** Resolves only if there is no server to reload from. */
async function tryAgain({ reason }) {
  if (!(await offline.canReload())) return;
  if (reason === "crashed") {
    // A start replaces each cached file that fails its check. But small damage to a tidied script passes.
    const renew = async (name) => (await fetch(data.files[name].url, { cache: "reload" })).blob();
    await Promise.allSettled(filesOfKind(".js").map(renew));
  }
  offline.applyUpdate(); // a waiting build may be the cure, and without one this only reloads
  await new Promise(() => {});
}

/** Extensions and hosts put scripts of their own into the page. What those throw is not our failure. */
function onUncaught({ error, reason, message, filename }) {
  // Only the innermost frame counts: their listeners run within our calls.
  const source = filename ?? /^.*:\d+:\d+\)?$/m.exec(reason?.stack)?.[0] ?? "";
  if (urls.some((url) => source.includes(url))) fail(error ?? reason ?? message);
}

function onOfflineChange() {
  // Another tab may switch to the new build at any time, and this build's packs are gone then.
  if (offline.updateWaiting) for (const pack of packs.values()) pack.fetch().catch(() => {});
  dispatchEvent(new Event("shellchange"));
}

async function loadPack(name) {
  if (!packs.has(name)) throw new Error(`There is no pack "${name}"`);
  await Promise.all([...data.packs[name].needs.map(loadPack), packs.get(name).load()]);
}

async function installPack(archive, sheet) {
  unpack(await fileSystem, archive.buffer, HOME);
  adoptStyles(sheet);
}

function adoptStyles(bytes) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(bytes));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Pyodide needs Safari 16.4 or Chrome 112, which brought these features. Our styles need Firefox 121. */
function isRecentBrowser() {
  const features = [window.WebAssembly?.Tag, window.DecompressionStream, [].toSorted];
  return features.every(Boolean) && "adoptedStyleSheets" in document && CSS.supports("selector(:has(a))");
}

/** Fetches the other sheets, and applies them once the `first` is in place. */
async function applyLaterStyles(first) {
  const names = filesOfKind(".css").filter((name) => name !== FIRST_SHEET);
  const [, ...sheets] = await Promise.all([first, ...names.map((name) => downloads.get(name))]);
  for (const sheet of sheets) adoptStyles(sheet);
}

/** Never rejects: the game starts without an early title too. */
async function loadTitle(styled) {
  const { checkedAlready } = downloads;
  const files = new Downloads(data.title, { checkedAlready, onProgress: () => watchdog.feed() });
  try {
    const [bytes] = await Promise.all([files.get("title.json"), styled]);
    const { pages, drawings } = JSON.parse(new TextDecoder().decode(bytes));
    if (!isTitleTaken) endTitle = showTitle(pages[screen.language], drawings, lastLineup());
  } catch (error) {
    console.warn(error);
  }
}

async function compile(response) {
  // Only the streaming form uses the browser's cache of machine code, but it insists on the right type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function runScripts(styled) {
  // Chromium keeps a classic script of the offline copy fully compiled, which it doesn't do for a module.
  const pyodide = downloads.script("pyodide.asm.js", "text/javascript");
  const runtime = downloads.script("runtime.js", "module");
  const own = data.scripts.map(async (name) => {
    const [run] = await Promise.all([downloads.script(name, "text/javascript"), styled]);
    await run();
  });
  const [runPyodide, runPyScript] = await Promise.all([pyodide, runtime, styled, ...own]);
  await Promise.all([runPyodide(), runPyScript()]);
}

async function start() {
  if (!isRecentBrowser()) throw new StartFailure("too_old");
  addEventListener("error", onUncaught);
  addEventListener("unhandledrejection", onUncaught);
  addEventListener("py:progress", ({ detail }) => detail === "Loaded interpreter" && advance(0.97));
  watchdog.start();
  if (data.offline.scope === "./") await enterFolder(data.files[FIRST_SHEET].url);
  window.shell.slot = storageSlot();
  document.getElementById("game").classList.add(isEmbedded ? "embedded" : "alone");
  offline.catchUp();

  const styled = downloads.get(FIRST_SHEET).then(adoptStyles);
  // From a disk or in a strict sandbox, most browsers refuse every file. One refusal is enough.
  if (window.origin === "null" || location.protocol === "file:") await styled;
  if (data.title && beginsWithTitle(window.shell.slot)) {
    const shown = loadTitle(styled);
    // The offline copy answers at once, so there nothing needs to wait.
    const patience = new Promise((resolve) => setTimeout(resolve, HEAD_START));
    if (!offline.servesThisPage) await Promise.race([shown, patience]);
  }

  const running = runScripts(applyLaterStyles(styled));
  // The wasm and the scripts are asked for first, since they have the most work ahead of them.
  const compiling = downloads.get("pyodide.asm.wasm", compile);
  const fetching = Promise.all(filesOfKind(".zip").map(async (name) => [name, await downloads.get(name)]));
  // Without one of its archives, Python would start only to crash.
  window.shell.python = Promise.all([compiling, fetching]).then(([module, archives]) => ({
    module,
    archives,
  }));
  for (const [name, { address }] of Object.entries(data.packs)) {
    // If this fails, the game finds out when it asks for the pack itself.
    if (new RegExp(address, "i").test(location.href)) loadPack(name).catch(() => {});
  }
  await Promise.all([running, window.shell.python]);
}

start().catch(fail);
