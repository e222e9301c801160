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
 * @param {string} cell
 * @param {{height: number}} scene
 */
export function pointOf(cell, { height }) {
  return { x: LETTERS.indexOf(cell.charAt(0)), y: height - Number(cell.slice(1)) };
}

/**
 * Row by row, from the top.
 * @param {Scene} scene
 * @returns {Point[]}
 */
export function pointsOf({ width, height, labels, moves, marks }) {
  return Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const cell = `${letterOf(x)}${height - y}`;
    const side = moves.includes(cell) ? sideAt(moves.indexOf(cell)) : null;
    const isLast = cell === moves.at(-1) && labels !== "none";
    const isWinning = marks?.winning_line.includes(cell) ?? false;
    const isForbidden = marks?.forbidden.includes(cell) ?? false;
    return { cell, x, y, side, isLast, isWinning, isForbidden };
  });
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
  const { forbidden, winning_line, winning_ends } = state;
  return {
    width,
    height,
    stones: state.text.stones,
    labels: state.text.places.length > 0 ? "digits" : "axes",
    moves: state.moves.slice(0, step),
    marks: step === state.moves.length ? { forbidden, winning_line, winning_ends } : undefined,
  };
}
