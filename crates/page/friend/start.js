// The front page, with this browser's games and the form that starts another.

import { field } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { drawing } from "../parts/drawing.js";
import { recall, remember } from "../parts/memory.js";
import { Seat, createGame, explain } from "./api.js";
import { Frame, options, program } from "./frame.js";
import { keepInvitation, keepSeat } from "./kept.js";
import { GameList } from "./list.js";
import { meaningOf, openingsFor } from "./opening.js";
import { plainBoard } from "./position.js";

const GAMES = { tictactoe: "Tic-tac-toe", gomoku: "Gomoku", other: "Other board" };
const RULES = { freestyle: "Freestyle", exact: "Exact", renju: "Renju" };
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", master: "Master" };
const STRENGTHS = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [index + 1, String(index + 1)]));

/** @type {Record<string, string>} */
const RULE_MEANINGS = {
  freestyle: "A longer line wins too.",
  exact: "A longer line does not win.",
  renju: "Black has forbidden moves.",
};
const TOURNAMENT = "Forbidden points are hidden, and Black loses by playing one.";

/** @type {Record<string, PieceBoard>} The pictures on the tiles that choose a game. */
const SAMPLES = {
  tictactoe: plainBoard("3x3", "marks", ["a3", "b2", "c1", "c3", "a1"]),
  gomoku: plainBoard("5x5", "stones", ["c3", "d3", "d4", "b2", "c4", "b4", "c2"]),
  other: plainBoard("4x4", "marks", ["b2", "c2", "c3", "a1", "d4", "b3"]),
};

export class FrontPage {
  #frame = new Frame(() => this.draw());
  #games = new GameList(() => this.draw());
  #error = "";
  #isStarting = false;
  #form = {
    game: "tictactoe",
    width: "6",
    height: "6",
    k: "4",
    rule: "freestyle",
    opening: "",
    forbidden: "marked",
    against: "friend",
    level: "medium",
    strength: "4",
    side: "x",
    clock: "",
    name: recall("name") ?? "",
  };

  constructor() {
    // Back may bring the page again as it was left, with its button at rest and its games out of date.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  draw() {
    const alone = program && h("a", { class: "button", href: program }, "Or learn, train and play Wordie");
    const isClosed = Boolean(document.documentElement.dataset.invitations);
    const [title, words] = isClosed
      ? ["Play a friend", "This server has only its owner's games. Open the link that they sent you."]
      : ["Play a friend, or the computer", "Start a game and send your friend the link. There is nothing to install."];
    const intro = [h("h1", {}, title), h("p", { class: "tone-muted" }, words)];
    this.#frame.show(h("main", { class: "front" }, this.#games.draw(), intro, !isClosed && this.#fields(), alone));
  }

  #fields() {
    return h(
      "form",
      { onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), this.#start()) },
      this.#boardFields(),
      this.#playerFields(),
      h("p", { key: "error", class: "tone-bad", role: "alert" }, this.#error),
      h("button", { key: "start", class: "primary", "aria-disabled": this.#isStarting && "true" }, "Start game"),
    );
  }

  #boardFields() {
    const [{ game, rule, forbidden }, openings, opening] = [this.#form, this.#openings(), this.#opening()];
    const isRenju = game !== "tictactoe" && rule === "renju";
    const picture = (/** @type {string} */ game) => SAMPLES[game] && drawing(SAMPLES[game]);
    const size = [this.#text("Columns", "width"), this.#text("Rows", "height"), this.#text("In a row", "k")];
    return [
      options("Game", GAMES, game, this.#setter("game"), picture),
      game === "other" && h("div", { class: "size" }, size),
      game !== "tictactoe" && this.#choice("Rule", "rule", RULES),
      game !== "tictactoe" && h("p", { class: "tone-muted" }, RULE_MEANINGS[rule]),
      isRenju && this.#choice("Forbidden", "forbidden", { marked: "Points marked", hidden: "Tournament" }),
      isRenju && forbidden === "hidden" && h("p", { class: "tone-muted" }, TOURNAMENT),
      Object.keys(openings).length > 0 &&
        options("Start from", { "": "Empty board", ...openings }, opening, this.#setter("opening")),
      opening && h("p", { class: "tone-muted" }, meaningOf(opening)),
    ];
  }

  #playerFields() {
    const { game, against } = this.#form;
    const strength =
      game === "tictactoe" ? this.#choice("Level", "level", LEVELS) : this.#choice("Strength", "strength", STRENGTHS);
    const [first, second] = this.#form.game === "gomoku" ? ["Black", "White"] : ["X", "O"];
    return [
      this.#choice("Against", "against", { friend: "A friend", computer: "The computer" }),
      against === "computer" && strength,
      this.#choice("You play", "side", { x: `${first}, first`, o: `${second}, second` }),
      this.#text("Clock", "clock", "none, or minutes+seconds: 5+3"),
      this.#text("Your name", "name", "optional"),
    ];
  }

  /** @param {string} key */
  #setter(key) {
    return (value = "") => {
      Object.assign(this.#form, { [key]: value });
      this.draw();
    };
  }

  /**
   * @param {string} label
   * @param {string} key
   * @param {Record<string, string>} all
   */
  #choice(label, key, all) {
    return options(label, all, Reflect.get(this.#form, key), this.#setter(key));
  }

  /**
   * @param {string} label
   * @param {string} key
   */
  #text(label, key, placeholder = "") {
    return field({ label, text: Reflect.get(this.#form, key), placeholder, action: this.#setter(key) });
  }

  #openings() {
    const { game, width, height, k, rule } = this.#form;
    const other = [width, height, k].map((it) => it.trim()).join("x");
    return openingsFor(game === "other" ? other : game === "gomoku" ? "15x15x5" : "", rule);
  }

  /** The one that is chosen, while it suits the game. */
  #opening() {
    return this.#form.opening in this.#openings() ? this.#form.opening : "";
  }

  /**
   * X's, then O's.
   * @template T
   * @param {T} yours
   * @param {T} theirs
   * @returns {Pair<T>}
   */
  #bySide(yours, theirs) {
    return this.#form.side === "x" ? [yours, theirs] : [theirs, yours];
  }

  #request() {
    const { game, width, height, k, rule, forbidden, against, level, strength, clock, name } = this.#form;
    const computer = game === "tictactoe" ? level : strength;
    return {
      game: game === "other" ? [width, height, k].join("x") : game,
      rule: game === "tictactoe" ? null : rule,
      names: this.#bySide(name.trim() || null, null),
      levels: this.#bySide(null, against === "computer" ? computer : null),
      clock: clock.trim() || null,
      opening: this.#opening() || null,
      tournament: game !== "tictactoe" && rule === "renju" && forbidden === "hidden",
    };
  }

  async #start() {
    if (this.#isStarting) return;
    [this.#isStarting, this.#error] = [true, ""];
    this.draw();
    try {
      const { id, seats } = await createGame(this.#request());
      const [yours, theirs] = this.#bySide(...seats);
      const [own, invited] = [new Seat(id, yours.token ?? ""), new Seat(id, theirs.token ?? "")];
      const sitDown = () => location.assign(own.link);
      keepSeat(own, false);
      remember("name", this.#form.name.trim() || null);
      // Where the game's page will not know the friend's link, this is the only chance to pass it on.
      if (!theirs.token || keepInvitation(invited)) return sitDown();
      await this.#frame.showLink(invited, sitDown);
    } catch (error) {
      this.#error = explain(error);
    }
    this.#isStarting = false;
    this.draw();
  }
}
