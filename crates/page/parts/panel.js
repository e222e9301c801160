// What stands beside a board: the players, how the game stands, cards of text, and the moves.

import { neighbours, stepButtons } from "./controls.js";
import { classes, h } from "./dom.js";
import { pieceIcon } from "./pieces.js";

/**
 * @param {string} tag
 * @param {Span} span
 */
export const text = (tag, { text, tone }) => h(tag, { class: `tone-${tone}` }, text);

/**
 * @param {Span} title
 * @param {Item[]} body
 */
export const card = (title, body) => h("section", { class: "card" }, text("h2", title), body);

/**
 * @param {Span} status
 * @param {string} detail
 * @param {Item} [button] At its right.
 */
export const heading = (status, detail, button) =>
  h("div", { key: "heading", class: "heading" }, h("div", {}, text("h1", status), h("p", {}, detail)), button);

/** @param {Player[]} both */
export const players = (both) => h("div", { key: "players", class: "players" }, both.map(player));

/** @param {Player} player */
function player({ side, look, name, tally, clock, is_outlined, action }) {
  const props = {
    class: classes("player", look, side, is_outlined && "outlined"),
    onclick: action && (() => action()),
  };
  return h(
    action ? "button" : "div",
    props,
    pieceIcon(side, look),
    h("bdi", { class: "name" }, name),
    h("span", { class: "tally" }, tally),
    clock,
  );
}

/**
 * The list is one stop for the Tab key, and the arrows go along it.
 * @param {Moves} moves
 */
export function moveList(moves) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    neighbours(moves)[Number(["ArrowRight", "ArrowDown"].includes(event.key))]?.();
  };
  const row = (/** @type {Step[]} */ steps) =>
    h(
      "li",
      {},
      steps.map((it) => step(it, moves.look)),
    );
  const list = { style: { "--steps": moves.steps_per_row }, onkeydown, after: followCurrent };
  const title = h("div", { class: "title" }, h("h2", { class: "tone-muted" }, "Moves"), stepButtons(moves));
  return h("section", { key: "moves", class: "card moves" }, title, h("ol", list, moves.rows.map(row)));
}

/**
 * @param {Step} step
 * @param {Look} look
 */
function step({ number, side, text: words, badge, place, action }, look) {
  const isHere = place === "here";
  const props = {
    class: classes(place, !number && "unnumbered"),
    tabindex: isHere ? 0 : -1,
    "aria-current": isHere && "step",
  };
  return h(
    "button",
    { ...props, onclick: () => action() },
    number && h("span", { class: "number" }, `${number} `),
    side && pieceIcon(side, look),
    h("span", {}, words),
    badge && text("span", badge),
  );
}

/** @type {WeakMap<Element, Element>} */
const followed = new WeakMap();

/**
 * Only when the step changes, so that the player can scroll the list meanwhile.
 * @param {HTMLElement} list
 */
function followCurrent(list) {
  const current = list.querySelector("[aria-current]");
  if (!(current instanceof HTMLElement) || followed.get(list) === current) return;
  followed.set(list, current);
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
