// The data that is fetched when it is first needed, and then kept where the service worker keeps it up to date.

/** @type {Record<string, string>} By their names. The blank is filled in when the files are put together. */
const ADDRESSES = JSON.parse("ASSETS");
const SITE = new URL(".", location.href);
const PATIENCE_MS = 30000;

/**
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>} Nothing if it cannot be had.
 */
export async function fetchAsset(name) {
  const address = new URL(ADDRESSES[name] ?? "", SITE);
  // Only a secure page has caches, and a private window may refuse them.
  const cache = await globalThis.caches?.open(`gridwise-assets ${SITE}`).catch(() => undefined);
  try {
    const kept = await cache?.match(address);
    const response = kept ?? (await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) }));
    // An error page or half a file fails here, and so is never kept.
    const unpacked = response.clone().body?.pipeThrough(new DecompressionStream("gzip"));
    if (!unpacked) return undefined;
    const content = new Uint8Array(await new Response(unpacked).arrayBuffer());
    if (!kept) await cache?.put(address, response).catch(() => {});
    return content;
  } catch {
    await cache?.delete(address).catch(() => {});
    return undefined;
  }
}
