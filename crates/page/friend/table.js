// One seat's side of a game. The server's state is the only truth: the page sends wishes, and shows what comes back.

import { recall, remember } from "../parts/memory.js";
import { explain } from "./api.js";
import { isKept, keepMove, keepSeat, keptMove } from "./kept.js";
import { News } from "./news.js";
import { isDone, ofSide } from "./position.js";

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
  /** The latest version that there has been news of. */
  #latest = 0;
  #isMissing = false;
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
    // Someone else may have opened this link by mistake, and left their name.
    const [isNew, own] = [!isKept(this.seat), recall("name")];
    this.#update(this.state);
    if (you && (!ofSide(joined, you) || (isNew && own))) {
      const name = ofSide(joined, you) ? own : (ofSide(names, you) ?? own);
      this.#send("actions", { action: "join", name: name ?? undefined });
    }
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
  #hear(versions) {
    if (!versions) return this.#setConnected(false);
    const version = versions[this.seat.id];
    if (version === undefined) return;
    // Of a game that the server lacks, asking gives the reason.
    const isInDoubt = !this.isConnected || (version === null) !== this.#isMissing;
    this.#isMissing = version === null;
    this.#latest = version ?? this.#latest;
    if (!this.#isAsking && (isInDoubt || this.#latest > this.state.version)) this.#catchUp();
  }

  async #catchUp() {
    [this.#isAsking, this.error] = [true, ""];
    const before = this.state.version;
    await this.#ask();
    this.#isAsking = false;
    // More may have happened meanwhile.
    if (this.state.version > before && this.#latest > this.state.version) this.#catchUp();
  }

  /**
   * @param {"moves" | "actions"} [route]
   * @param {object} [body]
   */
  async #ask(route, body) {
    try {
      this.#update(await this.seat.ask(() => this.#setConnected(false), route, body));
    } catch (error) {
      [this.error, this.isConnected] = [explain(error), true];
      this.#onChange();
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
      if (state.you) keepSeat(this.seat, isDone(state));
      this.#news.follow(this.seat.id, state.version, Boolean(state.clocks?.running));
    }
    this.#setConnected(true);
  }
}
