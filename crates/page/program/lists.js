// Rows in columns: buttons where they act, and else a table to read.

import { classes, h } from "../parts/dom.js";
import { text } from "../parts/panel.js";

/** A list may have thousands of rows. So many are drawn at first, and as many more at each wish. */
const PAGE = 200;
let shown = PAGE;

export const forgetLists = () => (shown = PAGE);

/**
 * @param {List} list
 * @param {() => void} redraw
 */
export function list(list, redraw) {
  const rows = list.rows.slice(0, shown);
  const onclick = () => ((shown += PAGE), redraw());
  const more = rows.length < list.rows.length && h("button", { class: "more", onclick }, "Show more");
  const acts = rows.some((row) => row.action);
  return h("div", { class: "list" }, (acts ? choices : table)({ ...list, rows }), more);
}

/** @param {List} list */
const hasTitles = ({ columns }) => columns.some((column) => column.title);

/** @param {List} list */
function choices(list) {
  const { columns, rows, is_menu } = list;
  const titles = columns.map(({ title }) => h("span", { class: "tone-muted" }, title));
  const row = (/** @type {List["rows"][0]} */ { cells, action, is_selected }) => {
    const hover = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" &&
      !document.querySelector("dialog[open]") &&
      action?.hover(event.type === "pointerenter");
    const props = { "aria-current": is_selected && !is_menu && "true", onpointerenter: hover, onpointerleave: hover };
    return h(
      "button",
      { ...props, onclick: () => action?.() },
      cells.map((cell, at) => {
        const title = columns[at]?.is_figure && columns[at].title;
        return h("span", { class: `tone-${cell.tone}`, "data-title": title || undefined }, cell.text);
      }),
    );
  };
  const name = classes("choices", is_menu && "menu", columns.length > 4 && "many");
  return h(
    "div",
    { class: name, style: { "--columns": columns.length }, onkeydown: moveFocus },
    hasTitles(list) && h("div", { class: "titles", "aria-hidden": "true" }, titles),
    rows.map(row),
  );
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!(event.target instanceof Element) || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  const next = event.key === "ArrowUp" ? event.target.previousElementSibling : event.target.nextElementSibling;
  event.preventDefault();
  if (next instanceof HTMLButtonElement) next.focus();
}

/** @param {List} list */
function table(list) {
  const { columns, rows } = list;
  // Without titles, many columns are only a way to fit words in.
  if (!hasTitles(list) && columns.length > 3) {
    return h(
      "p",
      { class: "words" },
      rows.flatMap((row) => row.cells.map((cell) => text("span", cell))),
    );
  }
  const aligned = (/** @type {number} */ column) => classes(columns[column]?.is_figure && "figure");
  const head = h(
    "tr",
    {},
    columns.map(({ title }, at) => h(title ? "th" : "td", { class: aligned(at) }, title)),
  );
  const row = (/** @type {List["rows"][0]} */ { cells }) =>
    h(
      "tr",
      {},
      cells.map((cell, at) => h("td", { class: aligned(at) }, text("span", cell))),
    );
  return h("table", {}, hasTitles(list) && h("thead", {}, head), h("tbody", {}, rows.map(row)));
}
