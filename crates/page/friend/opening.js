// The opening rule: its place in the form, and each of its stages. The server says what that reads.

/** @typedef {{task: string, choices: {action: string, label: string, meaning: string}[]}} Stage */

/** Its key in requests and answers. */
const RULE = "swap2";

export const OPENINGS = { "": "Empty board", [RULE]: "Swap2" };
export const MEANING = "One of you sets up three stones, and the other picks a colour.";

/** @param {State} state */
const stageOf = ({ text }) => /** @type {State["text"] & Record<typeof RULE, Stage | null>} */ (text)[RULE];

/** @param {State} state */
export const choicesOf = (state) => stageOf(state)?.choices ?? [];

/** @param {State} state */
export const taskOf = (state) => stageOf(state)?.task;
