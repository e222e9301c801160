// What both pages do around a drawing: they keep the focus, speak the news, and forgive a double click.

import { h, render } from "./dom.js";
import { stoneColours } from "./pieces.js";

/** @type {string[]} */
let known = [];
/** @type {string[]} */
let spoken = [];

/**
 * For a screen reader: the sentences that are new. A dialog needs a copy of its own, since all else is inert under it.
 * @param {boolean} isInUse
 */
export const voice = (isInUse) =>
  h("div", { class: "unseen", "aria-live": "polite" }, isInUse ? spoken.map((it) => h("p", { key: it }, it)) : []);

/** @param {string[]} news All that is worth saying of the screen that is about to be drawn. */
export function speak(news) {
  const fresh = [...new Set(news)].filter((sentence) => !known.includes(sentence));
  if (fresh.length > 0) spoken = fresh;
  known = news;
}

/** @param {...Child} children */
export function show(...children) {
  const focused = document.activeElement;
  render(document.body, stoneColours(), ...children);
  if (!focused?.isConnected) focusFirst("dialog[open] h2", ".offer .primary", ".board [tabindex='0']");
}

/** @param {...string} selectors */
export function focusFirst(...selectors) {
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

/** Nobody sees a new control and presses it sooner. */
const REACTION_MS = 300;
/** @type {{control: Element | null, event: MouseEvent} | undefined} */
let last;

// The second click of a double click must not press what the first has brought under the pointer.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, label, a") : null;
    const isSecond = last && event.detail > 1 && event.timeStamp - last.event.timeStamp < REACTION_MS;
    const isAtSamePlace = last && Math.hypot(event.x - last.event.x, event.y - last.event.y) < 20;
    // Neighbouring cells and keys are closer than that, and are meant.
    const isNeighbour = last?.control?.closest(".board, .keyboard") && control?.closest(".board, .keyboard");
    if (isSecond && isAtSamePlace && control !== last?.control && !isNeighbour) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.isTrusted) {
      last = { control, event };
    }
  },
  { capture: true },
);
