// The service worker. It keeps one whole version of the program, and answers from that. A newer one is fetched in the
// background and takes over at the next visit. A page that is open plays on undisturbed.
//
// The assets have a cache of their own, which the page fills too, and which outlasts a version.

const worker = /** @type {any} */ (self);

/** The blanks are filled in when the files are put together. */
const FILES = ["FILES"];
/** @type {{name: string, address: string, is_wanted_soon: boolean}[]} */
const ASSETS = JSON.parse("ASSETS");
const ASSET_CACHE = `gridwise-assets ${worker.registration.scope}`;
const OURS = `gridwise ${worker.registration.scope} `;
const CACHE = `${OURS}VERSION/`;

async function install() {
  // A version's files never change, so the browser's own cache will do for them.
  const request = (/** @type {string} */ name) =>
    new Request(name === "index.html" ? "./" : name, { cache: name.includes("/") ? "default" : "reload" });
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(request));
  await unpack(cache, FILES.find((name) => name.endsWith(".bin")) ?? "");
  await keepAssets();
  await worker.skipWaiting();
}

/** Those that everybody gets, and this version's form of each that has been fetched before. */
async function keepAssets() {
  const cache = await caches.open(ASSET_CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  const has = (/** @type {string} */ part) => kept.some((url) => url.includes(part));
  const wanted = ASSETS.filter((it) => (it.is_wanted_soon || has(`/assets/${it.name}.`)) && !has(it.address));
  await cache.addAll(wanted.map((it) => it.address));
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
  const cache = await caches.open(ASSET_CACHE);
  const outdated = (await cache.keys()).filter(({ url }) => !ASSETS.some((it) => url.endsWith(it.address)));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
