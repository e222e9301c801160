// What each release stored, in a browser. The fixtures never change, and every later release must pass these tests.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { Site, WEB, download, fromMenu, pick, showTab } from "./site.js";
import { PHONE, Server, assertNoFaults, cell, commandLine, launch, sees, visit } from "./support.js";

const [browser, site] = await Promise.all([launch(), new Site().start()]);
const fixture = (/** @type {string} */ path) => new URL(`../../../tests/fixtures/${path}`, import.meta.url);
const read = (/** @type {string | URL} */ path) => JSON.parse(readFileSync(path, "utf8"));

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assertNoFaults();
});
after(() => (site.stop(), browser.close()));

for (const [format, games] of Object.entries({ "format-1": 8, "format-2": 9, "format-3": 10 })) {
  test(`all of ${format} comes through Import, and out again`, async (t) => {
    const cli = commandLine(t);
    const file = join(cli.home, "all.json");
    cpSync(fixture(format), cli.home, { recursive: true });
    cli.run(`export ${file}`);
    const page = await visit(browser, site.url, PHONE);
    await fromMenu(page, "Import");
    await pick(page, "File", "all.json", readFileSync(file));
    await sees(page, `Imported ${games} new games`);
    const [before, again] = [file, await download(page, () => fromMenu(page, "Export"))].map(read);
    for (const part of ["games", "progress", "settings", "lists"]) assert.deepEqual(again[part], before[part]);
  });
}

/**
 * Runs in the page. It spells the database out, since the program's own code for that may change.
 * @param {{localStorage: Record<string, string>, files: {content?: string}[]}} stored
 */
function restore(stored) {
  Object.assign(localStorage, stored.localStorage);
  const request = indexedDB.open("gridwise", 1);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore("files", { keyPath: "path" });
    files.createIndex("stamp", "stamp");
    for (const file of stored.files) {
      files.put({ ...file, content: file.content && new TextEncoder().encode(file.content) });
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test("a browser's store of format 3 opens whole", async (t) => {
  const server = new Server();
  t.after(() => server.remove());
  cpSync(fixture("format-3/served"), join(server.home, "served"), { recursive: true });
  await server.start("--web", WEB);
  const page = await visit(browser, server.url, PHONE);
  await page.evaluate(restore, read(fixture("format-3/browser.json")));
  await page.reload();
  await sees(page, "Tournament renju");

  await page.goto(`${server.url}/play/`);
  await page.locator(".keyboard").getByRole("button", { name: "Ö" }).waitFor();
  await showTab(page, "Tic-tac-toe");
  await sees(page, "Player 1 wins");
  await showTab(page, "Study");
  await cell(page, "i9, white").waitFor();
  await sees(page, "Süd");
  const { games, progress, settings } = read(await download(page, () => fromMenu(page, "Export")));
  assert.deepEqual([Object.keys(games).length, progress.training.puzzles], [2, { 26: "clean" }]);
  assert.equal(settings.theme, "contrast");
});
