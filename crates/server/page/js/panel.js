// The status, the offers and the buttons. The server says what they read and which of them can act.

import { ofSide, placeOf, sideAt } from "./cells.js";
import { askToResign } from "./dialogs.js";
import { button, element, setText } from "./dom.js";
import { showStage } from "./opening.js";

/**
 * @param {State} state
 * @param {number} step
 */
export function showHeading(state, step) {
  const { moves, result, text, you } = state;
  const isLatest = step === moves.length;
  const status = element("status");
  setText(status, text.status);
  status.classList.toggle("won", you !== null && result === you);
  status.classList.toggle("lost", you !== null && ![null, "draw", you].includes(result));
  const detail = isLatest ? text.detail : `Move ${step} of ${moves.length}`;
  setText(element("detail"), you === null ? `${detail} · You are watching` : detail);

  const last = moves[step - 1];
  const mover = ofSide(text.sides, sideAt(step + 1));
  setText(element("last-move"), last ? `${mover} played ${placeOf(last, state)}.` : "");
  const isAsked = state.can.some((action) => action.startsWith("accept_"));
  document.title = `${isAsked ? text.notice : text.status} · gridwise`;
}

/**
 * @param {State} state
 * @param {(action: string) => void} act
 */
export function showActions(state, act) {
  const proposal = state.offers[0]?.of;
  const actions = {
    takeback: "offer_takeback",
    draw: "offer_draw",
    rematch: "offer_rematch",
    resign: "resign",
    accept: `accept_${proposal}`,
    decline: `decline_${proposal}`,
  };
  for (const [id, action] of Object.entries(actions)) {
    button(id).disabled = !state.can.includes(action);
    button(id).onclick = () => (id === "resign" ? askToResign(() => act(action)) : act(action));
  }

  const isAsked = state.can.includes(actions.accept);
  button("accept").hidden = !isAsked;
  button("decline").hidden = !isAsked;
  element("notice").hidden = state.text.notice === null;
  element("notice").classList.toggle("asking", isAsked);
  setText(element("notice-text"), state.text.notice ?? "");

  element("actions").hidden = state.you === null || state.result !== null;
  element("after").hidden = state.result === null;
  button("rematch").hidden = state.you === null || isAsked;
  showStage(state, act);
}
