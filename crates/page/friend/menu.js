// A game's menu: its links, the rounds that are over, and the theme.

import { buttons } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { Seat } from "./api.js";
import { program } from "./frame.js";
import { invitationOf } from "./kept.js";

/**
 * @param {import("./frame.js").Frame} frame
 * @param {import("./table.js").Table} table
 */
export function showMenu(frame, { seat, state }) {
  const invited = invitationOf(seat);
  const links = [
    invited && { label: "Your friend's link", action: () => frame.showLink(invited) },
    { label: "Let others watch", action: () => frame.showLink(new Seat(seat.id, "")) },
  ];
  const round = (/** @type {Round} */ { round, text, review }) =>
    h(
      "div",
      { class: "entry" },
      h("span", {}, `Game ${round}: ${text}`),
      h(
        "div",
        { class: "buttons" },
        program && h("a", { class: "button", href: `${program}#${review}` }, "Review"),
        h("a", { class: "button", href: `api/${seat.path}/sgf?round=${round}`, download: "" }, "Save as SGF"),
      ),
    );
  const body = () => [buttons(links.flatMap((it) => it || [])), frame.themes(), ...state.rounds.map(round).reverse()];
  frame.open(() => ({ title: "Menu", body: body(), buttons: [{ label: "Close", action: frame.close }] }));
}
