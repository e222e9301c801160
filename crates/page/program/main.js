// Loads the program, and starts it where the address or the browser's history says.

import { h, render } from "../parts/dom.js";
import { listenToKeys } from "./keys.js";
import { Page } from "./page.js";

const WASM = "application/wasm";

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be loaded.`);
  return response;
}

/** The service worker has it unpacked already. */
async function compile() {
  const response = await load("gridwise.bin");
  if (response.headers.get("content-type") === WASM) return WebAssembly.compileStreaming(response);
  const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "content-type": WASM } }));
}

async function workerScript() {
  const parts = await Promise.all(["bindings.js", "worker.js"].map(async (name) => (await load(name)).text()));
  return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
}

/**
 * For when there is no app to say it.
 * @param {string} sentence
 * @param {unknown} cause
 */
function fail(sentence, cause) {
  const reload = h("button", { class: "primary", onclick: () => location.reload() }, "Try again");
  const words = [h("h1", {}, "Sorry"), h("p", {}, sentence), h("p", { class: "tone-muted" }, String(cause))];
  render(document.body, h("main", { class: "message", role: "alert" }, words, reload));
}

try {
  const [module, script] = await Promise.all([compile(), workerScript()]);
  await wasm_bindgen({ module_or_path: module });
  const page = new Page(module, script, (cause) =>
    fail("A fault has stopped gridwise. What was stored is safe.", cause),
  );
  await page.start();
  listenToKeys(page);
  // Only a secure page has these. Without them it just cannot be installed, or be opened offline.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
} catch (cause) {
  fail("gridwise could not start. It needs a connection the first time, and a browser of 2023 or later.", cause);
}
