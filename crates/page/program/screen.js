// Where each part of the view goes. The style sheets lay them out for the room that there is.

import { Board, focusCell } from "../parts/board.js";
import { button, buttons } from "../parts/controls.js";
import { copy, dialog } from "../parts/dialog.js";
import { classes, h } from "../parts/dom.js";
import { setTheme } from "../parts/memory.js";
import { heading, moveList, text } from "../parts/panel.js";
import { icon } from "../parts/pieces.js";
import { show, speak, voice } from "../parts/screen.js";
import { forgetLists } from "./lists.js";
import { soundMove } from "./sound.js";
import { tileBoard } from "./tiles.js";
import { cards, widgets } from "./widgets.js";

/** @type {Record<string, string>} A phone shows a tab as a picture above its name. */
const ICONS = {
  "Tic-tac-toe": "M9 4v16M15 4v16M4 9h16M4 15h16",
  Gomoku:
    "M4 8.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M11 15.5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M7.5 8.5a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  Wordie: "M4 6l4 12 4-9 4 9 4-12",
  Train: "M2.5 9L12 4.5 21.5 9 12 13.5ZM6.5 11.5V16c3 3 8 3 11 0v-4.5",
  Friends:
    "M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 19c0-7 12-7 12 0M15.5 5.5c3 1 3 4.5 0 5.5M17.5 14.5c2.5 1 3.5 2.5 3.5 4.5",
  Study: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  Menu: "M4 7h16M4 12h16M4 17h16",
};

const DESKTOP = "(min-width: 800px) and (min-height: 560px)";
const isDesktop = matchMedia(DESKTOP);
/** On a short screen the players give their room to the coach, and go into the panel. */
const isTall = matchMedia(`(min-height: 700px), ${DESKTOP}`);
/** There a way on with a name so short goes into the heading, in place of New game, which the menu has too. */
const SHORT_LABEL = 11;

export class Screen {
  #board = new Board(() => this.#draw());
  #close;
  /** @type {View | undefined} */
  #view;
  /** @type {string | undefined} A text that the browser would not copy without another touch. */
  #uncopied;

  /** @param {() => void} close Closes the app's dialog. */
  constructor(close) {
    this.#close = close;
    for (const size of [isDesktop, isTall]) size.addEventListener("change", () => this.#draw());
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    if (view.theme !== before?.theme) setTheme(view.theme);
    if (view.dialog?.title !== before?.dialog?.title) forgetLists();
    document.documentElement.classList.toggle("still", !view.animations);
    document.title = `${view.tabs.find((tab) => tab.is_primary)?.label} · gridwise`;
    speak(view.news);
    this.#draw();
    soundMove(before, view);
    if (before && topOfPanel(view) !== topOfPanel(before)) document.querySelector(".panel")?.scrollTo(0, 0);
    const cursor = cursorOf(view);
    if (cursor && cursor !== (before && cursorOf(before))) focusCell(cursor);
  }

  /** @param {string} text */
  offerToCopy(text) {
    this.#uncopied = text;
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const redraw = () => this.#draw();
    show(header(view), this.#main(view, redraw), this.#dialog(view, redraw), voice(view.dialog === null));
  }

  /**
   * @param {View} view
   * @param {() => void} redraw
   */
  #main(view, redraw) {
    const { board, game, panel } = view;
    const players = panel.players && cards(panel.players);
    const isOnTop = isTall.matches || panel.players?.some((it) => it.clock);
    // Where the panel is small, the coach's words come before its tools.
    const isLeading = (/** @type {Widget} */ it) =>
      isDesktop.matches ||
      it.type === "card" ||
      it.type === "list" ||
      (it.type === "text" && it.content.tone !== "muted");
    const newGame = view.menu.find((it) => it.is_primary);
    const [first, ...others] = panel.offer;
    const isCramped = !isTall.matches && panel.coach.some((it) => it.type === "card");
    const raised = isCramped && first?.is_primary && first.label.length <= SHORT_LABEL && first;
    const notice = view.notice && h("div", { key: "notice", class: "notice" }, text("p", view.notice));
    const trailing = panel.coach.filter((it) => !isLeading(it));
    const [coach, aside] = [widgets(trailing, redraw), widgets(panel.aside, redraw, "aside")];
    // A first game's goal matters more than the coach's buttons.
    const isCoachIdle = panel.coach.every((it) => it.type === "buttons");
    // What a review has to say matters more than the note that it leaves.
    const isAfterword = view.notice?.tone !== "bad" && panel.coach.some((it) => it.type === "graph");
    return h(
      "main",
      { class: classes("game", board.type, panel.is_won && "won") },
      isOnTop && players,
      heading(
        panel.status,
        panel.detail,
        raised ? button(raised) : newGame && button({ ...newGame, is_primary: false }),
      ),
      board.type === "pieces"
        ? this.#board.draw(board.content, game, panel.moves)
        : tileBoard(board.content, game, panel.offer.length > 0),
      h(
        "div",
        { key: "panel", class: "panel", role: "region", "aria-label": "Coach and moves", tabindex: 0 },
        !isAfterword && notice,
        buttons(raised ? others : panel.offer, "offer"),
        widgets(panel.coach.filter(isLeading), redraw),
        isAfterword && notice,
        widgets(panel.summary, redraw, "summary"),
        !isOnTop && players,
        ...(isCoachIdle ? [aside, coach] : [coach, aside]),
        panel.moves && moveList(panel.moves),
      ),
      buttons(panel.actions, "actions"),
      h(
        "p",
        { key: "keys", class: "keys" },
        view.keys.map((it) => h("span", {}, h("kbd", {}, it.press), ` ${it.meaning}`)),
      ),
    );
  }

  /**
   * @param {View} view
   * @param {() => void} redraw
   */
  #dialog(view, redraw) {
    const uncopied = this.#uncopied;
    if (uncopied !== undefined) {
      const close = () => ((this.#uncopied = undefined), redraw());
      const foot = [buttons([{ label: "Copy", is_primary: true, action: () => (copy(uncopied), close()) }])];
      return dialog({ title: "Copy", body: [h("p", {}, uncopied)], foot, close });
    }
    if (!view.dialog) return dialog(null);
    const { title, body, has_notice, is_wide } = view.dialog;
    // What became of the last action stays in sight, with the buttons.
    const cut = has_notice ? -2 : -1;
    const [top, foot] = [widgets(body.slice(0, cut), redraw), widgets(body.slice(cut), redraw)];
    return dialog({ title, body: top, foot, isWide: is_wide, close: this.#close });
  }
}

/** @param {View} view */
function header({ tabs, menu }) {
  const pictured = (/** @type {Button} */ it) => button(it, ICONS[it.label] && icon(ICONS[it.label] ?? ""));
  const tab = (/** @type {Button} */ it) => {
    const made = pictured({ ...it, is_primary: false });
    return { ...made, props: { ...made.props, "aria-current": it.is_primary && "page" } };
  };
  return h(
    "header",
    {},
    h("span", { class: "brand" }, "gridwise"),
    h("nav", { "aria-label": "Games" }, tabs.map(tab)),
    h("div", { class: "menu" }, menu.map(pictured)),
  );
}

/**
 * The panel scrolls back to its top when there is something new to read there.
 * @param {View} view
 */
function topOfPanel({ game, notice, panel }) {
  const titles = panel.coach.map((it) => (it.type === "card" ? it.content.title.text : it.type));
  // In play, a card such as that of an opening has something else to say at each step.
  const step = panel.players && panel.coach[0]?.type === "card" && panel.detail;
  return JSON.stringify([game, notice, panel.offer.map((it) => it.label), titles, step]);
}

/** @param {View} view */
const cursorOf = ({ board }) => (board.type === "pieces" ? board.content.cursor : null);
