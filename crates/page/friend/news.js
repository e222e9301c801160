// Hearing that a game has changed. A browser opens only six connections to a server, so all its tabs share one request
// that waits for news of all their games.
//
// No tab is in charge. Whichever tab needs something that is not being asked for starts to ask, for everyone, and says
// so; the one that asked before then stops. So does a tab that comes into sight, or that has heard nothing for too long.

import { patienceAfter, pause, request } from "./api.js";

/** How long the server may wait. While a clock runs that is short, so that a dead connection is soon noticed. */
const WAIT_S = { hurried: 2, usual: 25 };
const MOST_GAMES = 64;

/** @typedef {{version: number, isHurried: boolean}} Wish */
/** @typedef {Record<string, Wish>} Wishes */
/** @typedef {Record<string, number | null>} Versions */
/** @typedef {{wishes: Wishes, since: number} | {versions: Versions | null} | {leaving: string[], wasAsking: boolean}} Message */

export class News {
  #onNews;
  /** @type {Wishes} */
  #own = {};
  /** @type {Wishes} Those of all tabs. */
  #all = {};
  /** @type {{since: number, controller: AbortController} | null} While this tab is the one that asks. */
  #asking = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #tabs = window.BroadcastChannel && new BroadcastChannel(`gridwise news ${new URL(".", location.href)}`);

  /** @param {(versions: Versions | null) => void} onNews Null when the server has not answered. */
  constructor(onNews) {
    this.#onNews = onNews;
    if (this.#tabs) this.#tabs.onmessage = ({ data }) => this.#hear(data);
    // A phone that slept has lost its connection without knowing it.
    for (const event of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => document.hidden || this.#takeOver());
    }
    addEventListener("pagehide", () => {
      this.#tell({ leaving: Object.keys(this.#own), wasAsking: this.#asking !== null });
      this.#stop();
    });
  }

  /**
   * @param {string} id
   * @param {State} state The latest that this tab has.
   */
  follow(id, { version, clocks }) {
    this.#own[id] = { version, isHurried: Boolean(clocks?.running) };
    if (!this.#isServed()) this.#takeOver();
  }

  #isServed() {
    const isAskedFor = (/** @type {[string, Wish]} */ [id, { isHurried }]) =>
      id in this.#all && (this.#all[id]?.isHurried || !isHurried);
    return Object.entries(this.#own).every(isAskedFor);
  }

  /** @param {Message} message */
  #tell(message) {
    this.#tabs?.postMessage(message);
  }

  /** @param {Message} message */
  #hear(message) {
    if ("versions" in message) return this.#onNews(message.versions);
    if ("leaving" in message) {
      for (const id of message.leaving) delete this.#all[id];
      if (message.wasAsking || !this.#isServed()) this.#takeOver();
      return;
    }
    // Of two that began at once, the later goes on.
    if (this.#asking && this.#asking.since > message.since) return;
    this.#stop();
    this.#all = message.wishes;
    this.#watchdog = setTimeout(() => this.#takeOver(), 1000 * this.#wait() + patienceAfter(0) + 500);
    if (!this.#isServed()) this.#takeOver(message.since);
  }

  #wait() {
    return Object.values(this.#all).some(({ isHurried }) => isHurried) ? WAIT_S.hurried : WAIT_S.usual;
  }

  #stop() {
    this.#asking?.controller.abort();
    this.#asking = null;
    clearTimeout(this.#watchdog);
  }

  async #takeOver(after = 0) {
    if (Object.keys(this.#own).length === 0) return;
    this.#stop();
    const asking = { since: Math.max(Date.now(), after + 1) + Math.random(), controller: new AbortController() };
    this.#asking = asking;
    for (let failures = 0; this.#asking === asking;) {
      const versions = await this.#askOnce(asking, failures).catch(() => null);
      if (this.#asking !== asking) return;
      this.#tell({ versions });
      this.#onNews(versions);
      failures = versions ? 0 : failures + 1;
      if (!versions) await pause();
    }
  }

  /**
   * @param {{since: number, controller: AbortController}} asking
   * @param {number} failures
   * @returns {Promise<Versions>}
   */
  async #askOnce(asking, failures) {
    for (const [id, own] of Object.entries(this.#own)) {
      this.#all[id] = { ...own, version: Math.max(own.version, this.#all[id]?.version ?? 0) };
    }
    this.#tell({ wishes: this.#all, since: asking.since });
    const games = Object.entries(this.#all)
      .slice(-MOST_GAMES)
      .map(([id, { version }]) => `${id}:${version}`);
    const wait = failures > 0 ? 1 : this.#wait();
    asking.controller = new AbortController();
    const options = { patience: 1000 * wait + patienceAfter(failures), controller: asking.controller };
    const { versions } = await request(`news?games=${games.join()}&wait=${wait}`, options);
    for (const [id, wish] of Object.entries(this.#all)) wish.version = versions[id] ?? wish.version;
    return versions;
  }
}
