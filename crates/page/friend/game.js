// A game on the screen. The server's state is the only truth: the page sends wishes, and shows what comes back.

import { Board } from "../parts/board.js";
import { buttons } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { recall, remember } from "../parts/memory.js";
import { heading, moveList, players } from "../parts/panel.js";
import { speak } from "../parts/screen.js";
import { Seat, explain } from "./api.js";
import { Frame } from "./frame.js";
import { mustChoose, stageCard, taskOf } from "./opening.js";
import { boardOf, movesOf, ofSide, placeOf, playersOf, sideAt } from "./position.js";

const TICK_MS = 200;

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
      (isConnected) => game?.setConnected(isConnected),
    );
  } catch (error) {
    const words = [h("h1", {}, "This game cannot be opened"), h("p", { class: "tone-muted" }, explain(error))];
    const draw = () =>
      frame.show(
        h("main", { class: "message" }, words, h("a", { class: "button primary", href: "./" }, "Start a new game")),
      );
    const frame = new Frame(draw);
    game?.end();
    draw();
  }
}

class Game {
  #seat;
  #state;
  #heardAt = 0;
  #frame = new Frame(() => this.#draw());
  #board = new Board(() => this.#draw());
  #ticker = setInterval(() => this.#state.clocks?.running && this.#draw(), TICK_MS);
  #isConnected = true;
  #error = "";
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
    addEventListener("keydown", (event) => this.#press(event));
    if (state.you) this.#sitDown(state.you);
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    if (state.version < before.version) return;
    if (state.moves.join() !== before.moves.join() || state.result !== before.result) {
      [this.#lookingBack, this.#sent, this.#error] = [null, null, ""];
    }
    [this.#state, this.#heardAt] = [state, performance.now()];
    if (this.#invited && state.joined.every(Boolean)) {
      this.#invited = null;
      this.#frame.close();
    }
    this.#draw();
  }

  /** @param {boolean} isConnected */
  setConnected(isConnected) {
    this.#isConnected = isConnected;
    this.#draw();
  }

  end() {
    clearInterval(this.#ticker);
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
    this.#invited = new Seat(this.#seat.id, token);
    if (!ofSide(joined, side)) this.#frame.showLink(this.#invited);
  }

  get #step() {
    return this.#lookingBack ?? this.#state.moves.length;
  }

  #draw() {
    const [state, step] = [this.#state, this.#step];
    const { text, you, result } = state;
    const moves = movesOf(state, step, (wanted) => this.#goTo(wanted));
    const rename = () => you && this.#frame.askName(ofSide(state.names, you) ?? "", (name) => this.#rename(name));
    const tone = you === null || result === null || result === "draw" ? "strong" : result === you ? "good" : "bad";
    const detail = step === state.moves.length ? text.detail : `Move ${step} of ${state.moves.length}`;
    const trouble = this.#isConnected ? this.#error : "No connection. Trying again…";
    const last = state.moves[step - 1];
    const played = last && `${ofSide(text.sides, sideAt(step + 1))} played ${placeOf(last, state)}.`;
    speak([played, text.status, text.notice, taskOf(state), trouble].flatMap((it) => it || []));
    document.title = `${this.#proposal ? text.notice : text.status} · gridwise`;
    const main = h(
      "main",
      { class: "game" },
      players(playersOf(state, performance.now() - this.#heardAt, rename)),
      heading({ text: text.status, tone }, you === null ? `${detail} · You are watching` : detail),
      this.#board.draw(this.#position(), `${state.round}`, moves),
      h(
        "div",
        { key: "panel", class: "panel" },
        trouble && h("div", { key: "trouble", class: "notice" }, h("p", { class: "tone-bad" }, trouble)),
        text.notice && h("div", { key: "notice", class: "notice" }, h("p", {}, text.notice), buttons(this.#answers())),
        stageCard(state, (label, action) => this.#button(label, action)),
        buttons(this.#offers(), "offer"),
        moveList(moves),
      ),
      you && buttons(this.#actions(), "actions"),
    );
    this.#frame.show(main, () => this.#frame.showLink(new Seat(this.#seat.id, "")));
  }

  #position() {
    const [state, step] = [this.#state, this.#step];
    if (this.#sent) return boardOf({ ...state, moves: [...state.moves, this.#sent], forbidden: [] }, step + 1, null);
    const canPlay =
      state.you !== null && state.to_move === state.you && !mustChoose(state) && this.#lookingBack === null;
    return boardOf(state, step, canPlay ? (cell) => this.#play(cell) : null);
  }

  /** The one that waits for this player's answer. */
  get #proposal() {
    return this.#state.offers.find(({ of }) => this.#state.can.includes(`accept_${of}`))?.of;
  }

  #answers() {
    const of = this.#proposal;
    return of
      ? [{ ...this.#button("Accept", `accept_${of}`), is_primary: true }, this.#button("Decline", `decline_${of}`)]
      : [];
  }

  #offers() {
    const { result, you } = this.#state;
    const invited = this.#invited;
    const save = () => location.assign(`api/games${this.#seat.path}/sgf`);
    return [
      invited && { label: "Invite your friend", is_primary: true, action: () => this.#frame.showLink(invited) },
      this.#lookingBack !== null &&
        !result && { label: "Back to game", is_primary: true, action: () => this.#goTo(Infinity) },
      result && you && !this.#proposal && { ...this.#button("Play again", "offer_rematch"), is_primary: true },
      result && { label: "Save as SGF", action: save },
    ].flatMap((it) => it || []);
  }

  #actions() {
    const resign = this.#button("Yes, resign", "resign");
    const action = resign.action && (() => this.#frame.confirm("Resign this game?", "Your opponent wins.", resign));
    return [
      this.#button("Take back", "offer_takeback"),
      this.#button("Offer draw", "offer_draw"),
      { ...resign, label: "Resign", action },
    ];
  }

  /**
   * @param {string} label
   * @param {string} action
   * @returns {Button}
   */
  #button(label, action) {
    const { can, version } = this.#state;
    const is_enabled = can.includes(action);
    return { label, is_enabled, action: is_enabled ? () => this.#send("actions", { action, version }) : null };
  }

  /** @param {number} step */
  #goTo(step) {
    if (this.#sent) return;
    this.#lookingBack = step < this.#state.moves.length ? Math.max(0, step) : null;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, ctrlKey, metaKey }) {
    if (this.#frame.hasDialog) return;
    if (key === "[") this.#goTo(this.#step - 1);
    else if (key === "]") this.#goTo(this.#step + 1);
    else if (!altKey && !ctrlKey && !metaKey)
      this.#position()
        .rows.flat()
        .find((it) => `${it.number}` === key)
        ?.action?.();
  }

  /** @param {string} cell */
  async #play(cell) {
    this.#sent = cell;
    await this.#send("moves", { move: cell, step: this.#state.moves.length });
    if (this.#sent === cell) this.#sent = null;
    this.#draw();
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
    this.#error = "";
    this.#draw();
    try {
      this.update(await this.#seat.send(route, body));
    } catch (error) {
      this.#error = explain(error);
      this.#draw();
    }
  }
}
