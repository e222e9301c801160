// Hearing that a game has changed. A browser opens only six connections to a server, so all its tabs share one request
// that waits for news of all their games.
//
// One tab asks, and the others tell it their wishes. Any tab takes over when it comes into sight, when the one that
// asked is closed, or when it has heard nothing for too long. It says so, and the one that asked before then stops.

import { patienceAfter, pause, request } from "./api.js";

/** How long the server may wait. While a clock runs that is short, so that a dead connection is soon noticed. */
const WAIT_S = { hurried: 2, usual: 25 };
/** For another tab to answer a wish, or to pass on the server's answer. */
const TABS_MS = 300;
const MOST_GAMES = 64;

/** @typedef {Record<string, {version: number, isHurried: boolean}>} Wishes By the id of each game. */
/** @typedef {Record<string, number | null>} Versions */
/**
 * @typedef {{type: "wish", wishes: Wishes}
 *   | {type: "asking", wishes: Wishes, rank: number}
 *   | {type: "heard", versions: Versions | null}
 *   | {type: "closed", ids: string[], wasAsking: boolean}} Message
 */

export class News {
  #onNews;
  /** @type {Wishes} */
  #own = {};
  /** @type {Wishes} Those of all tabs. */
  #all = {};
  /** @type {{rank: number, controller: AbortController} | null} While this tab asks. Of two, the higher rank goes on. */
  #asking = null;
  #highestRank = 0;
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
      this.#tell({ type: "closed", ids: Object.keys(this.#own), wasAsking: this.#asking !== null });
      this.#stop();
    });
  }

  /**
   * @param {string} id
   * @param {number} version The latest that this tab has.
   * @param {boolean} isHurried
   */
  follow(id, version, isHurried) {
    const isNew = this.#own[id]?.isHurried !== isHurried;
    this.#own[id] = { version, isHurried };
    if (isNew) this.#wish();
  }

  #wish() {
    Object.assign(this.#all, this.#own);
    if (this.#asking) return void this.#takeOver();
    this.#tell({ type: "wish", wishes: this.#own });
    this.#takeOverAfter(TABS_MS, false);
  }

  /** @param {Message} message */
  #tell(message) {
    this.#tabs?.postMessage(message);
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "heard") return this.#onNews(message.versions);
    if (message.type === "asking") return this.#giveWay(message.wishes, message.rank);
    if (message.type === "wish") Object.assign(this.#all, message.wishes);
    else for (const id of message.ids) delete this.#all[id];
    if (message.type === "wish" ? this.#asking : message.wasAsking) this.#takeOver();
  }

  /**
   * @param {Wishes} wishes
   * @param {number} rank
   */
  #giveWay(wishes, rank) {
    this.#highestRank = Math.max(this.#highestRank, rank);
    if (this.#asking && this.#asking.rank > rank) return;
    this.#stop();
    this.#all = wishes;
    const isServed = Object.entries(this.#own).every(
      ([id, own]) => wishes[id] && (wishes[id].isHurried || !own.isHurried),
    );
    if (!isServed) return this.#wish();
    this.#takeOverAfter(1000 * this.#wait() + patienceAfter(0) + TABS_MS, this.#wait() === WAIT_S.hurried);
  }

  /**
   * @param {number} ms
   * @param {boolean} isWorrying The tab that asks may be frozen, and so cannot say that the connection is dead.
   */
  #takeOverAfter(ms, isWorrying) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      if (isWorrying) this.#onNews(null);
      this.#takeOver(Number(isWorrying));
    }, ms);
  }

  #wait() {
    return Object.values(this.#all).some(({ isHurried }) => isHurried) ? WAIT_S.hurried : WAIT_S.usual;
  }

  #stop() {
    this.#asking?.controller.abort();
    this.#asking = null;
    clearTimeout(this.#watchdog);
  }

  async #takeOver(failures = 0) {
    if (Object.keys(this.#own).length === 0) return;
    this.#stop();
    this.#highestRank = Math.max(Date.now(), this.#highestRank + 1) + Math.random();
    const asking = (this.#asking = { rank: this.#highestRank, controller: new AbortController() });
    while (this.#asking === asking) {
      const versions = await this.#askOnce(asking, failures).catch(() => null);
      if (this.#asking !== asking) return;
      this.#tell({ type: "heard", versions });
      this.#onNews(versions);
      failures = versions ? 0 : failures + 1;
      if (!versions) await pause(failures);
    }
  }

  /**
   * @param {{rank: number, controller: AbortController}} asking
   * @param {number} failures
   * @returns {Promise<Versions>}
   */
  async #askOnce(asking, failures) {
    for (const [id, own] of Object.entries(this.#own)) {
      const { version = 0, isHurried = false } = this.#all[id] ?? {};
      this.#all[id] = { version: Math.max(own.version, version), isHurried: own.isHurried || isHurried };
    }
    this.#tell({ type: "asking", wishes: this.#all, rank: asking.rank });
    const games = Object.entries(this.#all).map(([id, { version }]) => `${id}:${version}`);
    const wait = failures > 0 ? 1 : this.#wait();
    asking.controller = new AbortController();
    const options = { patience: 1000 * wait + patienceAfter(failures), controller: asking.controller };
    const { versions } = await request(`news?games=${games.slice(-MOST_GAMES).join()}&wait=${wait}`, options);
    for (const [id, wish] of Object.entries(this.#all))
      this.#all[id] = { ...wish, version: versions[id] ?? wish.version };
    return versions;
  }
}
