// A game on the screen.

import { Board } from "../parts/board.js";
import { buttons } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { moveList, players } from "../parts/panel.js";
import { speak } from "../parts/screen.js";
import { Frame, needsYou, program, proposalTo, showTurn } from "./frame.js";
import { Heading } from "./heading.js";
import { invitationOf } from "./kept.js";
import { showMenu } from "./menu.js";
import { choicesOf, taskOf } from "./opening.js";
import { boardOf, movesOf, ofSide, placeOf, playersOf, sideAt } from "./position.js";
import { Table } from "./table.js";

const TICK_MS = 200;
/** The buttons rest so long after one is pressed, for a double click, and after an offer comes, so that it is read. */
const REST_MS = 700;

export class Game {
  #table;
  #frame = new Frame(() => this.#draw());
  #board = new Board(() => this.#draw());
  #heading = new Heading();
  /** The state that was drawn last. */
  #shown;
  /** @type {number | null} An earlier step that is on the board, or null for the latest. */
  #lookingBack = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #resting;

  /**
   * @param {import("./api.js").Seat} seat
   * @param {State} state
   */
  constructor(seat, state) {
    this.#shown = state;
    this.#table = new Table(seat, state, () => this.#follow());
    this.#table.sitDown();
    addEventListener("keydown", (event) => this.#press(event));
    setInterval(() => this.#table.state.clocks?.running && !document.hidden && this.#draw(), TICK_MS);
    if (state.you && !ofSide(state.joined, state.you)) this.#invite()?.action?.();
  }

  #follow() {
    const [before, state] = [this.#shown, this.#table.state];
    this.#shown = state;
    if (state.moves.join() !== before.moves.join() || state.result !== before.result) this.#lookingBack = null;
    if (proposalTo(state) && proposalTo(state) !== proposalTo(before)) this.#rest();
    if (state.joined.every(Boolean) && !before.joined.every(Boolean)) this.#frame.closeInvitation();
    this.#draw();
  }

  #rest() {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => ((this.#resting = undefined), this.#draw()), REST_MS);
  }

  get #step() {
    return this.#lookingBack ?? this.#shown.moves.length;
  }

  #draw() {
    const [state, step, table] = [this.#shown, this.#step, this.#table];
    const { text, you, result } = state;
    const moves = movesOf(state, step, (wanted) => this.#goTo(wanted));
    const rename = () => you && this.#frame.askName(ofSide(state.names, you) ?? "", (name) => table.rename(name));
    const tone = you === null || result === null || result === "draw" ? "strong" : result === you ? "good" : "bad";
    const [detail, last] = [this.#detail(), state.moves[step - 1]];
    const played = last && `${ofSide(text.sides, sideAt(step + 1))} played ${placeOf(last, state)}.`;
    speak([played, text.status, detail.tone !== "muted" && detail.text].flatMap((it) => it || []));
    showTurn((proposalTo(state) && text.notice) || text.status, needsYou(state));
    const main = h(
      "main",
      { class: "game" },
      players(playersOf(state, performance.now() - table.heardAt, rename)),
      this.#heading.draw({ text: text.status, tone }, detail, this.#offers()),
      this.#board.draw(this.#position(), `${state.round}`, moves),
      h("div", { key: "panel", class: "panel" }, moveList(moves)),
      you && buttons(this.#actions(), "actions"),
    );
    this.#frame.show(main, { label: "Menu", action: () => showMenu(this.#frame, table) });
  }

  /** @returns {Span} */
  #detail() {
    const [state, { isConnected, error, waiting }] = [this.#shown, this.#table];
    const move = waiting && placeOf(waiting.move, state);
    const trouble = isConnected
      ? error
      : `No connection. ${move ? `Your move, ${move}, is waiting.` : "Trying again…"}`;
    if (trouble) return { text: trouble, tone: "bad" };
    const task = taskOf(state);
    const news = state.text.notice ?? (task && choicesOf(state).length === 0 && `${state.text.detail}. ${task}`);
    if (news && (proposalTo(state) || this.#lookingBack === null)) return { text: news, tone: "plain" };
    const usual = this.#lookingBack === null ? state.text.detail : `Move ${this.#step} of ${state.moves.length}`;
    return { text: move ? `Sending ${move}…` : state.you ? usual : `${usual} · You are watching`, tone: "muted" };
  }

  #position() {
    const [state, { waiting }] = [this.#shown, this.#table];
    const isYours = state.you !== null && state.to_move === state.you && choicesOf(state).length === 0;
    const canPlay = isYours && !waiting && this.#lookingBack === null;
    return boardOf(state, this.#step, canPlay ? (cell) => this.#table.play(cell) : null, waiting?.move);
  }

  /** @returns {Button[]} The most pressing. */
  #offers() {
    const state = this.#shown;
    const [of, choices, round] = [proposalTo(state), choicesOf(state), state.rounds.at(-1)];
    const first = (/** @type {Button} */ button) => ({ ...button, is_primary: true });
    if (of) return [first(this.#button("Accept", `accept_${of}`)), this.#button("Decline", `decline_${of}`)];
    if (choices.length > 0) return [first({ label: "Choose", action: () => this.#choose() })];
    if (state.result) {
      const again = state.you && first(this.#button("Play again", "offer_rematch"));
      const review = program &&
        round && { label: "Review", action: () => location.assign(`${program}#${round.review}`) };
      return [again, review].flatMap((it) => it || []);
    }
    if (this.#lookingBack !== null) return [first({ label: "Back to game", action: () => this.#goTo(Infinity) })];
    return [this.#invite()].flatMap((it) => (it ? first(it) : []));
  }

  /** @returns {Button | null} Until the friend has come. */
  #invite() {
    const [{ you, joined }, invited] = [this.#shown, invitationOf(this.#table.seat)];
    const isAwaited = invited && you && !ofSide(joined, you === "x" ? "o" : "x");
    return isAwaited ? { label: "Invite", action: () => this.#frame.showLink(invited) } : null;
  }

  #choose() {
    const choices = choicesOf(this.#shown);
    const meanings = choices.flatMap(({ label, meaning }) => (meaning ? `${label}: ${meaning}` : []));
    const answers = choices.map(({ label, action }) => this.#button(label, action, true));
    this.#frame.ask(
      "Your choice",
      [taskOf(this.#shown) ?? "", ...meanings],
      [...answers, { label: "Look again", action: null }],
    );
  }

  #actions() {
    const resign = this.#button("Resign", "resign");
    const answers = [
      { label: "Play on", action: null },
      { ...resign, label: "Yes, resign", is_primary: true },
    ];
    const action = resign.action && (() => this.#frame.ask("Resign this game?", ["Your opponent wins."], answers));
    return [
      this.#button("Take back", "offer_takeback"),
      this.#button("Offer draw", "offer_draw"),
      { ...resign, action },
    ];
  }

  /**
   * @param {string} label
   * @param {string} name
   * @returns {Button}
   */
  #button(label, name, isRestless = false) {
    const { can, version } = this.#shown;
    const is_enabled = can.includes(name) && !this.#table.waiting && (isRestless || !this.#resting);
    const action = () => (this.#rest(), this.#table.act(name, version));
    return { label, is_enabled, action: is_enabled ? action : null };
  }

  /** @param {number} step */
  #goTo(step) {
    this.#lookingBack = step < this.#shown.moves.length ? Math.max(0, step) : null;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, altKey, ctrlKey, metaKey }) {
    if (this.#frame.hasDialog || altKey || ctrlKey || metaKey) return;
    if (key === "[") this.#goTo(this.#step - 1);
    else if (key === "]") this.#goTo(this.#step + 1);
    else
      this.#position()
        .rows.flat()
        .find((spot) => `${spot.number}` === key)
        ?.action?.();
  }
}
