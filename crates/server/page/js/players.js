// The players' cards, with their clocks.

import { SIDES, ofSide } from "./cells.js";
import { askName } from "./dialogs.js";
import { element, html, setText } from "./dom.js";
import { icon } from "./pieces.js";

const LOW_MS = 10000;
const TICK_MS = 100;

export class Players {
  /** @type {State["clocks"]} */
  #clocks = null;
  /** When the server read the clocks, by this browser's time. */
  #readAt = 0;
  #faces = { x: html("span", { role: "timer" }), o: html("span", { role: "timer" }) };
  #onName;

  /** @param {(name: string) => void} onName */
  constructor(onName) {
    this.#onName = onName;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {State} state */
  show(state) {
    this.#clocks = state.clocks;
    this.#readAt = performance.now();
    const sides = state.you === "o" ? [...SIDES].reverse() : SIDES;
    const hadFocus = element("players").contains(document.activeElement);
    element("players").replaceChildren(...sides.map((side) => this.#card(side, state)));
    if (hadFocus) element("players").querySelector("button")?.focus();
    this.#tick();
  }

  /**
   * @param {Side} side
   * @param {State} state
   */
  #card(side, state) {
    const isYours = side === state.you;
    const card = html(
      isYours ? "button" : "div",
      { class: `player ${side}` },
      icon(side, state.text.stones),
      html("span", { class: "unseen" }, `${ofSide(state.text.sides, side)}:`),
      html("bdi", { class: "name" }, ofSide(state.text.players, side)),
      html("span", { class: "tally" }, tally(side, state)),
      this.#faces[side],
    );
    card.classList.toggle("outlined", [side, "draw"].includes(state.to_move ?? state.result ?? ""));
    if (isYours) {
      card.title = "Change your name";
      card.onclick = () => askName(ofSide(state.names, side) ?? "", this.#onName);
    }
    return card;
  }

  /** Only the server calls a loss on time: these clocks just count down from its last word. */
  #tick() {
    if (!this.#clocks) return;
    for (const side of SIDES) {
      const isRunning = this.#clocks.running === side;
      const spent = isRunning ? performance.now() - this.#readAt : 0;
      const left = Math.max(0, ofSide(this.#clocks.left_ms, side) - spent);
      const seconds = Math.ceil(left / 1000);
      const face = this.#faces[side];
      setText(face, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
      face.className = `clock ${isRunning ? "running" : ""} ${left < LOW_MS ? "low" : ""}`;
    }
  }
}

/**
 * @param {Side} side
 * @param {State} state
 */
function tally(side, state) {
  if (side === state.you && !ofSide(state.names, side)) return state.clocks ? "Add name" : "Add your name";
  if (!ofSide(state.joined, side)) return state.clocks ? "Not here" : "Not here yet";
  return `${ofSide(state.wins, side)} won`;
}
