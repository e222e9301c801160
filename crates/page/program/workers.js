// The Workers that run the app's tasks. One that has finished is kept, so that the computer's next move starts at once.

import { fetchAsset } from "./assets.js";

/** The app often stops a task that has answered and is about to end anyway. Its Worker is worth this wait. */
const GRACE_MS = 50;
/** WebAssembly never gives memory back, so a Worker that has grown beyond this is not kept. */
const MOST_BYTES_KEPT = 96 << 20;

export class Workers {
  #module;
  #script;
  #onNews;
  /** @type {Map<number, Worker>} */
  #busy = new Map();
  /** @type {Worker | undefined} */
  #spare;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script An address that needs neither the network nor this version's files.
   * @param {() => void} onNews
   */
  constructor(module, script, onNews) {
    this.#module = module;
    this.#script = script;
    this.#onNews = onNews;
  }

  warmUp() {
    this.#spare ??= this.#hire();
  }

  /**
   * @param {number} task
   * @param {string} order
   */
  start(task, order) {
    const worker = this.#spare ?? this.#hire();
    this.#spare = undefined;
    this.#busy.set(task, worker);
    // The page fetches for its Workers, which no service worker stands behind.
    const give = async (/** @type {string[]} */ names) => {
      const assets = await Promise.all(names.map(async (name) => [name, await fetchAsset(name)]));
      worker.postMessage({ order, assets });
    };
    worker.onmessage = ({ data }) => (data.lacks ? give(data.lacks) : this.#hear(task, data));
    worker.onerror = ({ message }) => this.#hear(task, { fault: message ?? "no Worker could be started" });
    give([]);
  }

  /** @param {number} task */
  stop(task) {
    setTimeout(() => this.#release(task, false), GRACE_MS);
  }

  #hire() {
    const worker = new Worker(this.#script);
    worker.onerror = () => (this.#spare = undefined);
    worker.postMessage(this.#module);
    return worker;
  }

  /**
   * @param {number} task
   * @param {{progress?: string, fault?: string, bytes?: number}} message
   */
  #hear(task, { progress, fault, bytes = Infinity }) {
    if (progress) wasm_bindgen.hear_progress(task, progress);
    else this.#release(task, bytes <= MOST_BYTES_KEPT);
    if (fault) wasm_bindgen.hear_fault(task, fault);
    if (progress || fault) this.#onNews();
  }

  /**
   * @param {number} task
   * @param {boolean} isFit
   */
  #release(task, isFit) {
    const worker = this.#busy.get(task);
    if (!this.#busy.delete(task)) return;
    if (isFit && !this.#spare) this.#spare = worker;
    else worker?.terminate();
  }
}
