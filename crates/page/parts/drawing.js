// A board of pieces as a picture, in which a cell is one unit wide. It knows the figures, and not what they stand for.

import { classes, h } from "./dom.js";
import { piece } from "./pieces.js";

/** @type {Record<string, string>} */
const MARKS = {
  triangle: "M0-.26L.23.16H-.23Z",
  square: "M-.18-.18H.18V.18H-.18Z",
  circle: "M-.22 0a.22.22 0 1 0 .44 0a.22.22 0 1 0-.44 0",
  cross: "M-.19-.19L.19.19M.19-.19L-.19.19",
};

/** @param {PieceBoard} board */
export function sizeOf({ rows, has_axes }) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return { width, height, margin: has_axes ? 0.046 * Math.max(width, height, 9) : 0 };
}

/**
 * On the screen x runs to the right and y down, while a1 is at the bottom left.
 * @param {string} cell
 * @param {PieceBoard} board
 */
export const pointOf = (cell, board) => ({
  x: cell.charCodeAt(0) - "a".charCodeAt(0),
  y: board.rows.length - Number(cell.slice(1)),
});

/**
 * @param {PieceBoard} board
 * @param {Item} [pointer] What lies on top of all.
 */
export function drawing(board, pointer) {
  const { width, height, margin } = sizeOf(board);
  const viewBox = `${-0.5 - margin} -0.5 ${width + margin} ${height + margin}`;
  const spots = board.rows.flat();
  /** @type {Map<string, Shape[]>} */
  const shapes = new Map(spots.map((spot) => [spot.cell, []]));
  for (const shape of board.shapes) {
    // Where two lines cross, a cell has that figure twice.
    const known = shapes.get(shape.cell);
    if (known?.every(({ figure }) => figure.type !== shape.figure.type)) known.push(shape);
  }
  const on = (/** @type {Spot} */ spot) => shapes.get(spot.cell) ?? [];
  return h(
    "svg",
    { class: board.look, viewBox, "aria-hidden": "true" },
    h("g", { class: "axes" }, board.has_axes && axes(board)),
    h("g", {}, board.look === "stones" ? lattice(board) : spots.map((spot) => tile(spot, on(spot), board))),
    h(
      "g",
      {},
      board.shapes.map((shape) => stripe(shape, board)),
    ),
    h(
      "g",
      {},
      spots.map((spot) => contents(spot, on(spot), board)),
    ),
    pointer,
  );
}

/**
 * The piece that would be placed. A firm one has been aimed with a finger, which hides it: lines lead to it.
 * @param {string} cell
 * @param {PieceBoard} board
 * @param {boolean} isFirm
 */
export function ghost(cell, board, isFirm) {
  const [{ x, y }, { width, height }] = [pointOf(cell, board), sizeOf(board)];
  const across = `M-.4 ${y}H${x - 0.55}M${x + 0.55} ${y}H${width - 0.45}`;
  const down = `M${x} -.4V${y - 0.55}M${x} ${y + 0.55}V${height - 0.45}`;
  return h(
    "g",
    {},
    at(cell, board, classes("ghost", isFirm && "firm"), board.to_place && piece(board.to_place, board.look)),
    isFirm && h("path", { class: "guide", d: across + down }),
    isFirm && h("circle", { class: "guide", cx: x, cy: y, r: 0.55 }),
  );
}

/**
 * @param {string} cell
 * @param {PieceBoard} board
 * @param {string} name
 * @param {...Child} children
 */
function at(cell, board, name, ...children) {
  const { x, y } = pointOf(cell, board);
  return h("g", { key: cell, class: name, transform: `translate(${x} ${y})` }, ...children);
}

/**
 * @param {string | number} text
 * @param {number} size
 */
function label(text, size, x = 0, y = 0) {
  // Scaled down from a usual size, since a browser may refuse to set type this small.
  return h("text", { transform: `translate(${x} ${y}) scale(${size / 16})`, "font-size": 16 }, text);
}

/** @param {PieceBoard} board */
function axes(board) {
  const { width, height, margin } = sizeOf(board);
  const [size, middle] = [0.62 * margin, 0.55 * margin];
  const letter = (/** @type {number} */ x) => String.fromCharCode("a".charCodeAt(0) + x);
  const letters = Array.from({ length: width }, (_, x) => label(letter(x), size, x, height - 0.5 + middle));
  const numbers = Array.from({ length: height }, (_, y) => label(height - y, size, -0.5 - middle, y));
  return [...letters, ...numbers];
}

/** @param {PieceBoard} board */
function lattice(board) {
  const { width, height } = sizeOf(board);
  let d = "";
  // A single row has its crossings too.
  for (let x = 0; x < width; x++) d += height > 1 ? `M${x} 0V${height - 1}` : `M${x} -.3V.3`;
  for (let y = 0; y < height; y++) d += `M0 ${y}H${width - 1}`;
  const stars = board.rows.flat().filter((spot) => spot.is_star_point);
  return [
    h("rect", { class: "wood", x: -0.5, y: -0.5, width, height, rx: 0.3 }),
    h("path", { class: "lattice", d }),
    ...stars.map(({ cell }) => at(cell, board, "star", h("circle", { r: 0.1 }))),
  ];
}

/**
 * A dot or a ring would be lost in an X, so on tiles they are outlines.
 * @param {Spot} spot
 * @param {Shape[]} shapes
 * @param {PieceBoard} board
 */
function tile(spot, shapes, board) {
  const name = classes("tile", spot.stone, ...shapes.map(({ figure }) => `with-${figure.type}`));
  return at(spot.cell, board, name, h("rect", { x: -0.465, y: -0.465, width: 0.93, height: 0.93, rx: 0.11 }));
}

/**
 * Bands and lines lie under the pieces, so that they strike out none of them.
 * @param {Shape} shape
 * @param {PieceBoard} board
 */
function stripe({ cell, figure, brush }, board) {
  const isStart = figure.type === "line" && figure.content.from === cell;
  const end = figure.type === "band" ? figure.content : isStart && figure.content.to;
  if (!end) return null;
  const [from, to] = [pointOf(cell, board), pointOf(end, board)];
  const side = board.rows.flat().find((spot) => spot.cell === cell)?.stone;
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return h("path", { key: figure.type + d, class: classes(figure.type, side, toned(brush)), pathLength: 1, d });
}

/** @param {Tone | null} brush */
const toned = (brush) => brush && `brush tone-${brush}`;

/**
 * @param {Spot} spot
 * @param {Shape[]} shapes
 * @param {PieceBoard} board
 */
function contents({ cell, stone, number }, shapes, board) {
  if (!stone && !number && shapes.length === 0) return null;
  const isOnStone = board.look === "stones";
  const size = isOnStone ? (Number(number) < 100 ? 0.46 : 0.36) : Math.min(0.28, 0.034 * board.rows.length);
  const corner = isOnStone ? 0 : size * 0.6 - 0.41;
  const name = classes(
    "spot",
    stone && `on-${stone}`,
    number !== null && "numbered",
    ...shapes.map(({ figure }) => `with-${figure.type}`),
  );
  return at(
    cell,
    board,
    name,
    stone && h("g", { key: stone, class: "placed" }, piece(stone, board.look)),
    number && h("g", { class: "number" }, label(number, size, corner, corner)),
    shapes.map((shape) => {
      const props = { key: shape.figure.type, class: classes(shape.figure.type, toned(shape.brush)) };
      return h("g", props, figure(shape.figure, board));
    }),
  );
}

/**
 * @param {Figure} it
 * @param {PieceBoard} board
 * @returns {Child}
 */
function figure(it, board) {
  const isOnStones = board.look === "stones";
  switch (it.type) {
    case "dot":
      return isOnStones && h("circle", { r: 0.13 });
    case "ring":
      return isOnStones && h("circle", { r: 0.47 });
    case "diamond":
      return h("path", { d: "M0-.19L.19 0L0 .19L-.19 0Z" });
    case "cross":
      return h("path", { d: MARKS.cross });
    case "ghost":
      return [piece(it.content, board.look), isOnStones && h("circle", { class: "halo", r: 0.49 })];
    case "badge":
      if (isOnStones)
        return [h("rect", { x: -0.46, y: -0.32, width: 0.92, height: 0.64, rx: 0.2 }), label(it.content.short, 0.42)];
      return board.rows.length <= 3 ? label(it.content.long, 0.13, 0, 0.35) : label(it.content.short, 0.32);
    case "step":
      return [h("circle", { class: it.content.side, r: 0.42 }), label(it.content.number, 0.46)];
    case "line":
      return h("circle", { class: "sparks", r: 0.5, pathLength: 12 });
    case "note":
      return note(it.content);
    default:
      return null;
  }
}

/** @param {Note} note */
function note({ type, content }) {
  const ground = h("circle", { class: type === "variation" && type, r: 0.37 });
  if (type === "mark") return [ground, h("path", { d: MARKS[content.toLowerCase()] })];
  const letters = [...content].slice(0, 4);
  return [ground, label(letters.join(""), Math.min(0.52, 1.3 / letters.length))];
}
