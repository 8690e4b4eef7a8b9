// The service worker: keeps one whole, checked build of a page and its files, and answers from it.
// The build defines BUILD (its id), ADDRESSES (the page's), and PAGE and FILES (what shared/intact.js needs
// to check them, by URL). The game and the school each have a worker and a cache of their own.

import { damage } from "./shared/intact.js";

const FOLDER = new URL(".", location.href).href;
const PAGE_URLS = ADDRESSES.map((address) => FOLDER + address);
const [HOME] = PAGE_URLS;
const FAMILY = `lecker-lava ${registration.scope} `;
const CACHE = FAMILY + BUILD;

const hasHashedName = (url) => url.startsWith("static/");
const isPage = (url) => PAGE_URLS.includes(url.split(/[?#]/)[0]);

/** The first of `attempts` that gives a response. */
async function firstOf(attempts, name) {
  for (const attempt of attempts) {
    const response = await attempt().catch(() => undefined);
    if (response?.ok) return response;
  }
  throw new Error(`${name} is missing, or belongs to another build`);
}

/** Resolves to nothing unless the file is whole. The copy hides any redirect, which a page may not get. */
async function fetchChecked(url, cache, file) {
  const response = await fetch(url, { cache, mode: "same-origin" });
  // Some hosts answer with a page, and "200 OK", for a file that they don't have.
  if (!response.ok || (file !== PAGE && response.headers.get("Content-Type")?.includes("html"))) return;
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!damage(bytes, file)) return new Response(bytes, response);
}

/** A file under a fixed name may have changed since, so there only the exact bytes will do. */
async function fromOlderCopy(url, { size, checksum }) {
  const kept = await caches.match(url, { ignoreVary: true });
  if (hasHashedName(url)) return kept;
  return !damage(new Uint8Array(await kept.clone().arrayBuffer()), { size, checksum }) && kept;
}

/** Takes a file from an older copy, from what the page just loaded, or at last from the server. */
function obtainFile(url, file) {
  return firstOf(
    [
      () => fromOlderCopy(url, file),
      () => fetchChecked(url, hasHashedName(url) ? "force-cache" : "no-cache", file),
      () => fetchChecked(url, "reload", file),
    ],
    url,
  );
}

async function obtainPage() {
  const open = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const loaded = open.map((page) => () => fetchChecked(page.url, "only-if-cached", PAGE));
  const served = PAGE_URLS.map((url) => () => fetchChecked(url, "reload", PAGE));
  return firstOf([...loaded, ...served], "the page");
}

/** Stores nothing until every file is in hand. If this fails, the browser keeps the build it has. */
async function install() {
  const files = Object.entries(FILES).map(async ([url, file]) => [url, await obtainFile(url, file)]);
  const entries = await Promise.all([...files, obtainPage().then((page) => [HOME, page])]);
  const cache = await caches.open(CACHE);
  for (const [url, response] of entries) await cache.put(url, response); // the page comes last
}

async function activate() {
  // Caches are listed oldest first. A newer one belongs to a build that is being installed right now.
  const family = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(family.slice(0, family.indexOf(CACHE)).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(event, url) {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  // Another app on this origin may have emptied every cache, as many do when they update.
  if (!kept && url === HOME) event.waitUntil(install());
  return kept ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => data === "activate" && skipWaiting());
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(FOLDER)) return;
  if (isPage(url)) event.respondWith(answer(event, HOME));
  else if (Object.hasOwn(FILES, url.slice(FOLDER.length))) event.respondWith(answer(event, url));
});
