// The files, in IndexedDB. Each turn of the program runs inside one transaction, which no other tab can enter.
//
// Every record has the stamp of the turn that wrote it, so a tab reads only what is newer than it has seen. A file that
// is removed keeps a record without content, to tell the other tabs.

const NAME = "gridwise";
const FILES = "files";
const STORE = "/.gridwise/";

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

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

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
      await this.#transact(once).catch((error) => (this.#recover(error), this.#transact(once)));
      this.state = "working";
    } catch (error) {
      this.state = isFull(error) ? "full" : "refused";
      once();
    }
    if (fault) throw fault.cause;
  }

  /**
   * Makes a second try likelier to succeed.
   * @param {unknown} error
   */
  #recover(error) {
    if (!isFull(error)) return this.#startAgain();
    // The player has their own files elsewhere, and a large one must not keep the games out.
    for (const path of this.#unstored) if (!path.startsWith(STORE)) this.#unstored.delete(path);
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
      // By the date, so that stamps go on rising even if the database has been deleted and made again.
      const stamp = Math.max(this.#seen + 1, Date.now());
      for (const path of this.#unstored) files.put({ path, content: wasm_bindgen.content_of(path), stamp });
      return stamp;
    };
    const reading = files.index("stamp").getAll(IDBKeyRange.lowerBound(this.#seen, true));
    const [stamp] = await Promise.all([answerTo(reading).then(write), ended]);
    if (this.#unstored.size === 0) return;
    this.#seen = stamp;
    this.#unstored.clear();
    this.#tabs.postMessage(null);
  }

  /** @param {Record[]} news */
  #takeIn(news) {
    const isClash = news.some(({ path }) => this.#unstored.has(path));
    if (isClash) wasm_bindgen.set_aside();
    for (const { path, content, stamp } of news) {
      wasm_bindgen.take_in(path, content);
      this.#unstored.delete(path);
      this.#seen = stamp;
    }
    if (!isClash) return;
    wasm_bindgen.merge_what_was_set_aside();
    for (const path of wasm_bindgen.take_changes()) this.#unstored.add(path);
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
