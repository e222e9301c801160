// The one dialog of a page, and the link that it may show.

import { button } from "./controls.js";
import { classes, h } from "./dom.js";
import { voice } from "./screen.js";

/** The light margin that a QR code needs, in modules. */
const QUIET_ZONE = 4;

/**
 * The element stays while it is closed, so that the browser gives the focus back to where it was.
 * @param {{title: string, body: Item[], foot: Item[], isWide?: boolean, close: () => void} | null} shown
 */
export function dialog(shown) {
  const props = {
    key: "dialog",
    class: classes(shown?.isWide && "wide"),
    "aria-label": shown?.title,
    oncancel: (/** @type {Event} */ event) => {
      event.preventDefault();
      shown?.close();
    },
    // The content fills the element, so a press on the element itself is on the shade around it.
    onpointerdown: (/** @type {Event} */ event) => event.target === event.currentTarget && shown?.close(),
    onkeydown: pressDefault,
    after: (/** @type {HTMLDialogElement} */ it) => it.open !== Boolean(shown) && (shown ? it.showModal() : it.close()),
  };
  // The focus begins on the title, where it brings up no keyboard.
  const title = h("h2", { tabindex: -1, autofocus: true }, shown?.title);
  const parts = [
    title,
    h("div", { class: "body", tabindex: 0 }, shown?.body),
    h("div", { class: "foot" }, shown?.foot),
  ];
  return h("dialog", props, shown && h("div", { key: shown.title, class: "sheet" }, parts), voice(Boolean(shown)));
}

/** @param {KeyboardEvent} event */
function pressDefault(event) {
  const { key, isComposing, target, currentTarget } = event;
  if (!(target instanceof Element && currentTarget instanceof Element)) return;
  if (key !== "Enter" || isComposing || !target.matches("h2, input:not([type=file])")) return;
  const chosen = currentTarget.querySelector(".foot .default") ?? currentTarget.querySelector(".foot button");
  event.preventDefault();
  if (chosen instanceof HTMLElement) chosen.click();
}

/**
 * With the system's own way to pass a link on, where the browser has one.
 * @param {QrCode} code
 */
export function qrCode({ modules, link, caption }) {
  const squares = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const size = modules.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const code = h(
    "svg",
    { role: "img", "aria-label": "The link as a QR code", viewBox },
    h("path", { d: squares.join("") }),
  );
  // It fails when the player thinks better of it.
  const action = () => void navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "qr" },
    code,
    h("div", {}, h("p", {}, caption), "share" in navigator && button({ label: "Send…", action })),
  );
}

/**
 * The newer clipboard interface is closed to a page that comes over plain HTTP, as it does at home.
 * @param {string} text
 * @returns {boolean} False unless the player has only just touched something.
 */
export function copy(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies nothing while nothing is selected.
  const selection = getSelection();
  selection?.selectAllChildren(
    document.querySelector("dialog[open] h2") ?? document.querySelector("h1") ?? document.body,
  );
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  selection?.removeAllRanges();
  return isCopied;
}
