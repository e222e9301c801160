// The service worker. It keeps one whole version of the program, and answers from that. A newer one is fetched in the
// background and takes over at the next visit. A page that is open needs no more files, so it plays on undisturbed.

const worker = /** @type {any} */ (self);

/** The blanks are filled in when the files are put together. */
const FILES = ["FILES"];
const OURS = `gridwise ${worker.registration.scope} `;
const CACHE = `${OURS}VERSION/`;

async function install() {
  // A version's files never change, so the browser's own cache will do for them.
  const request = (/** @type {string} */ name) =>
    new Request(name === "index.html" ? "./" : name, { cache: name.includes("/") ? "default" : "reload" });
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(request));
  await unpack(cache, FILES.find((name) => name.endsWith(".bin")) ?? "");
  await worker.skipWaiting();
}

/**
 * Once here, and not at every start of the page.
 * @param {Cache} cache
 * @param {string} name
 */
async function unpack(cache, name) {
  const body = (await cache.match(name))?.body?.pipeThrough(new DecompressionStream("gzip"));
  await cache.put(name, new Response(body, { headers: { "content-type": "application/wasm" } }));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
