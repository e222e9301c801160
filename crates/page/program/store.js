// The files, in IndexedDB. Each turn of the program runs inside one transaction, which no other tab can enter.
//
// Every record has the stamp of the turn that wrote it, so a tab reads only what is newer than it has seen. A file that
// is removed keeps a record without content, to tell the other tabs.

const NAME = "gridwise";
const FILES = "files";

/** @typedef {{path: string, content?: Uint8Array, stamp: number}} Record */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  /** @type {StorageState} */
  state = "working";
  /** @type {IDBDatabase | undefined} */
  #database;
  #seen = 0;
  /** @type {Set<string>} They are tried again at every turn. */
  #unstored = new Set();
  #tabs = new BroadcastChannel(NAME);

  /** @param {() => void} onNews Called when another tab has stored something. */
  constructor(onNews) {
    this.#tabs.onmessage = onNews;
  }

  /**
   * Calls `work` once, whether or not anything can be stored, and returns when what it wrote is on the disk.
   * @param {() => void} work
   */
  async turn(work) {
    let hasWorked = false;
    /** @type {{cause: unknown} | undefined} */
    let fault;
    const once = () => {
      if (hasWorked) return;
      hasWorked = true;
      try {
        work();
        for (const path of wasm_bindgen.take_changes()) this.#unstored.add(path);
      } catch (cause) {
        fault = { cause };
      }
    };
    try {
      await this.#transact(once);
      this.state = "working";
    } catch (error) {
      this.state = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
      if (this.state === "refused") this.#startAgain();
      once();
    }
    if (fault) throw fault.cause;
  }

  /** @param {() => void} work */
  async #transact(work) {
    this.#database ??= await this.#open();
    const transaction = this.#database.transaction(FILES, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const files = transaction.objectStore(FILES);
    const write = (/** @type {Record[]} */ news) => {
      this.#takeIn(news);
      work();
      for (const path of this.#unstored) {
        files.put({ path, content: wasm_bindgen.content_of(path), stamp: this.#seen + 1 });
      }
    };
    const reading = files.index("stamp").getAll(IDBKeyRange.lowerBound(this.#seen, true));
    await Promise.all([answerTo(reading).then(write), ended]);
    if (this.#unstored.size === 0) return;
    this.#seen += 1;
    this.#unstored.clear();
    this.#tabs.postMessage(null);
  }

  /**
   * What another tab has stored goes before what this one could not: the app merges its own game into that again.
   * @param {Record[]} news
   */
  #takeIn(news) {
    for (const { path, content, stamp } of news) {
      wasm_bindgen.take_in(path, content);
      this.#unstored.delete(path);
      this.#seen = stamp;
    }
  }

  async #open() {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(FILES, { keyPath: "path" }).createIndex("stamp", "stamp");
      // The browser may have deleted the database under an open page, which then has the only copy.
      for (const path of wasm_bindgen.all_paths()) this.#unstored.add(path);
      this.#seen = 0;
    };
    const database = await answerTo(request);
    database.onclose = database.onversionchange = () => this.#startAgain();
    return database;
  }

  /** A browser may drop the connection, as when it has slept. The next turn opens another. */
  #startAgain() {
    this.#database?.close();
    this.#database = undefined;
  }
}
