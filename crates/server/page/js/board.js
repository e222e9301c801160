// Choosing a cell: by mouse, by keyboard, with a screen reader, or with a thumb.
//
// A thumb is wider than a point of a large board. There the first touch only aims; arrows correct the aim, and
// a second touch or the Place button makes the move.

import { cellAt, ofSide, placeOf, pointOf, rowsOf, sceneOf, sideAt } from "./cells.js";
import { button, element, find, html, setText } from "./dom.js";
import { draw, ghost, marginOf } from "./drawing.js";

/** A cell at least this wide, in CSS pixels, can be hit surely with a thumb. */
const THUMB = 44;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #drawing = find("drawing", SVGSVGElement);
  #grid = element("cells");
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #scene;
  #onPlay;
  #canPlay = false;
  /** Whether a player looks at the latest position of a game that goes on. */
  #isLive = false;
  #isTouch = matchMedia("(pointer: coarse)").matches;
  /** @type {string | null} */
  #aim = null;
  /** @type {Element | null} */
  #ghost = null;

  /**
   * @param {State} state
   * @param {(cell: string) => void} onPlay
   */
  constructor(state, onPlay) {
    this.#scene = sceneOf(state, state.moves.length);
    this.#onPlay = onPlay;
    this.#layOut();
    draw(this.#drawing, this.#scene, false);
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType !== "mouse";
    });
    this.#grid.addEventListener("pointerleave", () => this.#showAim());
    button("place").onclick = () => this.#aim && this.#play(this.#aim);
    for (const arrow of element("aim").querySelectorAll("button")) {
      const key = arrow.dataset.key;
      if (key) arrow.onclick = () => this.#aimAt(this.#aim ? this.#beside(this.#aim, key) : this.#centre());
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
    this.#canPlay = canPlay;
    this.#isLive = state.you !== null && state.result === null && step === state.moves.length;
    for (const [cell, each] of this.#buttons) {
      each.setAttribute("aria-label", `${placeOf(cell, state)}, ${this.#content(cell, state)}`);
      each.setAttribute("aria-disabled", String(!this.#isOpen(cell)));
    }
    this.#showAim();
  }

  /**
   * On 3x3 a digit plays its cell.
   * @param {string} key
   */
  press(key) {
    const cell = rowsOf(this.#scene).flat()[Number(key) - 1];
    if (cell && this.#scene.labels === "digits") this.#play(cell);
  }

  #layOut() {
    const { width, height } = this.#scene;
    const margin = marginOf(this.#scene);
    const { style } = element("board");
    style.setProperty("--aspect", String((width + margin) / (height + margin)));
    style.setProperty("--beside", `${(100 * margin) / (width + margin)}%`);
    style.setProperty("--below", `${(100 * margin) / (height + margin)}%`);
    for (const row of rowsOf(this.#scene)) {
      this.#grid.append(html("div", { role: "row" }, ...row.map((cell) => this.#button(cell))));
    }
    this.#setTabStop(this.#centre());
  }

  /** @param {string} cell */
  #button(cell) {
    const made = html("button", { role: "gridcell" });
    // A click that counts no presses comes from the keyboard or a screen reader.
    made.onclick = (event) => (event.detail > 0 ? this.#point(cell) : this.#play(cell));
    made.onfocus = () => this.#setTabStop(cell);
    made.onpointerenter = (event) => {
      if (event.pointerType === "mouse" && !this.#aim) this.#showGhost(cell, false);
    };
    made.onkeydown = (event) => {
      if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = this.#beside(cell, event.key);
      this.#buttons.get(next)?.focus();
      this.#showGhost(next, false);
    };
    this.#buttons.set(cell, made);
    return made;
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {string} stop
   */
  #setTabStop(stop) {
    for (const [cell, each] of this.#buttons) each.tabIndex = cell === stop ? 0 : -1;
  }

  /**
   * @param {string} cell
   * @param {State} state
   */
  #content(cell, state) {
    const { moves, forbidden, winning } = this.#scene;
    const index = moves.indexOf(cell);
    if (index < 0) return forbidden.includes(cell) ? "forbidden" : "empty";
    const parts = [ofSide(state.text.sides, sideAt(index))];
    if (index === moves.length - 1) parts.push("last move");
    if (winning.includes(cell)) parts.push("winning line");
    return parts.join(", ");
  }

  #centre() {
    return cellAt(this.#scene.width >> 1, this.#scene.height >> 1, this.#scene);
  }

  /**
   * @param {string} cell
   * @param {string} arrow
   */
  #beside(cell, arrow) {
    const { x, y } = pointOf(cell, this.#scene);
    const [right, down] = ARROWS[arrow] ?? [0, 0];
    const next = cellAt(x + right, y + down, this.#scene);
    return this.#buttons.has(next) ? next : cell;
  }

  /** @param {string} cell */
  #isOpen(cell) {
    return this.#canPlay && !this.#scene.moves.includes(cell);
  }

  #needsAim() {
    return this.#isTouch && this.#grid.clientWidth / this.#scene.width < THUMB;
  }

  /** @param {string} cell */
  #point(cell) {
    if (this.#needsAim() && this.#aim !== cell) this.#aimAt(cell);
    else this.#play(cell);
  }

  /** @param {string} cell */
  #aimAt(cell) {
    if (this.#canPlay) this.#aim = cell;
    this.#showAim();
  }

  /** @param {string} cell */
  #play(cell) {
    if (this.#isOpen(cell)) this.#onPlay(cell);
  }

  #showAim() {
    const aim = this.#aim;
    element("aim").hidden = !(this.#isLive && this.#needsAim());
    for (const each of element("aim").querySelectorAll("button")) each.disabled = !this.#canPlay;
    button("place").disabled = !aim || !this.#isOpen(aim);
    setText(button("place"), aim ? `Place ${aim}` : "Tap a point");
    this.#showGhost(aim, true);
  }

  /**
   * @param {string | null} cell
   * @param {boolean} isFirm
   */
  #showGhost(cell, isFirm) {
    this.#ghost?.remove();
    if (cell && (isFirm ? this.#canPlay : this.#isOpen(cell))) {
      this.#ghost = this.#drawing.appendChild(ghost(cell, this.#scene, isFirm));
    }
  }
}
