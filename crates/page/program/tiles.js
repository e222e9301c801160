// A board of letters, and its keyboard.

import { classes, h } from "../parts/dom.js";

/**
 * @param {TileBoard} board
 * @param {string} game Changes with the game.
 * @param {boolean} isOver The keyboard then gives its room to the result.
 */
export function tileBoard(board, game, isOver) {
  const coach = board.coach && {
    ...board,
    rows: board.coach,
    active_row: null,
    pointer: null,
    refusal: null,
    faults: [],
  };
  const grids = coach ? [tiles(board, "Your game"), tiles(coach, "The coach's game")] : [tiles(board)];
  // In this role a screen reader passes the letters on, and does not take them for its own commands.
  const props = {
    key: game,
    class: "guesses",
    role: "application",
    "aria-label": "Guesses: type a word, then Enter",
    tabindex: 0,
  };
  const hasKeys = !coach && !(isOver && board.active_row === null);
  return [h("div", { key: "board", class: "board" }, h("div", props, grids)), hasKeys && keyboard(board)];
}

/**
 * @param {TileBoard} board
 * @param {string} [title]
 */
function tiles(board, title) {
  const style = { "--rows": board.rows.length, "--letters": board.rows[0]?.length };
  const row = (/** @type {Tile[]} */ all, /** @type {number} */ index) => {
    const refusal = index === board.active_row && board.refusal;
    // Another name at each refusal has the row shake again.
    const name = classes("row", index === board.active_row && "active", refusal && `refused-${board.refusals % 2}`);
    const after =
      index === board.active_row && ((/** @type {Element} */ it) => it.scrollIntoView({ block: "nearest" }));
    return h(
      "div",
      { class: name, after },
      all.map((it, place) => tile(it, place, board)),
      refusal && h("p", { class: "refusal" }, refusal),
    );
  };
  const grid = h("div", { class: "rows", style, dir: board.is_right_to_left ? "rtl" : "ltr" }, board.rows.map(row));
  return h("div", { class: "side" }, title && h("h2", {}, title), h("div", { class: "room" }, grid));
}

/**
 * @param {Tile} tile
 * @param {number} place
 * @param {TileBoard} board
 */
function tile({ cell, name, letter, mark, action }, place, board) {
  const props = {
    class: classes(
      "letter",
      mark && `mark-${mark}`,
      cell === board.pointer && "pointed",
      board.faults.includes(cell) && "faulty",
    ),
    style: { "--place": place },
    tabindex: -1,
    "aria-label": name,
    onclick: () => action?.(),
    onmousedown: keepFocus,
  };
  return h("button", props, letter);
}

/** @param {TileBoard} board */
function keyboard(board) {
  const key = (/** @type {TileBoard["keyboard"][0][0]} */ { label, name, mark, action }) => {
    const props = {
      class: classes(mark && `mark-${mark}`, [...label].length > 1 && "long"),
      tabindex: -1,
      "aria-label": name,
    };
    return h("button", { ...props, onclick: () => action?.(), onmousedown: keepFocus }, label);
  };
  const width = (/** @type {Button[]} */ keys) =>
    keys.reduce((sum, { label }) => sum + ([...label].length > 1 ? 1.5 : 1), 0);
  const props = { key: "keyboard", class: "keyboard", role: "group", "aria-label": "Keyboard" };
  const style = { "--keys": Math.max(...board.keyboard.map(width)) };
  return h(
    "div",
    { ...props, style },
    board.keyboard.map((keys) => h("div", {}, keys.map(key))),
  );
}

/**
 * Or a real Enter would press the key that was clicked last.
 * @param {Event} event
 */
const keepFocus = (event) => event.preventDefault();

/** @param {string[]} rows */
export function squares(rows) {
  const row = (/** @type {string} */ marks) =>
    h(
      "div",
      {},
      [...marks].map((mark) => h("span", { class: `mark-${mark}` })),
    );
  return h("div", { class: "squares", "aria-hidden": "true" }, rows.map(row));
}
