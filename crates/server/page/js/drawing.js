// A board as a picture. It knows no rules: the scene says what to mark.

import { letterOf, pointOf, pointsOf, sideAt } from "./cells.js";
import { svg } from "./dom.js";
import { piece } from "./pieces.js";

/**
 * The width of the margin that holds the axes, in cells.
 * @param {Scene} scene
 */
export function marginOf({ labels, width, height }) {
  return labels === "axes" ? 0.046 * Math.max(width, height) : 0;
}

/**
 * @param {SVGSVGElement} target
 * @param {Scene} scene
 * @param {boolean} isNew Whether the last move has just been made, and is to be drawn in a stroke.
 */
export function draw(target, scene, isNew) {
  const margin = marginOf(scene);
  const size = `${scene.width + margin} ${scene.height + margin}`;
  target.setAttribute("viewBox", `${-0.5 - margin} -0.5 ${size}`);
  const points = pointsOf(scene);
  target.replaceChildren(
    ...(scene.stones ? lattice(scene) : points.map(tile)),
    ...(scene.labels === "digits" ? digits(points) : []),
    ...(scene.labels === "axes" ? axes(scene) : []),
    ...sweeps(scene, isNew),
    ...points.flatMap((point) => move(point, scene.stones, isNew)),
    ...points.filter((point) => point.isForbidden).map((point) => at(point, "", cross())),
  );
}

/**
 * The piece that would be placed. A firm one has been aimed with a finger, which hides it: lines lead to it.
 * @param {Point} point
 * @param {Scene} scene
 * @param {boolean} isFirm
 */
export function ghost(point, scene, isFirm) {
  const made = piece(sideAt(scene.moves.length), scene.stones);
  if (!isFirm) return at(point, "ghost", made);
  const { x, y } = point;
  const across = `M-.4 ${y}H${x - 0.55}M${x + 0.55} ${y}H${scene.width - 0.45}`;
  const down = `M${x} -.4V${y - 0.55}M${x} ${y + 0.55}V${scene.height - 0.45}`;
  const guides = svg("path", { class: "guide", d: across + down });
  const ring = at(point, "", svg("circle", { class: "guide", r: 0.55 }));
  return svg("g", {}, guides, at(point, "ghost firm", made), ring);
}

/**
 * @param {Point} point
 * @param {string} classes
 * @param {...Element} children
 */
function at({ x, y }, classes, ...children) {
  return svg("g", { class: classes, transform: `translate(${x} ${y})` }, ...children);
}

const cross = () => svg("path", { class: "forbidden", d: "M-.2-.2L.2.2M.2-.2L-.2.2" });

/** @param {Point} point */
function tile(point) {
  const square = { x: -0.465, y: -0.465, width: 0.93, height: 0.93, rx: 0.11 };
  const classes = ["tile", point.side, point.isWinning && "winning", point.isLast && "last"];
  return at(point, "", svg("rect", { class: classes.filter(Boolean).join(" "), ...square }));
}

/** @param {Scene} scene */
function lattice({ width, height }) {
  let d = "";
  for (let x = 0; x < width; x++) d += `M${x} 0V${height - 1}`;
  for (let y = 0; y < height; y++) d += `M0 ${y}H${width - 1}`;
  const wood = svg("rect", { class: "wood", x: -0.5, y: -0.5, width, height, rx: 0.3 });
  const starColumns = Math.min(width, height) >= 11 ? [3, width - 4] : [];
  const stars = starColumns.flatMap((cx) =>
    [3, height - 4].map((cy) => svg("circle", { class: "star", cx, cy, r: 0.09 })),
  );
  return [wood, svg("path", { class: "lattice", d }), ...stars];
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string | number} text
 */
function label(x, y, size, text) {
  // Scaled down from a usual size, since a browser may refuse to set type this small.
  const transform = `translate(${x} ${y}) scale(${size / 16})`;
  return svg("text", { transform, "font-size": 16 }, String(text));
}

/** @param {Point[]} points */
function digits(points) {
  return points.flatMap(({ x, y, side }, index) => (side ? [] : label(x - 0.35, y - 0.34, 0.09, index + 1)));
}

/** @param {Scene} scene */
function axes(scene) {
  const { width, height } = scene;
  const [size, middle] = [0.56 * marginOf(scene), 0.55 * marginOf(scene)];
  const letters = Array.from({ length: width }, (_, x) => label(x, height - 0.5 + middle, size, letterOf(x)));
  const numbers = Array.from({ length: height }, (_, y) => label(-0.5 - middle, y, size, height - y));
  return [...letters, ...numbers];
}

/**
 * They lie under the pieces, so that they strike out none of them.
 * @param {Scene} scene
 * @param {boolean} isNew
 */
function sweeps(scene, isNew) {
  const classes = `sweep ${sideAt(scene.moves.length - 1)} ${isNew ? "new" : ""}`;
  return (scene.marks?.winning_ends ?? []).map(([first, last]) => {
    const [from, to] = [pointOf(first, scene), pointOf(last, scene)];
    return svg("path", { class: classes, pathLength: 1, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  });
}

/**
 * @param {Point} point
 * @param {boolean} isStone
 * @param {boolean} isNew
 */
function move(point, isStone, isNew) {
  const { side, isLast, isWinning } = point;
  if (!side) return [];
  const parts = [piece(side, isStone)];
  if (isStone && isWinning) parts.push(svg("circle", { class: "ring", r: 0.46 }));
  if (isStone && isLast) parts.push(svg("circle", { class: `dot ${side}`, r: 0.15 }));
  return at(point, isLast && isNew ? "new" : "", ...parts);
}
