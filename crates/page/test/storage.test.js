// What the program in Chromium keeps: with two tabs, without room, without a network, and on its way elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { Site, download, fromMenu, newGame, pick, play, showTab } from "./site.js";
import { DESKTOP, PHONE, assertNoFaults, cell, commandLine, launch, open, press, sees, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const [browser, site] = await Promise.all([launch(), new Site().start()]);

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assertNoFaults();
});
after(() => (site.stop(), browser.close()));

test("two tabs merge their moves as two programs do", async () => {
  const first = await visit(browser, site.url, DESKTOP);
  await newGame(first, { Opponent: "Person" });
  await play(first, "a1");
  const second = await open(first.context(), site.url);
  await cell(second, "bottom left, X").waitFor();
  await Promise.all([play(first, "b2 c3"), play(second, "b1 c1")]);
  await first.reload();
  await fromMenu(first, "Games");
  await sees(first, "5 moves so far");
  assert.equal(await first.locator("dialog .choices button").count(), 1);
});

/**
 * As a full disk does, this lets each write be asked for, and then fails the whole transaction.
 * @param {Page} page
 */
const fillStorage = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value) {
      const request = put.call(this, value);
      Object.defineProperty(this.transaction, "error", {
        value: new DOMException("", "QuotaExceededError"),
        configurable: true,
      });
      request.onsuccess = () => this.transaction.abort();
      return request;
    };
    Object.assign(window, { makeRoom: () => void (IDBObjectStore.prototype.put = put) });
  });

test("full storage is said, play goes on, and all is stored once there is room, with what another tab did", async () => {
  const page = await visit(browser, site.url, PHONE);
  await newGame(page, { Opponent: "Person" });
  await play(page, "a1");
  const other = await open(page.context(), site.url);
  await cell(other, "bottom left, X").waitFor();
  await fillStorage(page);
  await play(page, "b1 c1");
  await sees(page, "storage is full");
  await showTab(page, "Gomoku");
  await play(other, "b2");
  await page.evaluate("makeRoom()");
  await page.locator(".notice").waitFor({ state: "hidden" });
  await other.reload();
  await fromMenu(other, "Games");
  await sees(other, "4 moves so far");
});

test("where storage is refused that is said, and the games can still be exported", async () => {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  const page = await open(context, site.url);
  await sees(page, "lets gridwise store nothing");
  await play(page, "b2");
  assert.match(readFileSync(await download(page, () => fromMenu(page, "Export")), "utf8"), /"move":"b2"/);
});

test("it works offline after one visit, and takes a new version without losing a game", async (t) => {
  const own = await new Site().start();
  t.after(() => own.stop());
  const page = await visit(browser, own.url, PHONE);
  await play(page, "b2");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { read } = own;
  own.read = () => Promise.reject();
  await page.reload();
  await cell(page, "centre, X").waitFor();
  await showTab(page, "Gomoku");
  await play(page, "h8");
  await page.getByRole("gridcell", { name: /white/ }).waitFor();
  await showTab(page, "Wordie");
  await newGame(page, { Word: "Practice", Letters: "7" });
  await page.keyboard.type("example\n");
  await sees(page, "Guess 2 of 6");
  await page.reload();
  await sees(page, "Guess 2 of 6");
  await page.keyboard.type("zzzzzzz\n");
  await sees(page, "ZZZZZZZ is not");
  await showTab(page, "Gomoku");

  const [version = ""] = String(await read("index.html")).match(/v[0-9a-f]{8}\//) ?? [];
  own.read = async (name) => {
    const content = await read(name.replace("vnewer/", version));
    return ["index.html", "offline.js"].includes(name) ? String(content).replaceAll(version, "vnewer/") : content;
  };
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([(await navigator.serviceWorker.ready).update(), changed]);
  });
  await play(page, "a1");
  await page.reload();
  await cell(page, "a1, black").waitFor();
  assert.match((await page.locator("script[type=module]").getAttribute("src")) ?? "", /^vnewer/);
  assert.equal((await page.evaluate(() => caches.keys())).length, 2);
});

test("words that cannot be fetched are said to be so, come at the next try, and stay for use offline", async (t) => {
  const own = await new Site().start();
  t.after(() => own.stop());
  const { read } = own;
  own.read = async (name) => (name.startsWith("assets/") ? "<p>Log in to this network first" : read(name));
  const page = await visit(browser, own.url, PHONE);
  await showTab(page, "Wordie");
  await fromMenu(page, "New game");
  for (const name of ["Daily", "Español"]) await page.getByRole("radio", { name }).click();
  await press(page, "Start");
  await sees(page, "could not fetch the Spanish words");
  own.read = read;
  await press(page, "Start");
  await sees(page, "The daily word in Spanish");

  await page.evaluate(() => navigator.serviceWorker.register("offline.js"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  own.read = () => Promise.reject();
  await page.clock.setSystemTime("2099-01-02T12:00");
  await page.reload();
  await sees(page, "Daily 2099-01-02 · Spanish");
  await page.keyboard.type("fight\n");
  await sees(page, "FIGHT is not");
});

test("games move between the browser and the command line, and a damaged export changes nothing", async (t) => {
  const cli = commandLine(t);
  const file = join(cli.home, "all.json");
  cli.run("play --opponent human --name <b>Ann</b>", ["a1", "b1", "a2", "b2", "a3"]);
  cli.run(`export ${file}`);
  const page = await visit(browser, site.url, PHONE);
  await fromMenu(page, "Import");
  await pick(page, "File", "all.json", readFileSync(file).subarray(0, 200));
  await sees(page, "not a whole export");
  await pick(page, "File", "all.json", readFileSync(file));
  await sees(page, "Imported 1 new game.");
  await fromMenu(page, "Games");
  await sees(page, "<b>Ann</b> wins");
  await page.keyboard.press("Escape");
  await play(page, "b2");
  assert.equal(cli.run(`import ${await download(page, () => fromMenu(page, "Export"))}`)[0].added, 1);
});
