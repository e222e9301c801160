// The address says what to show: the front page or, with `?game=ID#TOKEN`, a game.

import { buttons } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { Seat, explain, isGone } from "./api.js";
import { Frame } from "./frame.js";
import { Game } from "./game.js";
import { forgetSeat, hostOf } from "./kept.js";
import { FrontPage } from "./start.js";

/**
 * @param {string} title
 * @param {string} words
 * @param {Button[]} ways
 */
function say(title, words, ...ways) {
  const draw = () => frame.show(h("main", { class: "message" }, h("h1", {}, title), h("p", {}, words), buttons(ways)));
  const frame = new Frame(draw);
  draw();
}

/** @param {Seat} seat */
async function open(seat) {
  try {
    new Game(seat, await seat.ask(() => say("No connection", "The server does not answer. Trying again…")));
  } catch (error) {
    if (isGone(error)) forgetSeat(seat);
    const front = { label: "Start a new game", is_primary: true, action: () => location.assign("./") };
    say("This game cannot be opened", explain(error), front);
  }
}

/**
 * @param {Seat} invited
 * @param {Seat} own
 */
function askWhichSeat(invited, own) {
  const back = { label: "Go to my seat", is_primary: true, action: () => location.replace(own.link) };
  const words = "This is the link for your friend. Send it to them, and play from your own seat.";
  say("Your own invitation", words, back, { label: "Play my friend's seat here", action: () => open(invited) });
}

// Another seat's link differs only after the #, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

const id = new URLSearchParams(location.search).get("game");
const seat = id && new Seat(id, location.hash.slice(1));
const host = seat && hostOf(seat);
if (host) askWhichSeat(seat, host);
else if (seat) open(seat);
else new FrontPage().draw();
