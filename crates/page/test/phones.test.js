// The friend's page on phones and networks as they really are: tabs that close, connections that die, late fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { assertAccessible, assertFitsAThumb } from "./checks.js";
import { Proxy } from "./proxy.js";
import { WEB, download } from "./site.js";
import { PHONE, Server, assertNoFaults, cell, choose, launch, linkOn, open, press, sees, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const server = new Server();
const [browser] = await Promise.all([launch(), server.start("--web", WEB)]);

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assertNoFaults();
});
after(() => Promise.all([browser.close(), server.remove()]));

/** @param {import("node:test").TestContext} t */
async function failingNetwork(t) {
  const proxy = await new Proxy(server.url).start();
  t.after(() => proxy.stop());
  return proxy;
}

test("the front page lists this browser's games with whose turn it is, and a tab shows that it is yours", async () => {
  const [mine, theirs] = [
    await server.create({ names: ["Ann", "Bo"] }),
    await server.create({ names: ["Ann", "Cy"] }, "b2"),
  ];
  await server.act(theirs.o, "join");
  const page = await visit(browser, mine.x, PHONE);
  await sees(page, "Your turn");
  assert.equal(await page.locator("link[rel=icon]").getAttribute("href"), "friend/turn.svg");
  await page.goto(theirs.x);
  await sees(page, "Cy's turn");
  await page.getByRole("link", { name: "gridwise" }).tap();
  await page.getByRole("link", { name: /Bo.*Your turn/ }).waitFor();
  await page.getByRole("link", { name: /Cy.*Cy's turn/ }).waitFor();
  await server.move(theirs.o, "a1", 1);
  await page.getByRole("link", { name: /Cy.*Your turn/ }).waitFor();
  assert.equal(await page.title(), "Your turn in 2 · gridwise");
  await assertFitsAThumb(page);
  await assertAccessible(page);
  await page.getByRole("link", { name: /Cy/ }).tap();
  await cell(page, "bottom left, O").waitFor();
});

test("a long list leaves the form in sight, and a rematch brings back a game that had left it", async () => {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const games = [];
  for (const name of ["Ann", "Bo", "Cy", "Di", "Eve", "Flo"]) {
    games.push(await server.create({ names: ["Me", name] }, "a1 b1 b2 c1 c3"));
  }
  for (const { x } of [...games, await server.create({}, "b2")]) {
    await page.goto(x);
    await page.getByRole("heading", { name: /You win|turn/ }).waitFor();
  }
  await server.act(games[0]?.o ?? "", "offer_rematch");
  await page.goto(server.url);
  await page.locator(".games a[href]").first().waitFor();
  await sees(page, "Ann offers a rematch");
  await sees(page, "Not joined yet");
  const heading = await page.getByRole("heading", { name: "Play a friend" }).boundingBox();
  assert.ok(heading && heading.y + heading.height < 568);
  await press(page, "Show all 7");
  await page.getByRole("link", { name: /Bo.*You win/ }).waitFor();
});

test("twenty tabs wait on one request, and each hears its move, also after the asking tab has closed", async () => {
  const context = await browser.newContext(PHONE);
  const waiting = new Set();
  context.on("request", (request) => request.url().includes("/news") && waiting.add(request));
  for (const end of /** @type {const} */ (["requestfinished", "requestfailed"])) {
    context.on(/** @type {"requestfailed"} */ (end), (request) => waiting.delete(request));
  }
  const tabs = [];
  for (let tab = 0; tab < 20; tab++) {
    const links = await server.create({});
    const page = await open(context, links.o);
    await sees(page, "turn");
    tabs.push({ links, page });
  }
  for (const { links, page } of tabs) {
    await server.move(links.x, "b2", 0);
    await cell(page, "centre, X").waitFor();
    assert.ok(waiting.size <= 2, `${waiting.size} requests are waiting`);
  }
  await tabs.pop()?.page.close({ runBeforeUnload: true });
  for (const { links, page } of tabs.slice(0, 2)) {
    await cell(page, "top left").tap();
    await cell(page, "top left, O").waitFor();
    await server.move(links.x, "c3", 2);
    await cell(page, "top right, X").waitFor({ timeout: 10000 });
  }
});

test("a connection that dies without a word is shown while a clock runs, and mended", async (t) => {
  const [proxy, links] = [await failingNetwork(t), await server.create({ clock: "5+2" }, "b2 a1 c3")];
  const page = await visit(browser, proxy.to(links.x), PHONE);
  await sees(page, "turn");
  proxy.fate = () => "swallow";
  await server.move(links.o, "a3", 3);
  await page.locator(".heading", { hasText: "No connection" }).waitFor({ timeout: 15000 });
  proxy.fate = () => "pass";
  await cell(page, "top left, O").waitFor();
  await page.locator(".heading", { hasText: "No connection" }).waitFor({ state: "hidden" });
});

test("a move made offline is shown as waiting, and outlasts a reload", async (t) => {
  const [proxy, links] = [await failingNetwork(t), await server.create({})];
  const page = await visit(browser, proxy.to(links.x), PHONE);
  await sees(page, "Your turn");
  proxy.fate = (path) => (path.includes("/moves") ? "swallow" : "pass");
  await cell(page, "centre").tap();
  await cell(page, "centre, empty, waiting").waitFor();
  await page.reload();
  await sees(page, "Your move, centre, is waiting.");
  proxy.fate = () => "pass";
  await cell(page, "centre, X").waitFor();
});

test("a move whose answer was lost, and that was taken back since, stays taken back", async (t) => {
  const [proxy, links] = [await failingNetwork(t), await server.create({})];
  const page = await visit(browser, proxy.to(links.x), PHONE);
  await sees(page, "Your turn");
  await server.until(links.x, (state) => state.joined[0]);
  proxy.fate = (path) => (path.includes("/moves") ? "lose the answer" : "swallow");
  await cell(page, "centre").tap();
  await server.until(links.x, (state) => state.moves.length === 1);
  await server.act(links.x, "offer_takeback");
  await server.act(links.o, "accept_takeback");
  const repeat = page.waitForResponse(/\/moves/);
  proxy.fate = () => "pass";
  assert.deepEqual((await (await repeat).json()).moves, []);
  await page.getByRole("gridcell", { name: "centre, empty", exact: true }).waitFor();
});

test("an answer is for the offer that was read", async (t) => {
  const [proxy, links] = [await failingNetwork(t), await server.create({ names: ["Ann", "Bo"] }, "b2 a1")];
  const page = await visit(browser, proxy.to(links.o), PHONE);
  await server.act(links.x, "offer_takeback");
  await page.getByRole("button", { name: "Accept", disabled: false }).waitFor();
  await server.act(links.x, "offer_draw");
  await page
    .locator(".heading", { hasText: "offers a draw" })
    .getByRole("button", { name: "Accept", disabled: true })
    .waitFor();

  proxy.fate = (path) => (path.includes("/actions") ? "swallow" : "pass");
  await press(page, "Accept");
  await server.act(links.x, "offer_takeback");
  await server.act(links.x, "offer_draw");
  const late = page.waitForResponse(/\/actions/);
  proxy.fate = () => "pass";
  assert.equal((await late).status(), 409);
});

test("a double click on Take back takes two stones back, not four", async () => {
  const { x } = await server.create({ game: "gomoku", levels: [null, "easy"] });
  for (const [step, move] of ["a1", "o15"].entries()) {
    await server.move(x, move, 2 * step);
    await server.until(x, (state) => state.moves.length === 2 * step + 2);
  }
  const page = await visit(browser, x, PHONE);
  await page.getByRole("button", { name: "Take back" }).dblclick({ delay: 80 });
  await page.getByRole("button", { name: "Take back", disabled: false }).waitFor();
  assert.equal((await server.until(x, () => true)).moves.length, 2);
});

test("the host's own invitation is recognised, and can always be sent again", async () => {
  const host = await visit(browser, server.url, PHONE);
  await press(host, "Start game");
  const invitation = await linkOn(host);
  assert.equal(await host.getByRole("img").count(), 0, "no code is shown for this computer alone");
  const mistaken = await open(host.context(), invitation);
  await press(mistaken, "Go to my seat");
  await sees(mistaken, "Not here");
  await sees(await visit(browser, invitation, PHONE), "turn");
  await host.getByRole("dialog").waitFor({ state: "hidden" });
  await press(host, "Menu");
  await press(host, "Your friend's link");
  assert.equal(await linkOn(host), invitation);
});

test("an invitation from another program is recognised by the name, and a game that is missing keeps its seat", async (t) => {
  const [proxy, links] = [await failingNetwork(t), await server.create({ names: ["Ann", null] })];
  const context = await browser.newContext(PHONE);
  await context.addInitScript(() => localStorage.setItem("gridwise.name", "Ann"));
  const page = await open(context, proxy.to(links.o));
  await sees(page, "Your own invitation");
  assert.deepEqual((await server.until(links.o, () => true)).joined, [false, false]);
  await press(page, "Play this seat");
  await sees(page, "turn");
  await page.route(/api\/games/, (route) => route.fulfill({ status: 404, json: { error: "There is no such game." } }));
  await page.goto(proxy.url);
  await sees(page, "The server lacks this game");
  await page.unrouteAll();
  await page.reload();
  await page.getByRole("link", { name: /Ann.*Not joined/ }).waitFor();
});

test("one touch opens the review, and every round is kept", async () => {
  const links = await server.create({}, "a1 b1 b2 c1 c3");
  const page = await visit(browser, links.x, PHONE);
  await press(page, "Review");
  await sees(page, "Accuracy:");
  await sees(page, "Play a friend");
  await server.act(links.o, "offer_rematch");
  await page.goto(links.x);
  await press(page, "Accept");
  await cell(page, "centre, empty").waitFor();
  await sees(page, "1 won");
  await press(page, "Menu");
  await sees(page, "Game 1: You win");
  assert.match(readFileSync(await download(page, () => page.getByText("Save as SGF").tap()), "utf8"), /B\[ca\]\)/);
});

test("any clock can be typed, tic-tac-toe has its five levels, and it works as in Safari 15", async () => {
  const context = await browser.newContext({ ...PHONE, colorScheme: "light" });
  await context.addInitScript(() => {
    Reflect.deleteProperty(AbortSignal, "timeout");
    Reflect.deleteProperty(window, "BroadcastChannel");
    new MutationObserver(
      () => document.body && (document.body.dataset.first ??= document.documentElement.dataset.theme),
    ).observe(document, { childList: true, subtree: true });
  });
  const page = await open(context, server.url);
  await choose(page, "The computer");
  assert.equal(await page.getByRole("radiogroup", { name: "Level" }).getByRole("radio").count(), 5);
  await choose(page, "O, second");
  await page.getByLabel("Clock").fill("1+0");
  await press(page, "Start game");
  await sees(page, "1:00");
  await page.getByRole("gridcell", { name: "empty", disabled: false }).first().tap();
  await page.getByRole("gridcell", { name: ", O" }).waitFor();
  assert.equal(await page.locator("body").getAttribute("data-first"), "light");
});

test("an empty tile stands out from the page by three to one, and a ring has no notch, in every theme", async () => {
  const page = await visit(browser, (await server.create({}, "b2 a1")).watch, PHONE);
  await cell(page, "bottom left, O").waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  assert.equal(await page.locator(".board circle.mark").evaluate((it) => getComputedStyle(it).strokeDasharray), "none");
  for (const theme of ["dark", "light", "contrast"]) {
    const contrast = await page
      .locator(".tile:not(.x, .o) rect")
      .first()
      .evaluate((tile, theme) => {
        document.documentElement.dataset.theme = theme;
        const luminance = (/** @type {string} */ colour) => {
          const paint = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
          paint.fillStyle = colour;
          paint.fillRect(0, 0, 1, 1);
          const [r = 0, g = 0, b = 0] = [...paint.getImageData(0, 0, 1, 1).data].map(
            (it) => ((it / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const ratio =
          luminance(getComputedStyle(tile).stroke) /
          luminance(getComputedStyle(document.documentElement).backgroundColor);
        return Math.max(ratio, 1 / ratio);
      }, theme);
    assert.ok(contrast >= 3, `${theme}: ${contrast}`);
  }
});

test("the focus never falls to the body", async () => {
  const links = await server.create({}, "b2 a1");
  const page = await visit(browser, links.o, PHONE);
  await server.act(links.x, "offer_draw");
  for (const name of ["Decline", "Offer draw", "Resign", "Yes, resign", "Play again"]) {
    const button = page.getByRole("button", { name, exact: true, disabled: false });
    await button.press("Enter");
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    assert.equal(await page.evaluate(() => document.activeElement === document.body), false, name);
  }
});

/**
 * Touches a control. Gives a check that whatever can act at that place is still the same thing.
 * @param {Page} page
 * @param {import("playwright-core").Locator} control
 */
async function touch(page, control) {
  await control.tap({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const under = () =>
    page.evaluate(
      ([x = 0, y = 0]) => {
        const found = document.elementFromPoint(x, y)?.closest("a, button:not(:disabled, [aria-disabled])");
        return found && (found.getAttribute("data-cell") ?? found.getAttribute("aria-label") ?? found.textContent);
      },
      [x + width / 2, y + height / 2],
    );
  const touched = await under();
  await control.tap();
  return async (/** @type {string} */ appeared) => {
    const button = page.getByRole("button", { name: appeared, exact: true, disabled: false });
    const box = await button.boundingBox();
    assert.ok(
      box && box.y >= 0 && box.y + box.height <= (page.viewportSize()?.height ?? 0),
      `${appeared} is on the screen`,
    );
    assert.ok([null, undefined, touched].includes(await under()), `${await under()} has come under ${touched}`);
    await assertFitsAThumb(page);
  };
}

for (const [width, height] of /** @type {const} */ ([
  [320, 568],
  [568, 320],
  [375, 553],
  [844, 340],
])) {
  test(`at ${width}x${height} all is on the screen, and nothing that acts appears under the last touch`, async () => {
    const links = await server.create({ game: "gomoku", names: ["Ann", "Bo"] }, "h8 a1 h9 a3 h10 a5");
    const page = await visit(browser, links.x, { ...PHONE, viewport: { width, height } });
    const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
    await cell(page, "h11").tap();
    let check = await touch(page, button("Place h11"));
    await cell(page, "h11, Black").waitFor();
    await server.act(links.o, "offer_draw");
    await check("Accept");
    check = await touch(page, button("Decline"));
    await sees(page, "You declined");
    await server.act(links.o, "offer_takeback");
    await check("Accept");
    await server.move(links.o, "a7", 7);
    await cell(page, "a7, White").waitFor();
    await (
      await touch(page, button("Previous move"))
    )("Back to game");
    await press(page, "Back to game");
    await cell(page, "h12").tap();
    await (
      await touch(page, button("Place h12"))
    )("Play again");
    await server.act(links.o, "offer_rematch");
    await (
      await touch(page, button("Decline"))
    )("Play again");
    await assertAccessible(page);

    const opening = await server.create({ game: "gomoku", swap2: true });
    for (const [step, move] of ["h8", "i9", "g7"].entries()) await server.move(opening.x, move, step);
    await page.goto(opening.o);
    await press(page, "Choose");
    await assertFitsAThumb(page);
    await press(page, "White");
    await sees(page, "Your turn");
  });
}
