// The opening rules: their place in the form, and each of their stages. The server says what that reads.

/** @type {Record<string, {title: string, rules: string[], meaning: string}>} */
const OPENINGS = {
  swap2: {
    title: "Swap2",
    rules: ["freestyle", "exact"],
    meaning: "One of you sets up three stones, and the other picks a colour.",
  },
  rif: { title: "RIF", rules: ["renju"], meaning: "A swap after three stones, and Black offers two fifth moves." },
  yamaguchi: { title: "Yamaguchi", rules: ["renju"], meaning: "As RIF, but the first player says how many to offer." },
  soosyrv: { title: "Soosõrv-8", rules: ["renju"], meaning: "Two swaps, and White asks for up to eight fifth moves." },
  taraguchi: {
    title: "Taraguchi-10",
    rules: ["renju"],
    meaning: "A swap after each of five stones, or ten fifth moves.",
  },
};

/**
 * The titles of those that go with a game, by their names.
 * @param {string} board "15x15x5".
 * @param {string} rule
 */
export function openingsFor(board, rule) {
  const hasBoard = rule === "renju" ? board === "15x15x5" : board.endsWith("x5");
  const suited = Object.entries(OPENINGS).filter(([, { rules }]) => hasBoard && rules.includes(rule));
  return Object.fromEntries(suited.map(([name, { title }]) => [name, title]));
}

/** @param {string} name */
export const meaningOf = (name) => OPENINGS[name]?.meaning;

/** @param {State} state */
export const choicesOf = (state) => state.text.opening?.choices ?? [];

/** @param {State} state */
export const taskOf = (state) => state.text.opening?.task;

/**
 * Where the next stone may go, the fifth moves on offer, and the point on which Black has lost.
 * @param {State} state
 * @returns {{cell: string, figure: Figure, name: string}[]}
 */
export function marksOf({ opening, foul }) {
  /** @type {[string[], Figure, string][]} */
  const kinds = [
    [opening?.points ?? [], { type: "diamond" }, "allowed"],
    [opening?.offers ?? [], { type: "step", content: { side: "x", number: 5 } }, "offered"],
    [opening?.twins ?? [], { type: "cross" }, "symmetrical to an offer"],
    [foul ? [foul] : [], { type: "ghost", content: "x" }, "played"],
    [foul ? [foul] : [], { type: "cross" }, "forbidden"],
  ];
  return kinds.flatMap(([cells, figure, name]) => cells.map((cell) => ({ cell, figure, name })));
}
