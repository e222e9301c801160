// The three dialogs: a link to pass on, the player's name, and resigning.

import { button, element, find, setText, svg } from "./dom.js";

/** The light margin that a QR code needs, in modules. */
const QUIET_ZONE = 4;
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

/** @param {string} id */
const open = (id) => find(id, HTMLDialogElement).showModal();

for (const each of document.querySelectorAll("[data-closes]")) each.addEventListener("click", closeDialogs);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {import("./api.js").Seat} seat The friend's, or a watcher's. */
export async function showLink(seat) {
  const [title, help] = seat.token
    ? ["Invite a friend", "Let them scan the code, or send them the link. Whoever opens it plays against you."]
    : ["Let others watch", "Whoever opens this link sees the game, and cannot move."];
  setText(element("link-title"), title);
  setText(element("link-help"), help);
  element("link-warning").hidden = !LOOPBACK.includes(location.hostname);
  find("link", HTMLInputElement).value = seat.link;
  setText(button("copy"), "Copy link");
  button("copy").onclick = copyLink;
  button("send").hidden = !("share" in navigator);
  button("send").onclick = () => navigator.share({ url: seat.link }).catch(() => {});
  const { rows } = await seat.qrCode().catch(() => ({ rows: [] }));
  drawCode(rows);
  open("link-dialog");
  button("copy").focus();
}

function copyLink() {
  find("link", HTMLInputElement).select();
  // The newer clipboard interface is closed to a page that comes over plain HTTP, as it does at home.
  setText(button("copy"), document.execCommand("copy") ? "Copied" : "Copy it from above");
}

/** @param {string[]} rows */
function drawCode(rows) {
  const squares = rows.flatMap((row, y) => [...row.matchAll(/1/g)].map((dark) => `M${dark.index} ${y}h1v1h-1z`));
  const code = find("qr", SVGSVGElement);
  const size = rows.length + 2 * QUIET_ZONE;
  code.toggleAttribute("hidden", rows.length === 0);
  code.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  code.replaceChildren(svg("path", { d: squares.join("") }));
}

/**
 * @param {string} name
 * @param {(name: string) => void} onName
 */
export function askName(name, onName) {
  const field = find("name", HTMLInputElement);
  field.value = name;
  element("name-form").onsubmit = (event) => {
    event.preventDefault();
    closeDialogs();
    onName(field.value);
  };
  open("name-dialog");
}

/** @param {() => void} onYes */
export function askToResign(onYes) {
  button("resign-yes").onclick = onYes;
  open("resign-dialog");
}
