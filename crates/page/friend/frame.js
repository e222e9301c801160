// What the front page and a game have in common: the header, and the dialogs.

import { button, buttons, choice, field } from "../parts/controls.js";
import { copy, dialog, qrCode } from "../parts/dialog.js";
import { h } from "../parts/dom.js";
import { recall, setTheme } from "../parts/memory.js";
import { icon } from "../parts/pieces.js";
import { show, voice } from "../parts/screen.js";

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
const THEMES = { system: "System", dark: "Dark", light: "Light", contrast: "High contrast" };
const INVITE = "Invite a friend";
const ONLY_HERE =
  "This link works only on this computer. For another one, start the server with --listen 0.0.0.0 and open the address that it prints.";

/** Where the whole of gridwise is, if this server has it. */
export const program = document.documentElement.dataset.program;

/** @typedef {{title: string, body: Item[], buttons: Button[]}} Content */

export class Frame {
  #redraw;
  /** @type {(() => Content) | null} */
  #dialog = null;
  #theme = recall("theme") ?? "system";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  get hasDialog() {
    return this.#dialog !== null;
  }

  /**
   * @param {Item} main
   * @param {Button} menu
   */
  show(main, menu = { label: "Theme", action: () => this.#chooseTheme() }) {
    const content = this.#dialog?.();
    const shown = content && { ...content, foot: [buttons(content.buttons)], close: this.close };
    const name = h("span", { class: "brand" }, "gridwise");
    const home = h(
      "a",
      { class: "home", href: "./", "aria-label": "gridwise" },
      icon("M4 11l8-7 8 7M6 10v10h12V10"),
      name,
    );
    show(h("header", {}, home, button(menu)), main, dialog(shown ?? null), voice(!shown));
  }

  /** @param {(() => Content) | null} content */
  open(content) {
    this.#dialog = content;
    this.#redraw();
  }

  close = () => this.open(null);

  /** When the friend has come. */
  closeInvitation() {
    if (this.#dialog?.().title === INVITE) this.close();
  }

  /**
   * Any answer closes it.
   * @param {string} title
   * @param {string[]} sentences
   * @param {Button[]} answers
   */
  ask(title, sentences, answers) {
    const closing = answers.map((it) => ({ ...it, action: () => (this.close(), it.action?.()) }));
    this.open(() => ({ title, body: sentences.map((it) => h("p", {}, it)), buttons: closing }));
  }

  /**
   * @param {string} name
   * @param {(name: string) => void} onName
   */
  askName(name, onName) {
    const save = { label: "Save", is_primary: true, action: () => (this.close(), onName(name)) };
    const entry = () =>
      field({ label: "Your name", text: name, placeholder: "", action: (text = "") => (name = text) });
    this.open(() => ({
      title: "Your name",
      body: [entry()],
      buttons: [save, { label: "Cancel", action: this.close }],
    }));
  }

  /**
   * @param {import("./api.js").Seat} seat The friend's, or a watcher's.
   * @param {() => void} close
   */
  async showLink(seat, close = this.close) {
    const [title, meaning] = seat.token
      ? [INVITE, "Whoever opens this link plays against you."]
      : ["Let others watch", "Whoever opens this link sees the game, and cannot move."];
    const { link } = seat;
    const isLocal = LOOPBACK.includes(location.hostname);
    // A code for this computer alone would lead a phone nowhere.
    const { rows } = isLocal ? { rows: [] } : await seat.qrCode().catch(() => ({ rows: [] }));
    const modules = rows.map((row) => [...row].map((module) => module === "1"));
    const caption = `Send the link, or let them scan the code. ${meaning}`;
    const body = [
      h("p", { class: "tone-strong link" }, link),
      modules.length > 0 ? qrCode({ modules, link, caption }) : h("p", {}, meaning),
      isLocal && h("p", { class: "tone-muted" }, ONLY_HERE),
    ];
    let label = "Copy link";
    const action = () => ((label = copy(link) ? "Copied" : "Copy it from above"), this.#redraw());
    this.open(() => ({
      title,
      body,
      buttons: [
        { key: "copy", label, action, is_primary: true },
        { label: "Close", action: close },
      ],
    }));
  }

  themes() {
    return options("Theme", THEMES, this.#theme, (theme) => (setTheme((this.#theme = theme)), this.#redraw()));
  }

  #chooseTheme() {
    this.open(() => ({ title: "Theme", body: [this.themes()], buttons: [{ label: "Close", action: this.close }] }));
  }
}

/**
 * The one that waits for this player's answer.
 * @param {State} state
 */
export const proposalTo = ({ offers, can }) => offers.find(({ of }) => can.includes(`accept_${of}`))?.of;

/** @param {State} state */
export const needsYou = (state) => (state.you !== null && state.to_move === state.you) || Boolean(proposalTo(state));

/**
 * In the browser's tab, where it is seen from other pages.
 * @param {string} words
 * @param {boolean} isYours
 */
export function showTurn(words, isYours) {
  document.title = words ? `${words} · gridwise` : "gridwise";
  const [link, picture] = [document.querySelector("link[rel=icon]"), isYours ? "friend/turn.svg" : "parts/icon.svg"];
  if (link?.getAttribute("href") !== picture) link?.setAttribute("href", picture);
}

/**
 * @param {string} label
 * @param {Record<string, string>} all The label of each value.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {(value: string) => Item} [picture]
 */
export function options(label, all, chosen, choose, picture) {
  const option = (/** @type {[string, string]} */ [value, label]) => ({
    label,
    is_primary: value === chosen,
    action: () => choose(value),
    picture: picture?.(value),
  });
  return choice({ label, options: Object.entries(all).map(option) });
}
