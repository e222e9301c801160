// The friend's page in Chromium, used as people would use it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { DESKTOP, PHONE, Server, assertNoFaults, cell, choose, launch, linkOn, press, sees, visit } from "./support.js";

const server = new Server();
const [browser] = await Promise.all([launch(), server.start()]);

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assertNoFaults();
});
after(() => Promise.all([browser.close(), server.remove()]));

test("the front page starts a game, a friend joins by its link, and names stay text", async () => {
  const name = "<img src=x>&amp;";
  const host = await visit(browser, server.url, DESKTOP);
  await host.getByLabel("Your name").first().fill(name);
  await host.getByLabel("Clock").fill("5+3");
  await press(host, "Start game");
  await sees(host, "Invite a friend");
  const guest = await visit(browser, await linkOn(host), PHONE);
  await sees(guest, name);
  await sees(guest, "5:00");
  assert.equal(await guest.locator("img").count(), 0);

  await cell(host, "centre, empty").click();
  await cell(guest, "centre, X, last move").waitFor();
  assert.equal(await guest.title(), "Your turn · gridwise");
  await guest.locator("button.player").tap();
  await guest.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await press(guest, "Save");
  await sees(host, "Bo's turn");

  await press(guest, "Offer draw");
  await sees(host, "Bo offers a draw.");
  await press(host, "Decline");
  await sees(guest, "declined the draw.");
  await press(guest, "Resign");
  await press(guest, "Yes, resign");
  await sees(host, "Bo resigned");
  await press(host, "Menu");
  const [download] = await Promise.all([host.waitForEvent("download"), host.getByText("Save as SGF").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /PW\[Bo\]RE\[B\+R\]\s*;B\[bb\]\)/);
});

test("on 15x15 a thumb aims first, and the keyboard alone can play", async () => {
  const links = await server.create({ game: "renju" }, "f8 a1 g8 a3 h9 a5 h10 a7");
  const phone = await visit(browser, links.x, PHONE);
  await cell(phone, "h8, forbidden").tap();
  await press(phone, "Place h8");
  await sees(phone, "double three");
  await cell(phone, "j5").tap();
  await press(phone, "Aim left");
  await cell(phone, "j5, empty").waitFor();
  await press(phone, "Place i5");
  assert.deepEqual(await phone.evaluate(() => [innerWidth, document.documentElement.scrollHeight]), [360, 740]);

  const keys = await visit(browser, links.o, DESKTOP);
  await cell(keys, "i5, Black, last move").waitFor();
  for (let tabs = 0; (await keys.locator("[role=gridcell]:focus").count()) === 0; tabs++) {
    assert.ok(tabs < 10);
    await keys.keyboard.press("Tab");
  }
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await keys.keyboard.press(key);
  await cell(phone, "j4, White, last move").waitFor();
  await cell(phone, "c3").tap();
  await cell(phone, "c3").tap();
  await cell(keys, "c3, Black").waitFor();
});

test("a watcher steps back through the moves, and sees the winning line", async () => {
  const { watch } = await server.create({ names: ["Ann", "Bo"] }, "a1 b1 b2 c1 c3");
  const page = await visit(browser, watch, PHONE);
  await sees(page, "Ann wins");
  await cell(page, "centre, X, winning line").waitFor();
  assert.equal(await page.getByRole("button", { name: "Play again" }).count(), 0);
  await press(page, "2 bottom middle");
  await cell(page, "centre, empty").waitFor();
  await page.keyboard.press("]");
  await sees(page, "Move 3 of 5");

  await page.goto(`${watch}#0123456789`);
  await sees(page, "This link is not for a seat of this game.");
});

test("a lost connection is shown, and a move made meanwhile arrives after the restart", async () => {
  const { x } = await server.create({ levels: [null, "expert"] });
  const page = await visit(browser, x, DESKTOP);
  await sees(page, "Your turn");
  await server.kill();
  await sees(page, "No connection");
  await page.keyboard.press("1");
  await server.start();
  await cell(page, "centre, O, last move").waitFor();
  await page.locator(".heading", { hasText: "No connection" }).waitFor({ state: "hidden" });
});

test("the front page starts a game with Swap2", async () => {
  const page = await visit(browser, server.url, DESKTOP);
  await choose(page, "Gomoku");
  await choose(page, "Swap2");
  await press(page, "Start game");
  await sees(page, "stone 1 of 3");
});

test("a game opens by Yamaguchi's rule, with its points and its offers marked", async () => {
  const { x, o } = await server.create({ opening: "yamaguchi" });
  const [first, second] = [await visit(browser, x, DESKTOP), await visit(browser, o, DESKTOP)];
  for (const [index, point] of ["h8", "h9", "h6"].entries()) {
    await sees(first, `stone ${index + 1} of 3`);
    await cell(first, `${point}, empty, allowed`).click();
  }
  await press(first, "Choose");
  await press(first, "2");
  await press(second, "Choose");
  await press(second, "Stay");
  await sees(second, "Place the fourth stone");
  await cell(second, "h7, empty").click();
  await sees(first, "offer 1 of 2");
  await cell(first, "g7, empty").click();
  await cell(first, "i7, empty, symmetrical to an offer").waitFor();
  await first.locator('[data-cell="g9"][aria-disabled="true"]').waitFor({ state: "detached" });
  await cell(first, "g9, empty").click();
  await sees(second, "Choose which marked stone");
  await cell(second, "g9, empty, offered").click();
  await cell(first, "g9, Black, last move").waitFor();
});

test("a game opens with Swap2, and each choice is explained", async () => {
  const { x, o } = await server.create({ game: "gomoku", swap2: true });
  const [first, second] = [await visit(browser, x, DESKTOP), await visit(browser, o, DESKTOP)];
  await sees(first, "Place three stones");
  for (const [index, point] of ["h8", "i9", "g7"].entries()) {
    await sees(first, `stone ${index + 1} of 3`);
    await cell(first, `${point}, empty`).click();
  }
  await press(second, "Choose");
  await sees(second, "your opponent moves next");
  await press(second, "Black");
  await sees(first, "Black: Friend. White: You.");
  await cell(first, "a1, empty").click();
  await cell(second, "a1, White, last move").waitFor();
});
