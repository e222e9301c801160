// Choosing a cell: by mouse, by keyboard, with a screen reader, or with a thumb.
//
// A thumb is wider than a point of a large board. There the first touch only aims; arrows correct the aim, and
// a second touch or the Place button makes the move.

import { classes, h } from "./dom.js";
import { drawing, ghost, pointOf, sizeOf } from "./drawing.js";
import { ARROWS, iconButton, stepButtons } from "./controls.js";

/** A cell at least this wide, in CSS pixels, can be hit surely with a thumb. */
const THUMB = 44;
/** A board with no more cells to a side has about that room on any phone, and more once no buttons aim for it. */
const SMALL = 6;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { Left: [-1, 0], Up: [0, -1], Down: [0, 1], Right: [1, 0] };

export class Board {
  #redraw;
  #game = "";
  #isTouch = matchMedia("(pointer: coarse)").matches;
  #hasStrip = false;
  /** @type {Spot | undefined} As it was when the thumb chose it. */
  #aim;
  /** @type {string | undefined} Under the mouse, or the keyboard's focus. */
  #pointed;
  /** @type {string | undefined} The whole board is one stop for the Tab key, at this cell. */
  #stop;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * The board and, under it on a touch screen, the buttons that aim and step.
   * @param {PieceBoard} board
   * @param {string} game Changes with the game.
   * @param {Moves | null} moves
   */
  draw(board, game, moves) {
    if (game !== this.#game) [this.#game, this.#aim, this.#stop] = [game, undefined, undefined];
    if (spotAt(board, this.#aim?.cell)?.stone !== this.#aim?.stone) this.#aim = undefined;
    const { width, height, margin } = sizeOf(board);
    const style = {
      "--aspect": (width + margin) / (height + margin),
      "--beside": `${(100 * margin) / (width + margin)}%`,
      "--below": `${(100 * margin) / (height + margin)}%`,
    };
    const picture = h(
      "div",
      { key: game, class: "frame", style },
      drawing(board, this.#ghost(board)),
      this.#grid(board),
    );
    this.#hasStrip = this.#isTouch && Math.max(width, height) > SMALL;
    return [h("div", { key: "board", class: "board" }, picture), this.#hasStrip && this.#strip(board, moves)];
  }

  /** @param {PieceBoard} board */
  #ghost(board) {
    const pointed = spotAt(board, this.#pointed);
    if (this.#aim) return ghost(this.#aim.cell, board, true);
    return pointed?.action && !pointed.stone && ghost(pointed.cell, board, false);
  }

  /** @param {PieceBoard} board */
  #grid(board) {
    const stop = spotAt(board, this.#stop) ?? lastMove(board) ?? centre(board);
    const row = (/** @type {Spot[]} */ spots) =>
      h(
        "div",
        { role: "row" },
        spots.map((spot) => this.#cell(spot, board, spot === stop)),
      );
    const props = {
      class: classes("cells", board.look),
      role: "grid",
      "aria-label": "Board",
      onpointerdown: (/** @type {PointerEvent} */ event) => (this.#isTouch = event.pointerType !== "mouse"),
      onpointerleave: () => this.#point(undefined),
    };
    return h("div", props, board.rows.map(row).reverse());
  }

  /**
   * @param {Spot} spot
   * @param {PieceBoard} board
   * @param {boolean} isStop
   */
  #cell(spot, board, isStop) {
    return h("button", {
      role: "gridcell",
      tabindex: isStop ? 0 : -1,
      "aria-label": spot.name,
      "aria-disabled": !spot.action && "true",
      "data-cell": spot.cell,
      onclick: (/** @type {MouseEvent} */ event) => this.#click(event, spot),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, spot, board),
      onfocus: () => (this.#stop = spot.cell),
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#point(spot.cell),
    });
  }

  /**
   * @param {MouseEvent} event
   * @param {Spot} spot
   */
  #click({ detail, target }, spot) {
    // A click that counts no presses comes from the keyboard or a screen reader.
    const isVague = detail > 0 && this.#hasStrip && target instanceof Element && target.clientWidth < THUMB;
    this.#stop = spot.cell;
    if (isVague && this.#aim?.cell !== spot.cell) this.#aimAt(spot);
    else this.#place(spot);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Spot} spot
   * @param {PieceBoard} board
   */
  #press(event, spot, board) {
    const way = event.key.replace("Arrow", "");
    if (!STEPS[way] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { cell } = beside(spot, way, board);
    focusCell(cell);
    this.#point(cell);
  }

  /** @param {string | undefined} cell */
  #point(cell) {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.#redraw();
  }

  /** @param {Spot} spot */
  #aimAt(spot) {
    if (spot.action) this.#aim = spot;
    this.#redraw();
  }

  /** @param {Spot} spot */
  #place(spot) {
    this.#aim = undefined;
    spot.action?.();
  }

  /**
   * Place keeps its room and does nothing without an aim, so that nothing comes under the thumb that has pressed it.
   * @param {PieceBoard} board
   * @param {Moves | null} moves
   */
  #strip(board, moves) {
    const aim = spotAt(board, this.#aim?.cell);
    const arrow = (/** @type {string} */ way) =>
      iconButton(`Aim ${way.toLowerCase()}`, ARROWS[way] ?? "", aim && (() => this.#aimAt(beside(aim, way, board))));
    const label = aim ? `${board.to_place ? "Place" : "Choose"} ${aim.cell}` : board.to_place && "Tap to aim";
    const place = {
      class: classes("place primary", !label && "idle"),
      disabled: !aim?.action,
      onclick: () => aim && this.#place(aim),
    };
    const left = h("div", { class: "buttons" }, aim ? Object.keys(STEPS).map(arrow) : stepButtons(moves));
    return h("div", { key: "strip", class: "strip" }, left, h("button", place, label));
  }
}

/** @param {string} cell */
export function focusCell(cell) {
  const button = document.querySelector(`[data-cell="${cell}"]`);
  if (button instanceof HTMLElement) button.focus();
}

/**
 * @param {PieceBoard} board
 * @param {string | undefined} cell
 */
function spotAt(board, cell) {
  return cell ? board.rows.flat().find((spot) => spot.cell === cell) : undefined;
}

/** @param {PieceBoard} board */
const lastMove = (board) => spotAt(board, board.shapes.find(({ figure }) => figure.type === "dot")?.cell);

/** @param {PieceBoard} board */
const centre = ({ rows }) => rows[rows.length >> 1]?.[(rows[0]?.length ?? 0) >> 1];

/**
 * @param {Spot} spot
 * @param {string} way
 * @param {PieceBoard} board
 */
function beside(spot, way, board) {
  const [{ x, y }, [right, down]] = [pointOf(spot.cell, board), STEPS[way] ?? [0, 0]];
  return board.rows[board.rows.length - 1 - y - down]?.[x + right] ?? spot;
}
