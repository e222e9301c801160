// The opening rule: its place in the form, and the card that explains each stage. The server says what that reads.

import { element, find, html, setText } from "./dom.js";

/** @typedef {{task: string, choices: {action: string, label: string, meaning: string}[]}} Stage */

/** Its key in requests and answers. */
const RULE = "swap2";
const LABEL = "Swap2: one sets up, the other picks a colour";

export function listOpenings() {
  find("opening-rule", HTMLSelectElement).add(new Option(LABEL, RULE));
}

/**
 * What a request for a new game says of its opening.
 * @param {string} chosen
 */
export const openingOptions = (chosen) => ({ [RULE]: chosen === RULE });

/** @param {State} state */
const stageOf = ({ text }) => /** @type {State["text"] & Record<typeof RULE, Stage | null>} */ (text)[RULE];

/** @param {State} state */
export const mustChoose = (state) => Boolean(stageOf(state)?.choices.length);

/**
 * @param {State} state
 * @param {(action: string) => void} act
 */
export function showStage(state, act) {
  const stage = stageOf(state);
  element("stage").hidden = stage === null;
  setText(element("stage-task"), stage?.task ?? "");
  const rows = (stage?.choices ?? []).map(({ action, label, meaning }) => {
    const choice = html("button", {}, label);
    choice.onclick = () => act(action);
    return html("p", {}, choice, meaning);
  });
  element("choices").replaceChildren(...rows);
}
