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
  /**
   * @param {string} id
   * @param {string} action
   */
  const bind = (id, action) => {
    button(id).disabled = !state.can.includes(action);
    button(id).onclick = () => act(action);
  };
  bind("takeback", "offer_takeback");
  bind("draw", "offer_draw");
  bind("rematch", "offer_rematch");
  bind("resign", "resign");
  button("resign").onclick = () => askToResign(() => act("resign"));

  const proposal = state.offers[0]?.of;
  const isAsked = state.can.includes(`accept_${proposal}`);
  bind("accept", `accept_${proposal}`);
  bind("decline", `decline_${proposal}`);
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
