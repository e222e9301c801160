// One seat's side of a game. The server's state is the only truth: the page sends wishes, and shows what comes back.

import { recall, remember } from "../parts/memory.js";
import { explain, isGone } from "./api.js";
import { forgetSeat, keepMove, keepSeat, keptMove } from "./kept.js";
import { News } from "./news.js";
import { ofSide } from "./position.js";

export class Table {
  seat;
  state;
  /** When the state came, by `performance.now`. */
  heardAt = performance.now();
  isConnected = true;
  /** Why the last wish was refused. */
  error = "";
  /** @type {import("./kept.js").Move | null} It has yet to reach the server, and outlasts a reload. */
  waiting = null;
  #onChange;
  #isAsking = false;
  /** The highest version that there has been news of. */
  #latest = 0;
  #news = new News((versions) => this.#hear(versions));

  /**
   * @param {import("./api.js").Seat} seat
   * @param {State} state
   * @param {() => void} onChange
   */
  constructor(seat, state, onChange) {
    this.seat = seat;
    this.state = state;
    this.#onChange = onChange;
  }

  sitDown() {
    const { you, names, joined } = this.state;
    this.#update(this.state);
    if (you && !ofSide(joined, you))
      this.#send("actions", { action: "join", name: ofSide(names, you) ?? recall("name") ?? undefined });
    const move = you && keptMove(this.seat);
    if (move) this.#sendMove(move);
  }

  /** @param {string} cell */
  play(cell) {
    this.#sendMove({ move: cell, step: this.state.moves.length, version: this.state.version });
  }

  /**
   * @param {string} action
   * @param {number} version That of the state in which the player chose it.
   */
  act(action, version) {
    this.#send("actions", { action, version });
  }

  /** @param {string} name */
  rename(name) {
    remember("name", name.trim() || null);
    this.#send("actions", { action: "join", name });
  }

  /** @param {import("./kept.js").Move} move */
  async #sendMove(move) {
    keepMove(this.seat, (this.waiting = move));
    await this.#send("moves", move);
    if (this.waiting === move) keepMove(this.seat, (this.waiting = null));
    this.#onChange();
  }

  /**
   * @param {"moves" | "actions"} route
   * @param {object} body
   */
  #send(route, body) {
    this.error = "";
    this.#onChange();
    return this.#ask(route, body);
  }

  /** @param {import("./news.js").Versions | null} versions */
  async #hear(versions) {
    if (!versions) return this.#setConnected(false);
    const version = versions[this.seat.id];
    if (version === undefined || (version === null && this.error)) return;
    this.#latest = Math.max(this.#latest, version ?? Infinity);
    if (this.#isAsking) return;
    this.#isAsking = true;
    while ((this.#latest > this.state.version || !this.isConnected) && (await this.#ask()));
    this.#isAsking = false;
  }

  /**
   * False if it was refused.
   * @param {"moves" | "actions"} [route]
   * @param {object} [body]
   */
  async #ask(route, body) {
    try {
      this.#update(await this.seat.ask(() => this.#setConnected(false), route, body));
      return true;
    } catch (error) {
      if (isGone(error)) forgetSeat(this.seat);
      [this.error, this.isConnected] = [explain(error), true];
      this.#onChange();
      return false;
    }
  }

  /** @param {boolean} isConnected */
  #setConnected(isConnected) {
    this.isConnected = isConnected;
    this.#onChange();
  }

  /** @param {State} state */
  #update(state) {
    if (state.version >= this.state.version) {
      if (state.moves.join() !== this.state.moves.join()) {
        this.error = "";
        keepMove(this.seat, (this.waiting = null));
      }
      [this.state, this.heardAt] = [state, performance.now()];
      if (state.you) keepSeat(this.seat, state.result !== null);
      this.#news.follow(this.seat.id, state);
    }
    this.#setConnected(true);
  }
}
