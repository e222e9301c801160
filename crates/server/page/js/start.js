// The front page, which starts a game.

import { Seat, createGame, explain } from "./api.js";
import { showLink } from "./dialogs.js";
import { button, element, find, setText } from "./dom.js";
import { draw } from "./drawing.js";
import { recall, remember } from "./memory.js";
import { listOpenings, openingOptions } from "./opening.js";

/** The pictures on the tiles that choose a game. */
const SAMPLES = [
  { id: "sample-marks", size: 3, stones: false, moves: "a3 b2 c1 c3 a1" },
  { id: "sample-stones", size: 5, stones: true, moves: "c3 d3 d4 b2 c4 b4 c2" },
  { id: "sample-other", size: 4, stones: false, moves: "b2 c2 c3 a1 d4 b3" },
];

const form = find("start-form", HTMLFormElement);

/** @param {string} name */
const field = (name) => String(new FormData(form).get(name) ?? "").trim();

export function openStart() {
  for (const { id, size, stones, moves } of SAMPLES) {
    const board = { width: size, height: size, stones, moves: moves.split(" ") };
    draw(find(id, SVGSVGElement), { ...board, labels: "none" }, false);
  }
  find("start-name", HTMLInputElement).value = recall("name") ?? "";
  listOpenings();
  form.onchange = showFields;
  form.onsubmit = (event) => {
    event.preventDefault();
    start();
  };
  // On coming back to the page, the browser fills the form in as it was left.
  addEventListener("pageshow", showFields);
  element("start").hidden = false;
}

function showFields() {
  const size = find("size", HTMLFieldSetElement);
  size.hidden = size.disabled = field("game") !== "other";
  element("rule").hidden = field("game") === "tictactoe";
  element("opening").hidden = !suitsOpening();
}

function suitsOpening() {
  const isFive = field("game") === "gomoku" || (field("game") === "other" && field("k") === "5");
  return isFive && field("rule") !== "renju";
}

/**
 * X's, then O's.
 * @template T
 * @param {T} yours
 * @param {T} theirs
 * @returns {Pair<T>}
 */
const bySide = (yours, theirs) => (field("side") === "x" ? [yours, theirs] : [theirs, yours]);

function options() {
  const game = field("game");
  return {
    game: game === "other" ? ["width", "height", "k"].map(field).join("x") : game,
    rule: game === "tictactoe" ? null : field("rule"),
    names: bySide(field("name") || null, null),
    levels: bySide(null, field("level") || null),
    clock: field("clock") || null,
    ...openingOptions(suitsOpening() ? field("opening") : ""),
  };
}

async function start() {
  button("start-button").disabled = true;
  try {
    const { id, seats } = await createGame(options());
    const [yours, theirs] = bySide(...seats);
    remember("name", field("name") || null);
    if (!remember(`invitation.${id}`, theirs.token) && theirs.token) {
      // The game's page will not know the friend's link, so this is the only chance to pass it on.
      await showLink(new Seat(id, theirs.token));
      await new Promise((done) => element("link-dialog").addEventListener("close", done, { once: true }));
    }
    location.assign(new Seat(id, yours.token ?? "").link);
  } catch (error) {
    setText(element("start-error"), explain(error));
  }
  button("start-button").disabled = false;
}
