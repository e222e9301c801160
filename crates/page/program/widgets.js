// Each kind of widget that the app has.

import { buttons, choice, field } from "../parts/controls.js";
import { qrCode } from "../parts/dialog.js";
import { classes, h } from "../parts/dom.js";
import { drawing, sizeOf } from "../parts/drawing.js";
import { card, heading, moveList, players, text } from "../parts/panel.js";
import { bars, calendar, graph, trend } from "./charts.js";
import { list } from "./lists.js";
import { squares } from "./tiles.js";

/**
 * Those that have no name of their own go by their kind, so that one which comes or goes displaces no other.
 * @param {Widget[]} all
 * @param {() => void} redraw
 * @returns {Item[]}
 */
export function widgets(all, redraw, group = "") {
  return all.map((it) => {
    const made = widget(it, redraw);
    return made && { ...made, props: { ...made.props, key: `${group} ${it.key}` } };
  });
}

/**
 * @param {Widget} widget
 * @param {() => void} redraw
 * @returns {Described | false}
 */
function widget({ type, content }, redraw) {
  switch (type) {
    case "players":
      return cards(content);
    case "heading":
      return heading(content.title, content.detail);
    case "text":
      return text("p", content);
    case "card":
      return card(content.title, widgets(content.body, redraw));
    case "buttons":
      return buttons(content);
    case "choice":
      return pictured(content);
    case "gallery":
      return h("div", { class: "gallery" }, content.exhibits.map(exhibit));
    case "field":
      return content.is_file ? picker(content) : field(content);
    case "text_box":
      return textBox(content);
    case "chips":
      return h("div", { class: "chips" }, content.map(chip));
    case "list":
      return list(content, redraw);
    case "moves":
      return moveList(content);
    case "bars":
      return bars(content);
    case "graph":
      return graph(content);
    case "squares":
      return squares(content);
    case "trends":
      return h("div", { class: "trends" }, content.map(trend));
    case "calendar":
      return calendar(content);
    case "qr_code":
      return qrCode(content);
  }
}

/** @param {OwnPlayer[]} both */
export const cards = (both) => players(both.map((it) => ({ ...it, clock: it.clock && clock(it.clock) })));

/** @param {NonNullable<OwnPlayer["clock"]>} clock */
const clock = ({ face, is_running, is_low }) =>
  h("span", { role: "timer", class: classes("clock", is_running && "running", is_low && "low") }, face);

/** @param {Choice & { pictures: PieceBoard[] }} choice */
function pictured({ label, options, pictures }) {
  const drawn = pictures.map((it) => drawing(it));
  return choice({ label, options: options.map((it, at) => ({ ...it, picture: drawn[at] })) });
}

/** @param {Chip} chip */
const chip = ({ mark, text, action }) =>
  h("button", { onclick: () => action() }, h("span", { class: "tone-coach" }, mark), ` ${text}`);

/** @type {WeakSet<Element>} */
const entered = new WeakSet();

/** @param {TextBox} box */
function textBox({ label, text, action }) {
  const oninput = (/** @type {InputEvent} */ event) => action(/** @type {HTMLTextAreaElement} */ (event.target).value);
  const after = (/** @type {HTMLElement} */ it) => entered.has(it) || (entered.add(it), it.focus());
  return h("textarea", { "aria-label": label, value: text, dir: "auto", oninput, after });
}

/** @param {Exhibit} exhibit */
function exhibit({ picture, name, meaning }) {
  const drawn = picture && h("div", { style: { "--columns": sizeOf(picture).width } }, drawing(picture));
  return h("section", {}, h("strong", {}, name), drawn, h("p", {}, meaning));
}

/** @param {Field} field */
function picker({ label, text, action }) {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file) /** @type {OwnAction} */ (action).pick(file);
    // Or the same file could not be picked again.
    input.value = "";
  };
  const input = h("input", { type: "file", class: "unseen", "aria-label": label, onchange });
  const choose = h("label", { class: "button" }, input, text.replace(/^\//, "") || "Choose a file…");
  const clear = text && h("button", { class: "clear", onclick: () => action("") }, "Clear");
  return h("div", { class: "entry" }, h("span", {}, label), h("div", { class: "buttons" }, choose, clear));
}
