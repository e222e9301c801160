// The keyboard and the clipboard. The app gets a key only if the element with the focus has no use for it.

import { focusFirst } from "../parts/screen.js";

/** @param {import("./page.js").Page} page */
export function listenToKeys(page) {
  addEventListener("keydown", (event) => {
    if (page.view && isForApp(event, page.view) && send(event, page.view, page)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !page.view?.dialog && !(event.target instanceof HTMLTextAreaElement))
      page.tell((program) => program.paste(text));
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 */
function isForApp(event, view) {
  const { key, target, altKey, defaultPrevented, isComposing } = event;
  const isAlt = altKey && !event.getModifierState("AltGraph");
  if (defaultPrevented || isComposing || isAlt || document.querySelector("dialog[open]")) return false;
  if (!(target instanceof HTMLElement)) return true;
  if (target.matches("textarea")) return key === "Escape" || (key === "s" && (event.ctrlKey || event.metaKey));
  if (target.matches("input, .panel") && /^(Arrow|Page|Home|End)/.test(key)) return false;
  if (key !== "Enter" && key !== " ") return true;
  // On a cell, Enter plays there unless it ends a point that was typed, or leads on from a finished exercise.
  const isTyped = view.board.type === "pieces" && view.board.content.cursor === target.dataset.cell;
  const leadsOn = key === "Enter" && view.keys.some(({ press, action }) => press === "Enter" && action);
  return target.dataset.cell ? isTyped || leadsOn : !target.matches("button");
}

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 * @param {import("./page.js").Page} page
 */
function send(event, view, page) {
  const { key } = event;
  const hasCtrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isArrow = key.startsWith("Arrow");
  // Or Enter, after a word, would press the button that was last clicked.
  if (view.board.type === "tiles" ? key.length === 1 && !hasCtrl : isArrow) focusFirst(".board [tabindex='0']");
  return (isArrow && view.board.type === "pieces") || page.press(key, hasCtrl);
}
