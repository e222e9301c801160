// The server's state as the board, the players and the moves that both pages draw.

import { h } from "../parts/dom.js";

/** @type {Pair<Side>} */
export const SIDES = ["x", "o"];

const LOW_MS = 10000;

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

/**
 * @param {State} state
 * @returns {Look}
 */
export const lookOf = (state) => (state.text.stones ? "stones" : "marks");

/**
 * "top right" in tic-tac-toe, "h8" elsewhere.
 * @param {string} cell
 * @param {State} state
 */
export const placeOf = (cell, state) => state.text.places[digitOf(cell) - 1] ?? cell;

/** On 3x3. */
const digitOf = (/** @type {string} */ cell) => 3 * (3 - Number(cell.slice(1))) + "abc".indexOf(cell.charAt(0)) + 1;

/**
 * With nothing marked and nothing to click.
 * @param {string} size "15x15x5".
 * @param {Look} look
 * @param {string[]} moves
 * @returns {PieceBoard}
 */
export function plainBoard(size, look, moves) {
  const [width = 0, height = 0] = size.split("x").map(Number);
  const isStar = (/** @type {number} */ x, /** @type {number} */ y) =>
    ([3, width - 4].includes(x) && [3, height - 4].includes(y)) || (2 * x + 1 === width && 2 * y + 1 === height);
  const spot = (/** @type {number} */ x, /** @type {number} */ y) => {
    const cell = `${String.fromCharCode("a".charCodeAt(0) + x)}${y + 1}`;
    const stone = moves.includes(cell) ? sideAt(moves.indexOf(cell)) : null;
    return {
      cell,
      name: cell,
      action: null,
      stone,
      number: null,
      is_star_point: Math.min(width, height) >= 11 && isStar(x, y),
    };
  };
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => spot(x, y)));
  return { look, rows, has_axes: false, shapes: [], cursor: null, to_place: null };
}

/**
 * The board after so many of the game's moves.
 * @param {State} state
 * @param {number} step
 * @param {((cell: string) => void) | null} play Null unless it is the player's turn.
 * @param {string} [waiting] A move that has yet to reach the server.
 * @returns {PieceBoard}
 */
export function boardOf(state, step, play, waiting) {
  const moves = state.moves.slice(0, step);
  const board = plainBoard(state.game, lookOf(state), moves);
  const { forbidden = [], winning_line = [], winning_ends = [], marks = [] } = step === state.moves.length ? state : {};
  const has_axes = state.text.places.length === 0;
  for (const spot of board.rows.flat()) {
    const { cell, stone } = spot;
    const content = stone ? ofSide(state.text.sides, stone) : forbidden.includes(cell) ? "forbidden" : "empty";
    const names = [
      cell === waiting && "waiting",
      cell === moves.at(-1) && "last move",
      winning_line.includes(cell) && "winning line",
      ...marks.filter((it) => it.cell === cell).map((it) => it.name),
    ];
    spot.name = [placeOf(cell, state), content, ...names].filter(Boolean).join(", ");
    spot.number = has_axes || stone ? null : digitOf(cell);
    spot.action = play && !stone ? () => play(cell) : null;
  }
  const shape = (/** @type {string} */ cell, /** @type {Figure} */ figure) => ({ cell, figure, brush: null });
  const shapes = [
    ...forbidden.map((cell) => shape(cell, { type: "cross" })),
    ...marks,
    ...(waiting ? [shape(waiting, { type: "ghost", content: sideAt(state.moves.length) })] : []),
    ...moves.slice(-1).map((cell) => shape(cell, { type: "dot" })),
    ...winning_line.map((cell) => shape(cell, { type: "line", content: { from: "", to: "" } })),
    ...winning_ends.map(([from, to]) => shape(from, { type: "line", content: { from, to } })),
  ];
  return { ...board, has_axes, shapes, to_place: play && sideAt(step) };
}

/**
 * @param {State} state
 * @param {number} step The one on the board.
 * @param {(step: number) => void} goTo
 * @returns {Moves}
 */
export function movesOf(state, step, goTo) {
  const steps = ["Game start", ...state.moves.map((cell) => placeOf(cell, state))].map((text, number) => ({
    number: number || null,
    side: number ? sideAt(number - 1) : null,
    text,
    badge: null,
    place: /** @type {Step["place"]} */ (number === step ? "here" : number < step ? "behind" : "ahead"),
    action: () => goTo(number),
  }));
  const pairs = steps.flatMap((_, number) => (number % 2 === 1 ? [steps.slice(number, number + 2)] : []));
  return { rows: [steps.slice(0, 1), ...pairs], steps_per_row: 2, look: lookOf(state) };
}

/**
 * Only the server calls a loss on time: these clocks just count down from its last word.
 * @param {State} state
 * @param {number} age How many milliseconds ago that was.
 * @param {Action} rename
 * @returns {Player[]}
 */
export function playersOf(state, age, rename) {
  const { clocks, you } = state;
  const clock = (/** @type {Side} */ side) => {
    if (!clocks) return null;
    const left = Math.max(0, ofSide(clocks.left_ms, side) - (side === clocks.running ? age : 0));
    const seconds = Math.ceil(left / 1000);
    const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return h("span", { role: "timer", class: left < LOW_MS ? "clock low" : "clock" }, face);
  };
  const tally = (/** @type {Side} */ side) => {
    if (side === you && state.round === 1 && !state.result && !ofSide(state.names, side))
      return state.clocks ? "Name?" : "Add name";
    return ofSide(state.joined, side) ? `${ofSide(state.wins, side)} won` : "Not here";
  };
  return (you === "o" ? [...SIDES].reverse() : SIDES).map((side) => ({
    side,
    look: lookOf(state),
    name: ofSide(state.text.players, side),
    tally: tally(side),
    clock: clock(side),
    is_outlined: [side, "draw"].includes(state.to_move ?? state.result ?? ""),
    action: side === you ? rename : null,
  }));
}

/**
 * Over, with no rematch on offer.
 * @param {State} state
 */
export const isDone = (state) => state.result !== null && state.offers.length === 0;
