// The opening rule: its place in the form, and the card that explains each stage. The server says what that reads.

import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";

/** @typedef {{task: string, choices: {action: string, label: string, meaning: string}[]}} Stage */

/** Its key in requests and answers. */
const RULE = "swap2";

export const OPENINGS = { "": "Empty board", [RULE]: "Swap2" };
export const MEANING = "One of you sets up three stones, and the other picks a colour.";

/** @param {State} state */
const stageOf = ({ text }) => /** @type {State["text"] & Record<typeof RULE, Stage | null>} */ (text)[RULE];

/** @param {State} state */
export const mustChoose = (state) => Boolean(stageOf(state)?.choices.length);

/** @param {State} state */
export const taskOf = (state) => stageOf(state)?.task;

/**
 * @param {State} state
 * @param {(label: string, action: string) => Button} answer
 */
export function stageCard(state, answer) {
  const stage = stageOf(state);
  if (!stage) return null;
  const choices = stage.choices.map(({ action, label }) => button(answer(label, action)));
  const meanings = stage.choices.map(({ label, meaning }) => h("p", { class: "tone-muted" }, `${label}: ${meaning}`));
  return h(
    "div",
    { key: "stage", class: "card" },
    choices.length > 0 && h("div", { class: "buttons" }, choices),
    h("p", {}, stage.task),
    meanings,
  );
}
