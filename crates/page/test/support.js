// Chromium, and a real server for it to visit. GRIDWISE names the program, and CHROMIUM the browser if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const program = process.env.GRIDWISE ?? "gridwise";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 720 } };

/** @param {string} name */
export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((it) => join(it, name))
    .find(existsSync);

/** A name for this computer under which a page is not secure, as on a home network. */
export const AT_HOME = "gridwise.lan";

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  // The browser is to reach nothing but this computer.
  args: ["--disable-gpu", `--host-resolver-rules=MAP ${AT_HOME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
};

export const launch = () => chromium.launch(CHROMIUM);

/** The command line, with a store of its own. */
export class CommandLine {
  home = mkdtempSync(join(tmpdir(), "gridwise-"));

  /**
   * @param {string} args
   * @param {string[]} lines
   * @returns {any[]} What it printed.
   */
  run(args, lines = []) {
    const options = {
      env: { ...process.env, GRIDWISE_HOME: this.home },
      input: lines.map((line) => `${line}\n`).join(""),
    };
    const printed = execFileSync(program, [...args.split(" "), "--json"], { ...options, maxBuffer: 1 << 26 });
    return String(printed)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  remove() {
    rmSync(this.home, { recursive: true });
  }
}

/**
 * One that is removed when the test ends.
 * @param {import("node:test").TestContext} t
 */
export function commandLine(t) {
  const cli = new CommandLine();
  t.after(() => cli.remove());
  return cli;
}

/** Errors in scripts, breaches of the content security policy, and requests to other servers. */
const faults = new Set();

export const assertNoFaults = () => assert.deepEqual([...faults], []);

/**
 * Opens a link as another person would, who shares nothing with earlier pages.
 * @param {import("playwright-core").Browser} browser
 * @param {string} link
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export async function visit(browser, link, device) {
  return open(await browser.newContext(device), link);
}

/**
 * In another tab of the same browser.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} link
 */
export async function open(context, link) {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30000));
  page.on("pageerror", (error) => faults.add(error.message));
  page.on("console", (message) => {
    if (/Content Security|Trusted/.test(message.text())) faults.add(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(new URL(link).origin)) faults.add(request.url());
  });
  await page.goto(link);
  return page;
}

/**
 * Waits until the page shows this text.
 * @param {Page} page
 * @param {string} text
 */
export const sees = (page, text) =>
  page.getByText(text).and(page.locator(":not([aria-live] *)")).filter({ visible: true }).first().waitFor();

/**
 * A cell by the start of its label, as a screen reader would find it.
 * @param {Page} page
 * @param {string} label
 */
export const cell = (page, label) => page.getByRole("gridcell", { name: new RegExp(`^${label}\\b`) });

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/**
 * @param {Page} page
 * @param {string} name
 */
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).click();

/** @param {Page} page */
export const linkOn = (page) => page.locator("dialog .link").innerText();

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

const pathOf = (/** @type {string} */ link) => `/${new URL(link).searchParams.get("game")}`;

export class Server {
  home = mkdtempSync(join(tmpdir(), "gridwise-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #child;
  url = "http://127.0.0.1:0";

  /**
   * After the first time, on the same port again.
   * @param {string[]} options
   */
  async start(...options) {
    const args = ["serve", "--json", "--listen", new URL(this.url).host, ...options];
    const env = { ...process.env, GRIDWISE_HOME: this.home };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    this.#child = child;
    const [line] = await once(createInterface(child.stdout), "line");
    this.url = JSON.parse(line).url;
  }

  async kill() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /**
   * Starts a game, and makes its first moves for both sides.
   * @param {object} options
   * @param {string} moves
   * @returns {Promise<{x: string, o: string, watch: string}>} The links.
   */
  async create(options, moves = "") {
    const { id, seats, watch } = await this.#post("", "", options);
    for (const [step, move] of (moves.match(/\S+/g) ?? []).entries()) {
      await this.#post(`/${id}/moves`, seats[step % 2].token, { move, step });
    }
    return { x: seats[0].link, o: seats[1].link, watch };
  }

  /**
   * @param {string} link A seat's.
   * @param {string} move
   * @param {number} step
   */
  move(link, move, step) {
    return this.#post(`${pathOf(link)}/moves`, new URL(link).hash.slice(1), { move, step });
  }

  /**
   * @param {string} link A seat's.
   * @param {string} action
   */
  act(link, action) {
    return this.#post(`${pathOf(link)}/actions`, new URL(link).hash.slice(1), { action });
  }

  /**
   * @param {string} link
   * @param {(state: State) => boolean} holds
   * @returns {Promise<State>}
   */
  async until(link, holds) {
    for (let query = ""; ;) {
      const state = await (await fetch(`${this.url}/api/games${pathOf(link)}${query}`)).json();
      if (holds(state)) return state;
      query = `?after=${state.version}`;
    }
  }

  /**
   * @param {string} path
   * @param {string} token
   * @param {object} body
   */
  async #post(path, token, body) {
    const headers = { authorization: `Bearer ${token}`, connection: "close" };
    const response = await fetch(`${this.url}/api/games${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(response.ok, path);
    return response.json();
  }
}
