// The opening rules: their place in the form, and each of their stages. The server says what they are.

/** @type {{name: string, title: string, rules: string[], board: string | null, meaning: string}[]} */
const OPENINGS = JSON.parse(document.documentElement.dataset.openings ?? "[]");

/**
 * The titles of those that go with a game, by their names.
 * @param {string} board "15x15x5".
 * @param {string} rule
 */
export function openingsFor(board, rule) {
  const suited = OPENINGS.filter((it) => it.rules.includes(rule) && board.endsWith(it.board ?? "x5"));
  return Object.fromEntries(suited.map(({ name, title }) => [name, title]));
}

/** @param {string} name */
export const meaningOf = (name) => OPENINGS.find((it) => it.name === name)?.meaning;

/** @param {State} state */
export const choicesOf = (state) => state.text.opening?.choices ?? [];

/** @param {State} state */
export const taskOf = (state) => state.text.opening?.task;
