// Buttons, choices and fields.

import { classes, h } from "./dom.js";
import { icon } from "./pieces.js";

/** @type {Record<string, string>} */
export const ARROWS = {
  Left: "M19 12H5m6-6-6 6 6 6",
  Up: "M12 19V5m-6 6 6-6 6 6",
  Down: "M12 5v14m-6-6 6 6 6-6",
  Right: "M5 12h14m-6-6 6 6-6 6",
};

/**
 * One that cannot act keeps the focus, and may still say why not.
 * @param {Button} button
 * @param {...Child} before What stands before its label.
 */
export function button({ key, label, name, action, is_enabled = true, is_primary, is_focused }, ...before) {
  const props = {
    key: key ?? label,
    type: "button",
    class: classes(is_primary && "primary", is_focused && "default"),
    "aria-label": name !== label && name,
    "aria-disabled": !is_enabled && "true",
    onclick: () => action?.(),
  };
  return h("button", props, ...before, h("span", {}, label));
}

/**
 * @param {Button[]} all
 * @param {string} [name]
 */
export const buttons = (all, name) =>
  all.length > 0 &&
  h(
    "div",
    { key: name, class: classes("buttons", name) },
    all.map((it) => button(it)),
  );

/**
 * @param {string} name
 * @param {string} strokes
 * @param {Action | null | undefined} action
 */
export function iconButton(name, strokes, action) {
  const props = { key: name, class: "square", "aria-label": name, "aria-disabled": !action && "true" };
  return h("button", { ...props, onclick: () => action?.() }, icon(strokes));
}

/**
 * The steps just before and after the one on the board.
 * @param {Moves | null} moves
 */
export function neighbours(moves) {
  const line = (moves?.rows ?? []).flat().filter((step) => step.place !== "aside");
  const here = line.findIndex((step) => step.place === "here");
  return [line[here - 1]?.action, line[here + 1]?.action];
}

/** @param {Moves | null} moves */
export function stepButtons(moves) {
  const [back, forward] = neighbours(moves);
  return [iconButton("Previous move", "M15 5l-7 7 7 7", back), iconButton("Next move", "M9 5l7 7-7 7", forward)];
}

/** @param {Choice} choice */
export function choice({ label, options }) {
  const option = (/** @type {Button} */ it) =>
    h(
      "label",
      { key: it.key ?? it.label },
      h("input", {
        type: "radio",
        name: label,
        "aria-label": it.name,
        checked: it.is_primary,
        onchange: () => it.action?.(),
      }),
      it.picture,
      h("span", {}, it.label),
    );
  const props = { key: label, class: "entry", role: "radiogroup", "aria-label": label };
  return h("div", props, h("span", {}, label), h("div", { class: "options" }, options.map(option)));
}

/** @param {Field} field */
export function field({ label, text, placeholder, action }) {
  const oninput = (/** @type {InputEvent} */ event) => action(/** @type {HTMLInputElement} */ (event.target).value);
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { type: "text", value: text, placeholder, oninput, ...plain });
  return h("label", { key: label, class: "entry" }, h("span", {}, label), input);
}
