// The players' cards, with their clocks.

import { SIDES, ofSide } from "./cells.js";
import { askName } from "./dialogs.js";
import { element, html, setText } from "./dom.js";
import { icon } from "./pieces.js";

const LOW_MS = 10000;
const TICK_MS = 100;

const faces = { x: html("span", { role: "timer" }), o: html("span", { role: "timer" }) };
/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;

/**
 * @param {State} state
 * @param {(name: string) => void} onName
 */
export function showPlayers(state, onName) {
  const players = element("players");
  const sides = state.you === "o" ? [...SIDES].reverse() : SIDES;
  const hadFocus = players.contains(document.activeElement);
  players.replaceChildren(...sides.map((side) => card(side, state, onName)));
  if (hadFocus) players.querySelector("button")?.focus();
  if (state.clocks) countDown(state.clocks);
}

/**
 * @param {Side} side
 * @param {State} state
 * @param {(name: string) => void} onName
 */
function card(side, state, onName) {
  const isYours = side === state.you;
  const name = ofSide(state.names, side);
  let tally = `${ofSide(state.wins, side)} won`;
  if (isYours && !name) tally = state.clocks ? "Add name" : "Add your name";
  else if (!ofSide(state.joined, side)) tally = state.clocks ? "Not here" : "Not here yet";
  const made = html(
    isYours ? "button" : "div",
    { class: `player ${side}` },
    icon(side, state.text.stones),
    html("span", { class: "unseen" }, `${ofSide(state.text.sides, side)}:`),
    html("bdi", { class: "name" }, ofSide(state.text.players, side)),
    html("span", { class: "tally" }, tally),
    faces[side],
  );
  made.classList.toggle("outlined", [side, "draw"].includes(state.to_move ?? state.result ?? ""));
  if (isYours) {
    made.title = "Change your name";
    made.onclick = () => askName(name ?? "", onName);
  }
  return made;
}

/**
 * Only the server calls a loss on time: these clocks just count down from its last word.
 * @param {NonNullable<State["clocks"]>} clocks
 */
function countDown({ left_ms, running }) {
  const readAt = performance.now();
  const tick = () => {
    for (const side of SIDES) {
      const spent = side === running ? performance.now() - readAt : 0;
      const left = Math.max(0, ofSide(left_ms, side) - spent);
      const seconds = Math.ceil(left / 1000);
      setText(faces[side], `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
      faces[side].className = `clock ${side === running ? "running" : ""} ${left < LOW_MS ? "low" : ""}`;
    }
  };
  clearInterval(ticker);
  ticker = setInterval(tick, TICK_MS);
  tick();
}
