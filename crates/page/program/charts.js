// Figures as pictures: a game's graph, trends, bars and the calendar.

import { classes, h } from "../parts/dom.js";
import { text } from "../parts/panel.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** Stretches to fill its room. */
const STRETCHED = { preserveAspectRatio: "none", "aria-hidden": "true" };

/**
 * X's advantage rises above the middle, and O's hangs below it. A slider lies over it, to choose a step.
 * @param {Graph} graph
 */
export function graph({ values, steps, current, look, names }) {
  const last = Math.max(1, steps.length - 1);
  const area = (/** @type {Side} */ side, /** @type {string} */ viewBox) => {
    const d = `M0 0${values.map((value, step) => `L${step} ${-value}`).join("")}V0Z`;
    return h("svg", { class: side, viewBox, ...STRETCHED }, h("path", { d }));
  };
  const oninput = (/** @type {Event} */ event) =>
    steps[/** @type {HTMLInputElement} */ (event.target).valueAsNumber]?.();
  return h(
    "div",
    { class: `card graph ${look}` },
    h("div", { class: "sides" }, h("span", {}, `${names[0]} wins`), h("span", {}, `${names[1]} wins`)),
    h(
      "div",
      { class: "plot", style: { "--at": `${(100 * current) / last}%` } },
      area("x", `0 -1.05 ${last} 1.05`),
      area("o", `0 0 ${last} 1.05`),
      h("input", { type: "range", "aria-label": "Move", max: steps.length - 1, value: current, oninput }),
    ),
  );
}

/** @param {Trend} trend */
export function trend({ title, figure, span, change, heights }) {
  const points = heights.map(
    (height, index) => `${heights.length > 1 ? index / (heights.length - 1) : 1} ${1 - height}`,
  );
  const line = [h("path", { d: `M${points.join("L")}` }), h("path", { class: "latest", d: `M${points.at(-1)}h0` })];
  return h(
    "div",
    { class: "trend" },
    h("span", { class: "tone-muted" }, title),
    h("strong", {}, figure),
    h("svg", { viewBox: "0 0 1 1", ...STRETCHED }, line),
    h("span", { class: "tone-muted" }, span),
    text("span", change),
  );
}

/** @param {Bar[]} all */
export function bars(all) {
  const most = Math.max(1, ...all.map((bar) => bar.count));
  const bar = (/** @type {Bar} */ { label, count, is_marked }) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: classes(is_marked && "marked"), style: { "--share": count / most } }, count),
    );
  return h("dl", { class: "bars" }, all.map(bar));
}

/** @param {Calendar} calendar */
export function calendar({ first_weekday, days }) {
  const day = (/** @type {Calendar["days"][0]} */ { result, is_chosen, action }, /** @type {number} */ index) => {
    const style = { "grid-column-start": String(((first_weekday + index) % WEEKDAYS.length) + 1) };
    const props = { style, disabled: !action, "aria-current": is_chosen && "date", onclick: () => action?.() };
    return h("button", props, h("span", {}, `${index + 1} `), text("small", result));
  };
  return h(
    "div",
    { class: "calendar" },
    WEEKDAYS.map((name) => h("span", { class: "tone-muted" }, name)),
    days.map(day),
  );
}
