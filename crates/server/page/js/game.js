// A game on the screen. The server's state is the only truth: the page sends wishes, and shows what comes back.

import { Seat, explain } from "./api.js";
import { Board } from "./board.js";
import { ofSide } from "./cells.js";
import { closeDialogs, showLink } from "./dialogs.js";
import { button, element, find, setText } from "./dom.js";
import { recall, remember } from "./memory.js";
import { showMoves } from "./moves.js";
import { mustChoose } from "./opening.js";
import { showActions, showHeading } from "./panel.js";
import { showPlayers } from "./players.js";

/** @param {Seat} seat */
export async function openGame(seat) {
  /** @type {Game | undefined} */
  let game;
  // A phone that slept has lost its connection without knowing it.
  for (const event of ["online", "offline", "visibilitychange"]) {
    addEventListener(event, () => seat.refresh());
  }
  try {
    await seat.follow(
      (state) => (game ??= new Game(seat, state)).update(state),
      (isConnected) => (element("offline").hidden = isConnected),
    );
  } catch (error) {
    setText(element("failure-cause"), explain(error));
    element("failure").hidden = false;
    element("game").hidden = true;
    element("offline").hidden = true;
  }
}

class Game {
  #seat;
  #state;
  #board;
  /** @type {number | null} An earlier step that is on the board, or null for the latest. */
  #lookingBack = null;
  /** @type {string | null} A move that is on its way to the server. */
  #sent = null;
  /** @type {Seat | null} The other seat, if this browser started the game and the friend has yet to come. */
  #invited = null;

  /**
   * @param {Seat} seat
   * @param {State} state
   */
  constructor(seat, state) {
    this.#seat = seat;
    this.#state = state;
    element("game").className = state.text.stones ? "stones" : "marks";
    element("game").hidden = false;
    this.#board = new Board(state, (cell) => this.#play(cell));
    find("sgf", HTMLAnchorElement).href = `api/games${seat.path}/sgf`;
    button("latest").onclick = () => this.#goTo(Infinity);
    button("share").hidden = false;
    button("share").onclick = () => showLink(new Seat(seat.id, ""));
    addEventListener("keydown", (event) => this.#press(event));
    if (state.you) this.#sitDown(state.you);
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    if (state.version < before.version) return;
    if (state.moves.join() !== before.moves.join() || state.result !== before.result) {
      this.#lookingBack = null;
      this.#sent = null;
      setText(element("error"), "");
    }
    if (this.#invited && state.joined.every(Boolean)) {
      this.#invited = null;
      closeDialogs();
    }
    this.#state = state;
    showPlayers(state, (name) => this.#rename(name));
    this.#show();
  }

  /** @param {Side} side */
  #sitDown(side) {
    const { names, joined } = this.#state;
    const name = ofSide(names, side) ?? recall("name") ?? undefined;
    if (!ofSide(joined, side)) this.#send("actions", { action: "join", name });

    const key = `invitation.${this.#seat.id}`;
    const token = recall(key);
    if (!token || token === this.#seat.token) return;
    if (ofSide(joined, side === "x" ? "o" : "x")) return void remember(key, null);
    const invited = (this.#invited = new Seat(this.#seat.id, token));
    button("invite").onclick = () => showLink(invited);
    if (!ofSide(joined, side)) showLink(invited);
  }

  get #step() {
    return this.#lookingBack ?? this.#state.moves.length;
  }

  #show() {
    const state = this.#state;
    const step = this.#step;
    if (this.#sent) {
      this.#board.show({ ...state, moves: [...state.moves, this.#sent], forbidden: [] }, step + 1, false);
    } else {
      const isYourTurn = state.you !== null && state.to_move === state.you;
      this.#board.show(state, step, isYourTurn && !mustChoose(state) && this.#lookingBack === null);
    }
    showHeading(state, step);
    showActions(state, (action) => this.#send("actions", { action, version: state.version }));
    button("latest").hidden = this.#lookingBack === null || state.result !== null;
    button("invite").hidden = this.#invited === null;
    showMoves(state, step, (wanted) => this.#goTo(wanted));
  }

  /** @param {number} step */
  #goTo(step) {
    if (this.#sent) return;
    this.#lookingBack = step < this.#state.moves.length ? Math.max(0, step) : null;
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, ctrlKey, metaKey }) {
    if (document.querySelector("dialog[open]")) return;
    if (key === "[") this.#goTo(this.#step - 1);
    else if (key === "]") this.#goTo(this.#step + 1);
    else if (!altKey && !ctrlKey && !metaKey) this.#board.press(key);
  }

  /** @param {string} cell */
  async #play(cell) {
    this.#sent = cell;
    this.#show();
    await this.#send("moves", { move: cell, step: this.#state.moves.length });
    if (this.#sent === cell) this.#sent = null;
    this.#show();
  }

  /** @param {string} name */
  #rename(name) {
    remember("name", name.trim() || null);
    this.#send("actions", { action: "join", name });
  }

  /**
   * @param {"moves" | "actions"} route
   * @param {object} body
   */
  async #send(route, body) {
    setText(element("error"), "");
    try {
      this.update(await this.#seat.send(route, body));
    } catch (error) {
      setText(element("error"), explain(error));
    }
  }
}
