// This browser's games on the front page, with whose turn it is.

import { button } from "../parts/controls.js";
import { classes, h } from "../parts/dom.js";
import { Seat } from "./api.js";
import { needsYou, showTurn } from "./frame.js";
import { forgetSeat, keepSeat, keptSeats } from "./kept.js";
import { News } from "./news.js";
import { isDone, ofSide } from "./position.js";

const FINISHED_LISTED = 5;
/** So many stay up to date while the page is open. The request for news needs room for the games in other tabs. */
const FOLLOWED = 24;
/** After a week without a move, a game may well have been abandoned. */
const IDLE_S = 7 * 24 * 60 * 60;

/** @typedef {{seat: Seat, visited: number, state?: State, isMissing?: boolean}} Entry */

export class GameList {
  #redraw;
  /** @type {Entry[]} In an order that is fixed at the start, so that no row moves under a finger. */
  #entries;
  #news = new News((versions) => {
    const isBehind = (/** @type {Entry} */ { seat, state }) =>
      (versions?.[seat.id] ?? 0) > (state?.version ?? Infinity);
    this.#entries.filter(isBehind).forEach((entry) => this.#load(entry));
  });

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    const seats = keptSeats();
    const listed = [...seats.filter((it) => !it.isOver), ...seats.filter((it) => it.isOver).slice(0, FINISHED_LISTED)];
    this.#entries = listed.map(({ id, token, visited }) => ({ seat: new Seat(id, token), visited }));
    this.#entries.forEach((entry) => this.#load(entry));
  }

  draw() {
    if (this.#entries.length === 0) return null;
    const waiting = this.#entries.filter(({ state }) => state && needsYou(state)).length;
    showTurn(waiting > 0 ? `Your turn in ${waiting}` : "", waiting > 0);
    return h(
      "section",
      { class: "card games" },
      h("h2", { class: "tone-muted" }, "Your games"),
      this.#entries.map((entry) => this.#row(entry)),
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
      link(entry),
      isIdle && button({ label: "Forget", action: forget }),
    );
  }
}

/** @param {Entry} entry */
function link({ seat, state, isMissing }) {
  const props = { class: "button", href: seat.link };
  if (!state)
    return h(
      "a",
      props,
      h("span", { class: "tone-muted" }, isMissing ? "The server lacks this game" : "Asking the server…"),
    );
  const { text, you, changed } = state;
  const opponent = ofSide(text.players, you === "x" ? "o" : "x");
  const day = new Date(1000 * changed).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return h(
    "a",
    props,
    h("bdi", {}, opponent),
    h(
      "span",
      { class: classes(needsYou(state) ? "tone-coach" : "tone-muted") },
      (needsYou(state) && text.notice) || text.status,
    ),
    h("small", { class: "tone-muted" }, `${text.game} · ${day}`),
  );
}
