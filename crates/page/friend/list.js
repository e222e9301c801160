// This browser's games on the front page, with whose turn it is.

import { button } from "../parts/controls.js";
import { classes, h } from "../parts/dom.js";
import { Seat } from "./api.js";
import { needsYou, showTurn } from "./frame.js";
import { forgetSeat, keepSeat, keptMove, keptSeats } from "./kept.js";
import { News } from "./news.js";
import { isDone, ofSide } from "./position.js";

/** So many leave room on a phone for the form below them. */
const SHOWN_AT_FIRST = 3;
const FINISHED_LISTED = 5;
/** So long the order waits for the server to say whose turn it is. */
const SORTING_MS = 1000;
/** So many stay up to date while the page is open. The request for news needs room for the games in other tabs. */
const FOLLOWED = 24;
/** After a week without a move, a game may well have been abandoned, and no rematch is to be expected. */
const IDLE_S = 7 * 24 * 60 * 60;
const ASKING = "Asking the server…";

/** @typedef {{seat: Seat, visited: number, isListed: boolean, state?: State, isMissing?: boolean}} Entry */

export class GameList {
  #redraw;
  /** @type {Entry[]} In an order that is fixed before any can be touched, so that no row moves under a finger. */
  #entries;
  #isSorted = false;
  #showsAll = false;
  #news = new News((versions) => {
    const isBehind = (/** @type {Entry} */ { seat, state }) =>
      (versions?.[seat.id] ?? 0) > (state?.version ?? Infinity);
    this.#entries.filter(isBehind).forEach((entry) => this.#load(entry));
  });

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    const seats = keptSeats();
    const ordered = [...seats.filter((it) => !it.isOver), ...seats.filter((it) => it.isOver)];
    const listed = seats.filter((it) => !it.isOver).length + FINISHED_LISTED;
    this.#entries = ordered
      .map(({ id, token, visited }, index) => ({ seat: new Seat(id, token), visited, isListed: index < listed }))
      .filter(({ visited, isListed }) => isListed || Date.now() - visited < 1000 * IDLE_S);
    const loaded = Promise.all(this.#entries.map((entry) => this.#load(entry)));
    Promise.race([loaded, new Promise((done) => setTimeout(done, SORTING_MS))]).then(() => this.#sort());
  }

  #sort() {
    this.#entries.sort((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)));
    this.#isSorted = true;
    this.#redraw();
  }

  draw() {
    if (this.#entries.length === 0) return null;
    const waiting = this.#entries.filter(isWaiting).length;
    showTurn(waiting > 0 ? `Your turn in ${waiting}` : "", waiting > 0);
    const all = this.#entries.filter((entry) => entry.isListed || isWaiting(entry));
    const shown = all.filter((entry, index) => this.#showsAll || index < SHOWN_AT_FIRST || isWaiting(entry));
    const showAll = () => ((this.#showsAll = true), this.#redraw());
    return h(
      "section",
      { class: "card games" },
      h("h2", { class: "tone-muted" }, "Your games"),
      shown.map((entry) => this.#row(entry)),
      shown.length < all.length && button({ label: `Show all ${all.length}`, action: showAll }),
    );
  }

  /** @param {Entry} entry */
  async #load(entry) {
    try {
      entry.state = await entry.seat.ask(() => {});
      keepSeat(entry.seat, isDone(entry.state), entry.visited);
      if (this.#entries.indexOf(entry) < FOLLOWED) this.#news.follow(entry.seat.id, entry.state.version, false);
    } catch {
      // The server may have it again, so only the player forgets a seat.
      entry.isMissing = true;
    }
    this.#redraw();
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { seat, state, isMissing } = entry;
    const forget = () => {
      forgetSeat(seat);
      this.#entries = this.#entries.filter((it) => it !== entry);
      this.#redraw();
    };
    const isIdle = isMissing || (state && Date.now() / 1000 - state.changed > IDLE_S);
    return h(
      "div",
      { key: seat.link, class: "buttons" },
      this.#isSorted ? link(entry) : h("a", { class: "button" }, h("span", { class: "tone-muted" }, ASKING)),
      this.#isSorted && isIdle && button({ label: "Forget", action: forget }),
    );
  }
}

/** @param {Entry} entry */
const isWaiting = ({ state }) => Boolean(state && needsYou(state));

/**
 * @param {Seat} seat
 * @param {State} state
 */
function standing(seat, state) {
  const { text, you, joined, result } = state;
  if (needsYou(state)) return keptMove(seat) ? "Open it to send your move" : (text.notice ?? text.status);
  return result || ofSide(joined, you === "x" ? "o" : "x") ? text.status : (text.notice ?? "Not joined yet");
}

/** @param {Entry} entry */
function link({ seat, state, isMissing }) {
  const props = { class: "button", href: seat.link };
  if (!state)
    return h("a", props, h("span", { class: "tone-muted" }, isMissing ? "The server lacks this game" : ASKING));
  const { text, you, changed } = state;
  const opponent = ofSide(text.players, you === "x" ? "o" : "x");
  const day = new Date(1000 * changed).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return h(
    "a",
    props,
    h("bdi", {}, opponent),
    h("span", { class: classes(needsYou(state) ? "tone-coach" : "tone-muted") }, standing(seat, state)),
    h("small", { class: "tone-muted" }, `${text.game} · ${day}`),
  );
}
