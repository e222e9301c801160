// The list of moves, in which every step can be chosen.

import { placeOf, sideAt } from "./cells.js";
import { button, element, html } from "./dom.js";
import { icon } from "./pieces.js";

/**
 * @param {State} state
 * @param {number} step The one on the board.
 * @param {(step: number) => void} goTo
 */
export function showMoves(state, step, goTo) {
  const list = element("moves");
  const moves = state.moves.map((cell, index) => {
    const number = html("span", { class: "number" }, `${index + 1} `);
    return html("button", {}, number, icon(sideAt(index), state.text.stones), placeOf(cell, state));
  });
  const rows = [html("button", {}, "Game start"), ...moves];
  for (const [number, each] of rows.entries()) {
    each.onclick = () => goTo(number);
    each.classList.toggle("ahead", number > step);
    // The list is one stop for the Tab key; the arrows go along it.
    each.tabIndex = number === step ? 0 : -1;
  }
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...rows.map((each) => html("li", {}, each)));
  list.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    goTo(["ArrowLeft", "ArrowUp"].includes(event.key) ? step - 1 : step + 1);
  };

  const current = rows[step];
  if (current) {
    current.setAttribute("aria-current", "step");
    if (hadFocus) current.focus({ preventScroll: true });
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
  button("back").disabled = step === 0;
  button("back").onclick = () => goTo(step - 1);
  button("forward").disabled = step === state.moves.length;
  button("forward").onclick = () => goTo(step + 1);
}
