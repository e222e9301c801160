// How cells and sides are named. On the screen x runs to the right and y down; a1 is at the bottom left.

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @type {Pair<Side>} */
export const SIDES = ["x", "o"];

/**
 * @template T
 * @param {Pair<T>} pair
 * @param {Side} side
 */
export const ofSide = (pair, side) => (side === "x" ? pair[0] : pair[1]);

/**
 * The side that made a move, by its index from 0.
 * @param {number} index
 * @returns {Side}
 */
export const sideAt = (index) => (index % 2 === 0 ? "x" : "o");

/** @param {number} x */
export const letterOf = (x) => LETTERS.charAt(x);

/**
 * @param {number} x
 * @param {number} y
 * @param {Scene} scene
 */
export const cellAt = (x, y, { height }) => `${letterOf(x)}${height - y}`;

/**
 * @param {string} cell
 * @param {{height: number}} scene
 */
export function pointOf(cell, { height }) {
  return { x: LETTERS.indexOf(cell.charAt(0)), y: height - Number(cell.slice(1)) };
}

/**
 * The names of the cells, top row first.
 * @param {Scene} scene
 */
export function rowsOf(scene) {
  return Array.from({ length: scene.height }, (_, y) =>
    Array.from({ length: scene.width }, (_, x) => cellAt(x, y, scene)),
  );
}

/**
 * "top right" in tic-tac-toe, "h8" elsewhere.
 * @param {string} cell
 * @param {State} state
 */
export function placeOf(cell, state) {
  const { x, y } = pointOf(cell, { height: 3 });
  return state.text.places[3 * y + x] ?? cell;
}

/**
 * The board after so many of the game's moves.
 * @param {State} state
 * @param {number} step
 * @returns {Scene}
 */
export function sceneOf(state, step) {
  const [width = 0, height = 0] = state.game.split("x").map(Number);
  const isLatest = step === state.moves.length;
  return {
    width,
    height,
    stones: state.text.stones,
    labels: state.text.places.length > 0 ? "digits" : "axes",
    moves: state.moves.slice(0, step),
    forbidden: isLatest ? state.forbidden : [],
    winning: isLatest ? state.winning_line : [],
    winningEnds: isLatest ? state.winning_ends : [],
  };
}
