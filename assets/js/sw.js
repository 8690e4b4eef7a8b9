// The service worker: keeps one whole, checked build of the site, and answers from it.
// The build defines BUILD (its id) and FILES (the integrity hash of each file but the page, by URL).

const HOME = registration.scope;
const FAMILY = `lecker-lava ${HOME} `;
const CACHE = FAMILY + BUILD;

const isPage = (url) => [HOME, `${HOME}index.html`].includes(url.split(/[?#]/)[0]);

/** The first of `attempts` that gives a response. */
async function firstOf(attempts, name) {
  for (const attempt of attempts) {
    const response = await attempt().catch(() => undefined);
    if (response?.ok) return response;
  }
  throw new Error(`${name} is missing, or belongs to another build`);
}

/** Takes a file from an older copy, from what the page just loaded, or at last from the server. */
function obtainFile(url, integrity) {
  const hasHashedName = url.startsWith("static/");
  return firstOf(
    [
      async () => hasHashedName && caches.match(url, { ignoreVary: true }),
      () => fetch(url, { integrity, cache: "force-cache" }),
      () => fetch(url, { integrity, cache: "reload" }),
    ],
    url,
  );
}

/** Some hosts add to the HTML they serve, so the page is known by its last line and not by a hash. */
async function fetchPage(url, cache) {
  const response = await fetch(url, { cache, mode: "same-origin" });
  const html = await response.text();
  if (response.ok && html.includes(`<!-- build ${BUILD} -->`)) return new Response(html, response);
}

async function obtainPage() {
  const open = (await clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const loaded = open.map((page) => () => fetchPage(page.url, "only-if-cached"));
  return firstOf([...loaded, () => fetchPage(HOME, "reload")], "the page");
}

/** Stores nothing until every file is in hand. If this fails, the browser keeps the build it has. */
async function install() {
  const files = Object.entries(FILES).map(async ([url, hash]) => [url, await obtainFile(url, hash)]);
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
  if (method !== "GET" || !url.startsWith(HOME)) return;
  if (isPage(url)) event.respondWith(answer(event, HOME));
  else if (Object.hasOwn(FILES, url.slice(HOME.length))) event.respondWith(answer(event, url));
});
