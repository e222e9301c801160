// How the game stands, and beside it the only place where a button ever appears.
//
// It has two halves, the words and the buttons. When new buttons would come where the last touch was, the halves change
// places. So whatever the opponent does, a finger that is on its way meets what it was aimed at, or nothing.

import { button } from "../parts/controls.js";
import { classes, h } from "../parts/dom.js";
import { text } from "../parts/panel.js";

/** In characters: more than fit under the status on a small phone. */
const LONG = 90;

export class Heading {
  #labels = "";
  #isTurned = false;
  #isTouched = false;

  constructor() {
    addEventListener("pointerdown", ({ target }) => {
      const half = target instanceof Element && target.closest(".heading > *");
      this.#isTouched = Boolean(half && half.matches(".buttons"));
    });
  }

  /**
   * @param {Span} status
   * @param {Span} detail
   * @param {Button[]} buttons
   */
  draw(status, detail, buttons) {
    const labels = buttons.map((it) => it.label).join();
    if (labels && labels !== this.#labels && this.#isTouched)
      [this.#isTurned, this.#isTouched] = [!this.#isTurned, false];
    this.#labels = labels;
    const isWordy = detail.text.length > LONG;
    return h(
      "div",
      { key: "heading", class: classes("heading halved", this.#isTurned && "turned", isWordy && "wordy") },
      h("div", { tabindex: 0 }, text("h1", status), text("p", detail)),
      buttons.length > 0 &&
        h(
          "div",
          { class: "buttons offer" },
          buttons.map((it) => button(it)),
        ),
    );
  }
}
