// Choosing a cell: by mouse, by keyboard, with a screen reader, or with a thumb.
//
// A thumb is wider than a point of a large board. There the first touch only aims; arrows correct the aim, and
// a second touch or the Place button makes the move.

import { ofSide, placeOf, pointsOf, sceneOf } from "./cells.js";
import { button, element, find, html, setText } from "./dom.js";
import { draw, ghost, marginOf } from "./drawing.js";

/** A cell at least this wide, in CSS pixels, can be hit surely with a thumb. */
const THUMB = 44;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A cell is known by its index among the scene's points. */
export class Board {
  #drawing = find("drawing", SVGSVGElement);
  #grid = element("cells");
  #scene;
  #points;
  #buttons;
  #onPlay;
  #canPlay = false;
  /** Whether a player looks at the latest position of a game that goes on. */
  #isLive = false;
  #isTouch = matchMedia("(pointer: coarse)").matches;
  /** @type {number | null} */
  #aim = null;
  /** @type {Element | null} */
  #ghost = null;

  /**
   * @param {State} state
   * @param {(cell: string) => void} onPlay
   */
  constructor(state, onPlay) {
    this.#scene = sceneOf(state, state.moves.length);
    this.#points = pointsOf(this.#scene);
    this.#buttons = this.#points.map((_, index) => this.#button(index));
    this.#onPlay = onPlay;
    this.#layOut();
    draw(this.#drawing, this.#scene, false);
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType !== "mouse";
    });
    this.#grid.addEventListener("pointerleave", () => this.#showAim());
    button("place").onclick = () => this.#aim !== null && this.#play(this.#aim);
    for (const arrow of element("aim").querySelectorAll("button")) {
      const key = arrow.dataset.key;
      if (key) arrow.onclick = () => this.#aimAt(this.#aim === null ? this.#centre() : this.#beside(this.#aim, key));
    }
    addEventListener("resize", () => this.#showAim());
  }

  /**
   * @param {State} state
   * @param {number} step
   * @param {boolean} canPlay
   */
  show(state, step, canPlay) {
    const scene = sceneOf(state, step);
    if (JSON.stringify(scene) !== JSON.stringify(this.#scene)) {
      draw(this.#drawing, scene, step === this.#scene.moves.length + 1);
      this.#aim = null;
    }
    this.#scene = scene;
    this.#points = pointsOf(scene);
    this.#canPlay = canPlay;
    this.#isLive = state.you !== null && state.result === null && step === state.moves.length;
    for (const [index, point] of this.#points.entries()) {
      this.#buttons[index]?.setAttribute("aria-label", describe(point, state));
      this.#buttons[index]?.setAttribute("aria-disabled", String(!this.#isOpen(index)));
    }
    this.#showAim();
  }

  /**
   * On 3x3 a digit plays its cell.
   * @param {string} key
   */
  press(key) {
    if (this.#scene.labels === "digits") this.#play(Number(key) - 1);
  }

  #layOut() {
    const { width, height } = this.#scene;
    const margin = marginOf(this.#scene);
    const { style } = element("board");
    style.setProperty("--aspect", String((width + margin) / (height + margin)));
    style.setProperty("--beside", `${(100 * margin) / (width + margin)}%`);
    style.setProperty("--below", `${(100 * margin) / (height + margin)}%`);
    for (let y = 0; y < height; y++) {
      this.#grid.append(html("div", { role: "row" }, ...this.#buttons.slice(y * width, (y + 1) * width)));
    }
  }

  /** @param {number} index */
  #button(index) {
    // The whole board is one stop for the Tab key.
    const made = html("button", { role: "gridcell", tabindex: index === this.#centre() ? 0 : -1 });
    made.onfocus = () => this.#buttons.forEach((each) => (each.tabIndex = each === made ? 0 : -1));
    made.onclick = (event) => {
      // A click that counts no presses comes from the keyboard or a screen reader.
      if (event.detail > 0 && this.#needsAim() && this.#aim !== index) this.#aimAt(index);
      else this.#play(index);
    };
    made.onpointerenter = (event) => {
      if (event.pointerType === "mouse" && this.#aim === null) this.#showGhost(index, false);
    };
    made.onkeydown = (event) => {
      if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = this.#beside(index, event.key);
      this.#buttons[next]?.focus();
      this.#showGhost(next, false);
    };
    return made;
  }

  #centre() {
    const { width, height } = this.#scene;
    return (height >> 1) * width + (width >> 1);
  }

  /**
   * @param {number} index
   * @param {string} arrow
   */
  #beside(index, arrow) {
    const { width } = this.#scene;
    const [right, down] = ARROWS[arrow] ?? [0, 0];
    const next = index + down * width + right;
    return this.#points[next]?.x === (index % width) + right ? next : index;
  }

  /** @param {number} index */
  #isOpen(index) {
    return this.#canPlay && this.#points[index]?.side === null;
  }

  #needsAim() {
    return this.#isTouch && this.#grid.clientWidth / this.#scene.width < THUMB;
  }

  /** @param {number} index */
  #aimAt(index) {
    if (this.#canPlay) this.#aim = index;
    this.#showAim();
  }

  /** @param {number} index */
  #play(index) {
    const point = this.#points[index];
    if (point && this.#isOpen(index)) this.#onPlay(point.cell);
  }

  #showAim() {
    const aim = this.#aim;
    element("aim").hidden = !(this.#isLive && this.#needsAim());
    for (const each of element("aim").querySelectorAll("button")) each.disabled = !this.#canPlay;
    button("place").disabled = aim === null || !this.#isOpen(aim);
    setText(button("place"), aim === null ? "Tap a point" : `Place ${this.#points[aim]?.cell}`);
    if (aim === null) this.#ghost?.remove();
    else this.#showGhost(aim, true);
  }

  /**
   * @param {number} index
   * @param {boolean} isFirm
   */
  #showGhost(index, isFirm) {
    this.#ghost?.remove();
    const point = this.#points[index];
    if (point && (isFirm ? this.#canPlay : this.#isOpen(index))) {
      this.#ghost = this.#drawing.appendChild(ghost(point, this.#scene, isFirm));
    }
  }
}

/**
 * What a screen reader says of a cell.
 * @param {Point} point
 * @param {State} state
 */
function describe({ cell, side, isLast, isWinning, isForbidden }, state) {
  const vacant = isForbidden ? "forbidden" : "empty";
  const content = side ? ofSide(state.text.sides, side) : vacant;
  return [placeOf(cell, state), content, isLast && "last move", isWinning && "winning line"].filter(Boolean).join(", ");
}
