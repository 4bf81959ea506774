// Serves the game from a cache that holds all of one build and nothing of any other. A new build waits
// until every tab has closed, or until the only one says that it may take over (page/updates.js).

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies of the game in other folders of this host have caches here too.
const FAMILY = `hogline ${scope} `;
const CACHE = FAMILY + BUILD.mark;

/**
 * Fails if the host has another build's file, as it may while it is being given a new version.
 * @param {{ url: string, integrity?: string }} file
 * @param {RequestCache} cache
 */
async function fetchOwn({ url, integrity }, cache) {
  const response = await fetch(url, { integrity, cache });
  const body = await response.blob();
  // Some hosts add to pages, so those are known by their mark and not by a digest.
  const isOwn = response.ok && (integrity || (await body.text()).includes(BUILD.mark));
  if (!isOwn) throw new Error(`${url} is not of this build`);
  // A new response, since one that was redirected cannot be shown as a page.
  return new Response(body, { headers: response.headers });
}

async function install() {
  const responses = await Promise.all(
    // The browser may have it already, or may have an older one of that name.
    BUILD.files.map((file) => fetchOwn(file, "default").catch(() => fetchOwn(file, "reload"))),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(BUILD.files.map(({ url }, i) => cache.put(url, responses[i])));
}

/** A page of the last build may still be loading when this one takes over, so this waits for its own. */
async function dropOtherBuilds() {
  // A later build may be filling its cache already.
  const isOvertaken = worker.registration.installing || worker.registration.waiting;
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  if (!isOvertaken) await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
function fileAt(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "/index.html");
}

/** @param {Request} request */
async function serve(request) {
  const file = fileAt(request.url);
  // A file that is not of this build has a digest in its name, and is that page's.
  const cacheName = OWN.has(file) ? CACHE : undefined;
  const kept = await caches.match(file, { cacheName, ignoreVary: true });
  return kept ?? fetch(request);
}

/** @param {Client} asker */
async function takeOver(asker) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const games = tabs.filter(({ url }) => fileAt(url) === `${scope}index.html`);
  if (games.every(({ id }) => id === asker.id)) await worker.skipWaiting();
  else asker.postMessage("not now");
}

const OWN = new Set(BUILD.files.map(({ url }) => scope + url));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(/** @type {Client} */ (event.source)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = fileAt(request.url);
  if (request.mode === "navigate" && !OWN.has(file)) return;
  if (file === `${scope}index.html`) event.waitUntil(dropOtherBuilds());
  event.respondWith(serve(request));
});
