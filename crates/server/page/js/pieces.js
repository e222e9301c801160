// Marks and stones, each drawn around the origin to fill a cell one unit wide.

import { svg } from "./dom.js";

/**
 * @param {Side} side
 * @param {boolean} isStone
 */
export function piece(side, isStone) {
  if (isStone) return svg("circle", { class: "stone", r: 0.46, fill: `url(#stone-${side})` });
  const mark = { class: `mark ${side}`, pathLength: 1 };
  if (side === "o") return svg("circle", { ...mark, r: 0.23 });
  return svg("path", { ...mark, d: "M-.21-.21L.21.21M.21-.21L-.21.21" });
}

/**
 * A piece by itself, for a card or a list.
 * @param {Side} side
 * @param {boolean} isStone
 */
export function icon(side, isStone) {
  const attributes = { class: "icon", viewBox: "-.5 -.5 1 1", "aria-hidden": "true" };
  return svg("svg", attributes, piece(side, isStone));
}
