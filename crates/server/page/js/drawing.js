// A board as a picture. It knows no rules: the scene says what to mark.

import { letterOf, pointOf, rowsOf, sideAt } from "./cells.js";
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
  target.replaceChildren(
    ...(scene.stones ? lattice(scene) : tiles(scene)),
    ...(scene.labels === "digits" ? digits(scene) : []),
    ...(scene.labels === "axes" ? axes(scene) : []),
    ...scene.winningEnds.map((ends) => sweep(ends, scene, isNew)),
    ...scene.moves.map((cell, index) => move(cell, index, scene, isNew)),
    ...scene.forbidden.map((cell) => at(cell, scene, "", cross())),
  );
}

/**
 * The piece that would be placed. A firm one has been aimed with a finger, which hides it: lines lead to it.
 * @param {string} cell
 * @param {Scene} scene
 * @param {boolean} isFirm
 */
export function ghost(cell, scene, isFirm) {
  const made = piece(sideAt(scene.moves.length), scene.stones);
  if (!isFirm) return at(cell, scene, "ghost", made);
  const { x, y } = pointOf(cell, scene);
  const across = `M-.4 ${y}H${x - 0.55}M${x + 0.55} ${y}H${scene.width - 0.45}`;
  const down = `M${x} -.4V${y - 0.55}M${x} ${y + 0.55}V${scene.height - 0.45}`;
  const guides = svg("path", { class: "guide", d: across + down });
  const ring = at(cell, scene, "", svg("circle", { class: "guide", r: 0.55 }));
  return svg("g", {}, guides, at(cell, scene, "ghost firm", made), ring);
}

/**
 * @param {string} cell
 * @param {Scene} scene
 * @param {string} classes
 * @param {...Element} children
 */
function at(cell, scene, classes, ...children) {
  const { x, y } = pointOf(cell, scene);
  return svg("g", { class: classes, transform: `translate(${x} ${y})` }, ...children);
}

const cross = () => svg("path", { class: "forbidden", d: "M-.2-.2L.2.2M.2-.2L-.2.2" });

/** @param {Scene} scene */
function tiles(scene) {
  const square = { x: -0.465, y: -0.465, width: 0.93, height: 0.93, rx: 0.11 };
  return rowsOf(scene).flat().map((cell) => {
    const index = scene.moves.indexOf(cell);
    const classes = ["tile"];
    if (index >= 0) classes.push(sideAt(index));
    if (scene.winning.includes(cell)) classes.push("winning");
    if (cell === scene.moves.at(-1) && scene.labels !== "none") classes.push("last");
    return at(cell, scene, "", svg("rect", { class: classes.join(" "), ...square }));
  });
}

/** @param {Scene} scene */
function lattice({ width, height }) {
  let d = "";
  for (let x = 0; x < width; x++) d += `M${x} 0V${height - 1}`;
  for (let y = 0; y < height; y++) d += `M0 ${y}H${width - 1}`;
  const wood = svg("rect", { class: "wood", x: -0.5, y: -0.5, width, height, rx: 0.3 });
  const stars = [];
  if (Math.min(width, height) >= 11) {
    for (const cx of [3, width - 4]) {
      for (const cy of [3, height - 4]) stars.push(svg("circle", { class: "star", cx, cy, r: 0.09 }));
    }
  }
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

/** @param {Scene} scene */
function digits(scene) {
  return rowsOf(scene).flat().flatMap((cell, index) => {
    const { x, y } = pointOf(cell, scene);
    return scene.moves.includes(cell) ? [] : [label(x - 0.35, y - 0.34, 0.09, index + 1)];
  });
}

/** @param {Scene} scene */
function axes(scene) {
  const margin = marginOf(scene);
  const [size, middle] = [0.56 * margin, 0.55 * margin];
  const labels = [];
  for (let x = 0; x < scene.width; x++) {
    labels.push(label(x, scene.height - 0.5 + middle, size, letterOf(x)));
  }
  for (let y = 0; y < scene.height; y++) {
    labels.push(label(-0.5 - middle, y, size, scene.height - y));
  }
  return labels;
}

/**
 * It lies under the pieces, so that it strikes out none of them.
 * @param {[string, string]} ends
 * @param {Scene} scene
 * @param {boolean} isNew
 */
function sweep([first, last], scene, isNew) {
  const [from, to] = [pointOf(first, scene), pointOf(last, scene)];
  const classes = `sweep ${sideAt(scene.moves.length - 1)} ${isNew ? "new" : ""}`;
  return svg("path", { class: classes, pathLength: 1, d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
}

/**
 * @param {string} cell
 * @param {number} index
 * @param {Scene} scene
 * @param {boolean} isNew
 */
function move(cell, index, scene, isNew) {
  const side = sideAt(index);
  const isLast = index === scene.moves.length - 1 && scene.labels !== "none";
  const parts = [piece(side, scene.stones)];
  if (scene.stones && scene.winning.includes(cell)) {
    parts.push(svg("circle", { class: "ring", r: 0.46 }));
  }
  if (scene.stones && isLast) parts.push(svg("circle", { class: `dot ${side}`, r: 0.15 }));
  return at(cell, scene, isLast && isNew ? "new" : "", ...parts);
}
