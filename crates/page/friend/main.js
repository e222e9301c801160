// The address says what to show: the front page or, with `?game=ID#TOKEN`, a game.

import { buttons } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { recall } from "../parts/memory.js";
import { Seat, explain } from "./api.js";
import { Frame } from "./frame.js";
import { Game } from "./game.js";
import { hostOf, isKept } from "./kept.js";
import { ofSide } from "./position.js";
import { FrontPage } from "./start.js";

const OWN = "Your own invitation";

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

/**
 * As when the host has invited from the window, and opens the link in a browser.
 * @param {Seat} seat
 * @param {State} state
 */
function seemsOwnInvitation(seat, { you, names, joined }) {
  const host = you && ofSide(names, you === "x" ? "o" : "x");
  return you && !ofSide(joined, you) && !isKept(seat) && host && host === recall("name");
}

/** @param {Seat} seat */
async function open(seat, isSure = false) {
  try {
    const state = await seat.ask(() => say("No connection", "The server does not answer. Trying again…"));
    const play = { label: "Play this seat", action: () => void new Game(seat, state) };
    if (!isSure && seemsOwnInvitation(seat, state))
      say(OWN, "The other player has your name, so this may be the link that you were to send them.", play);
    else play.action();
  } catch (error) {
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
  say(OWN, words, back, { label: "Play my friend's seat here", action: () => open(invited, true) });
}

// Another seat's link differs only after the #, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

const id = new URLSearchParams(location.search).get("game");
const seat = id && new Seat(id, location.hash.slice(1));
const host = seat && hostOf(seat);
if (host) askWhichSeat(seat, host);
else if (seat) open(seat);
else new FrontPage().draw();
