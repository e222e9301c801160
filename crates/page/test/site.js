// The program's static files on a plain file server, in a folder, and what a player does there.
// GRIDWISE_WEB names the folder that packaging/build-web made, if it is not target/web.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("playwright-core").Page} Page */

export const WEB = process.env.GRIDWISE_WEB ?? fileURLToPath(new URL("../../../target/web", import.meta.url));
const FOLDER = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Site {
  url = "";
  /** @type {(name: string) => Promise<Buffer | string>} A test may serve another version. */
  read = (name) => readFile(join(WEB, name));
  /** The bytes that it has sent. It compresses nothing. */
  sent = 0;
  #server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", this.url).pathname.replace(FOLDER, "") || "index.html";
    const content = await this.read(name).catch(() => null);
    this.sent += content?.length ?? 0;
    response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content);
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function showTab(page, name) {
  await page.getByRole("navigation").getByRole("button", { name }).click();
  await page.locator("nav [aria-current]", { hasText: name }).waitFor();
}

/**
 * @param {Page} page
 * @param {string} name A row of the menu.
 */
export async function fromMenu(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page
    .getByRole("dialog", { name: "Menu" })
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  await page.getByRole("dialog", { name: "Menu" }).waitFor({ state: "hidden" });
}

/**
 * @param {Page} page
 * @param {Record<string, string>} choices By the labels of the dialog. What is no choice is typed.
 */
export async function newGame(page, choices) {
  await fromMenu(page, "New game");
  for (const [label, value] of Object.entries(choices)) {
    const entry = page.locator("dialog .entry", { has: page.getByText(label, { exact: true }) }).first();
    if ((await entry.getAttribute("role")) === "radiogroup") {
      await entry.getByRole("radio", { name: value, exact: true }).click();
      // A choice may add or move the fields below it.
      await entry.getByRole("radio", { name: value, exact: true, checked: true }).waitFor();
    } else await entry.getByRole("textbox").fill(value);
  }
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/**
 * As a screen reader would, so that no board needs an aim. Each move is awaited.
 * @param {Page} page
 * @param {string} moves
 */
export async function play(page, moves) {
  for (const cell of moves.split(" ")) {
    await page.locator(`[data-cell="${cell}"]`).dispatchEvent("click");
    await page.locator(`[data-cell="${cell}"]:not([aria-label*=empty])`).waitFor();
  }
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} name
 * @param {Buffer} buffer
 */
export const pick = (page, label, name, buffer) =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name, mimeType: "application/octet-stream", buffer });

/**
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<string>} The path of the file that it has downloaded.
 */
export async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return file.path();
}
