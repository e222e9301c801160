// Marks, stones and icons. A piece is drawn around the origin, to fill a cell one unit wide.

import { h } from "./dom.js";

/**
 * @param {Side} side
 * @param {Look} look
 */
export function piece(side, look) {
  if (look === "stones") return h("circle", { class: "stone", r: 0.46, fill: `url(#stone-${side})` });
  const mark = { class: `mark ${side}`, pathLength: 1 };
  if (side === "o") return h("circle", { ...mark, r: 0.23 });
  return h("path", { ...mark, d: "M-.21-.21L.21.21M.21-.21L-.21.21" });
}

/**
 * A piece by itself, for a card or a list.
 * @param {Side} side
 * @param {Look} look
 */
export const pieceIcon = (side, look) =>
  h("svg", { class: "piece", viewBox: "-.5 -.5 1 1", "aria-hidden": "true" }, piece(side, look));

/** @param {string} d Strokes in a square of 24. */
export const icon = (d) => h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d }));

/** Once on each page. */
export function stoneColours() {
  const light = { cx: 0.35, cy: 0.3, r: 0.75 };
  return h(
    "svg",
    { class: "unseen", "aria-hidden": "true" },
    h("radialGradient", { id: "stone-x", ...light }, h("stop", { class: "shine" }), h("stop", { offset: 1 })),
    h(
      "radialGradient",
      { id: "stone-o", ...light },
      h("stop", { offset: 0.3 }),
      h("stop", { class: "shade", offset: 1 }),
    ),
  );
}
