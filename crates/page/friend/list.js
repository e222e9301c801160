// This browser's games on the front page, with whose turn it is.

import { classes, h } from "../parts/dom.js";
import { Seat, isGone } from "./api.js";
import { needsYou, showTurn } from "./frame.js";
import { forgetSeat, keptSeats } from "./kept.js";
import { News } from "./news.js";
import { ofSide } from "./position.js";

const FINISHED_LISTED = 5;

/** @typedef {{seat: Seat, state?: State}} Entry */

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
    this.#entries = listed.map(({ id, token }) => ({ seat: new Seat(id, token) }));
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
      this.#entries.map(row),
    );
  }

  /** @param {Entry} entry */
  async #load(entry) {
    try {
      entry.state = await entry.seat.ask(() => {});
      this.#news.follow(entry.seat.id, { ...entry.state, clocks: null });
    } catch (error) {
      if (isGone(error)) forgetSeat(entry.seat);
      this.#entries = this.#entries.filter((it) => it !== entry);
    }
    this.#redraw();
  }
}

/** @param {Entry} entry */
function row({ seat, state }) {
  const props = { key: seat.link, class: "button", href: seat.link };
  if (!state) return h("a", props, h("span", { class: "tone-muted" }, "Asking the server…"));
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
