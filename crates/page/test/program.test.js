// The program in Chromium, used as people would use it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { assertAccessible, assertFitsAThumb } from "./checks.js";
import { Site, WEB, download, fromMenu, newGame, pick, play, showTab } from "./site.js";
import {
  AT_HOME,
  DESKTOP,
  PHONE,
  Server,
  assertNoFaults,
  cell,
  commandLine,
  launch,
  open,
  press,
  sees,
  visit,
} from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const [browser, site] = await Promise.all([launch(), new Site().start()]);
const STILL = /** @type {const} */ ({ ...PHONE, reducedMotion: "reduce" });
const SIZES = [
  [568, 320],
  [844, 340],
  [390, 780],
  [320, 568],
].map(([width = 0, height = 0]) => ({ width, height }));

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assertNoFaults();
});
after(() => (site.stop(), browser.close()));

/**
 * Gives a function that waits until something is announced. The next announcement may replace it at once, so all are noted.
 * @param {Page} page
 */
async function listenTo(page) {
  const heard = await page.evaluateHandle(() => {
    const all = /** @type {string[]} */ ([]);
    const note = () => document.querySelectorAll("[aria-live] p").forEach((it) => all.push(it.textContent ?? ""));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    return all;
  });
  return (/** @type {RegExp} */ words) =>
    page.waitForFunction(({ heard, words }) => heard.some((it) => words.test(it)), { heard, words });
}

/** @param {Page} page */
async function check(page) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await assertFitsAThumb(page);
  }
  await assertAccessible(page);
}

for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
  test(`every tab fits a phone, and is accessible in the ${colorScheme} theme`, async () => {
    const page = await visit(browser, site.url, { ...STILL, colorScheme });
    await newGame(page, { Opponent: "Person" });
    await play(page, "a1 b1 b2 c1 c3");
    await press(page, "Review");
    await sees(page, "Accuracy:");
    assert.equal(await page.locator("html").getAttribute("data-theme"), colorScheme);
    await check(page);
    await showTab(page, "Gomoku");
    await cell(page, "h8").tap();
    await press(page, "Hint");
    await check(page);
    await showTab(page, "Wordie");
    await newGame(page, { Word: "Set by a friend", "The word": "dumpy" });
    await page.keyboard.type("muddy\n");
    await sees(page, "Guess 2 of 6");
    await check(page);
    for (const tab of ["Train", "Friends", "Study"]) {
      await showTab(page, tab);
      await check(page);
    }
  });
}

test("every dialog of the menu fits a phone, and is accessible", async () => {
  const page = await visit(browser, `${site.url}#moves=h8-i9&game=15x15x5`, STILL);
  await press(page, "Menu");
  await check(page);
  await page.keyboard.press("Escape");
  for (const row of ["New game", "Share", "Games", "Progress", "Open", "Save as", "Import", "Settings", "Help"]) {
    await fromMenu(page, row);
    await check(page);
    await page.keyboard.press("Escape");
  }
});

test("boards and shapes are pictures, and a win is made much of until the next game, which the other starts", async () => {
  const page = await visit(browser, site.url, STILL);
  await fromMenu(page, "New game");
  assert.equal(await page.getByRole("radiogroup", { name: "Board" }).locator("svg").count(), 4);
  await page.keyboard.press("Escape");
  await newGame(page, { Board: "Four in a row", Opponent: "Person", "Your name": "Mia", "Their name": "Dad" });
  await play(page, "a1 b1 a2 b2 a3 b3 a4");
  await page.locator(".won h1", { hasText: "Mia wins" }).waitFor();
  await sees(page, "Dad starts the next game.");
  await check(page);
  await press(page, "Review");
  await press(page, "Play again");
  await sees(page, "Dad's turn");
  await showTab(page, "Gomoku");
  await sees(page, "Mia's turn");
  await press(page, "Glossary");
  await sees(page, "Double four");
  assert.equal(await page.locator(".gallery svg").count(), 9);
  await check(page);
});

test("a thumb aims first on a large board, the computer replies, and a clock runs", async () => {
  const page = await visit(browser, site.url, PHONE);
  await newGame(page, { Board: "Gomoku", Clock: "1+0" });
  await cell(page, "j5").tap();
  await press(page, "Aim left");
  await cell(page, "j5, empty").waitFor();
  await press(page, "Place i5");
  await page.getByRole("gridcell", { name: /white, last move/ }).waitFor();
  await play(page, "a1");
  await page.locator("[role=timer].running", { hasText: /0:[0-5][0-8]/ }).waitFor();
  await press(page, "Previous move");
  await cell(page, "a1, black, last move").waitFor();
});

test("the choices of an opening are in sight on the smallest phone", async () => {
  const page = await visit(browser, site.url, { ...STILL, viewport: { width: 320, height: 568 } });
  await showTab(page, "Gomoku");
  await newGame(page, { Rule: "Renju", Opponent: "Person", "Start from": "Yamaguchi", Clock: "60+30" });
  await play(page, "h8 h9 h6");
  for (const name of ["12", "Swap"]) {
    const choice = await page.getByRole("button", { name, exact: true }).boundingBox();
    const panel = await page.locator(".panel").boundingBox();
    assert.ok(choice && panel && choice.y + choice.height <= panel.y + panel.height, name);
    await press(page, name);
  }
  await sees(page, "The colours were swapped.");
});

test("a game, a puzzle and a Wordie are played by keyboard, and a screen reader hears the reply and the coach", async (t) => {
  const page = await visit(browser, site.url, DESKTOP);
  const keys = async (/** @type {string} */ names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  const tabTo = async (/** @type {string} */ name) => {
    for (let tabs = 0; (await page.locator(":focus", { hasText: name }).count()) === 0; tabs++) {
      assert.ok(tabs < 40, name);
      await keys("Shift+Tab");
    }
    await keys("Enter");
    await page.locator("nav [aria-current]", { hasText: name }).waitFor();
  };
  await sees(page, "Your turn");
  const hears = await listenTo(page);
  await keys("ArrowUp ArrowUp ArrowLeft Enter");
  await cell(page, "top left, X").waitFor();
  await hears(/, O$/);
  await keys("h");
  await hears(/Hint/);
  while (!/win|lose|Tie/.test(await page.locator("h1").innerText())) {
    const [digit] = await page.locator(".spot .number").allTextContents();
    if (digit) await keys(digit);
    await page.waitForTimeout(100);
  }
  await hears(/^(You win|You lose|Tie)/);

  const puzzle = commandLine(t)
    .run("puzzles --game gomoku --theme win")
    .find((it) => it.in === 1);
  await page.goto(`${site.url}#puzzle=${puzzle.id}`);
  await sees(page, `Puzzle ${puzzle.id}`);
  await page.keyboard.type(`:${puzzle.solution[0]}\n`, { delay: 50 });
  await hears(/Solved!/);
  await keys("Enter");
  await page.getByText(`Puzzle ${puzzle.id} `).waitFor({ state: "hidden" });

  await tabTo("Wordie");
  await page.keyboard.type("qqqqq\n");
  await hears(/QQQQQ is not in the word list\./);
  await keys("Backspace Backspace Backspace Backspace Backspace");
  await page.keyboard.type("fuzzy\n");
  await hears(/^F, .*\. Y, /);
});

test("a review, the daily word and puzzles' verdicts are those of the command line", async (t) => {
  const cli = commandLine(t);
  const page = await visit(browser, site.url, DESKTOP);
  const moves = "h8 h9 i8 g9 j8 k8 i9 g8 i10 i7 i11 a1 i12";
  await newGame(page, { Opponent: "Person", Board: "Gomoku" });
  await play(page, moves);
  await page.keyboard.press("v");
  await sees(page, "Accuracy:");
  const { games } = JSON.parse(readFileSync(await download(page, () => fromMenu(page, "Export")), "utf8"));
  cli.run("play --game gomoku --opponent human", [...moves.split(" "), "review"]);
  const own = JSON.parse(readFileSync(join(cli.home, "games", `${cli.run("games")[0].id}.json`), "utf8"));
  assert.equal(Object.keys(own.notes).length, 13);
  assert.deepEqual(Object.values(games)[0].notes, own.notes);

  await showTab(page, "Wordie");
  await page.keyboard.type(`${cli.run("wordie --daily", [":resign"]).at(-1).answer}\n`);
  await sees(page, "Solved in 1");
  await press(page, "Menu");
  await press(page, "Close");
  assert.deepEqual(await page.locator(".panel h2").allTextContents(), [
    "Won 1 of 1 · streak 1",
    "The daily word",
    "Moves",
  ]);

  const puzzles = ["fours", "threats", "defence"].flatMap((theme) =>
    cli.run(`puzzles --game gomoku --theme ${theme}`).slice(0, 1),
  );
  for (const { id, solution } of puzzles) {
    for (const move of [solution[0], "a1"]) {
      await page.goto(`${site.url}#puzzle=${id}`);
      await page.locator(`[data-cell="${solution[0]}"][aria-label*=empty]`).waitFor();
      await sees(page, `Puzzle ${id}`);
      await play(page, move);
      const [verdict, ...lines] = cli.run(`puzzle --id ${id}`, [move]).at(-1).text.split("\n");
      await page.getByRole("heading", { name: verdict, exact: true }).waitFor();
      const said = await page.locator(".panel .card p").first().innerText();
      assert.equal(lines.join(" ").slice(0, Math.max(said.length, 20)), said);
    }
  }
});

test("Back closes a dialog and then returns to the tab before, and a reload stays where it was", async () => {
  const page = await visit(browser, site.url, PHONE);
  await play(page, "b2");
  await showTab(page, "Train");
  await press(page, "Take the lesson");
  await press(page, "Solution");
  await press(page, "Next step");
  await sees(page, "step 2 of 3");
  await page.reload();
  await sees(page, "step 2 of 3");
  await fromMenu(page, "Settings");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await sees(page, "step 2 of 3");
  await fromMenu(page, "Help");
  await press(page, "Close");
  await page.waitForFunction(() => !history.state.hasDialog);
  await page.goBack();
  await cell(page, "centre, X").waitFor();
});

test("a clock stands still while the page is out of sight", async () => {
  const context = await browser.newContext(PHONE);
  await context.clock.install();
  const page = await open(context, site.url);
  const setHidden = (/** @type {boolean} */ value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await newGame(page, { Opponent: "Person", Board: "Gomoku", Clock: "5+0" });
  await play(page, "h8 h9");
  await setHidden(true);
  await page.clock.fastForward("10:00");
  await setHidden(false);
  await play(page, "i8");
  await page.clock.fastForward("10:00");
  await sees(page, "Player 1 wins");
});

test("a study is opened from a file and saved back, and a word list is picked", async () => {
  const page = await visit(browser, site.url, PHONE);
  await fromMenu(page, "Open");
  await pick(page, "File", "club.sgf", Buffer.from("(;GM[4]SZ[15]XY[kept];B[hh]C[<i>Süd</i>];W[ig])"));
  await cell(page, "i9, white").waitFor();
  await play(page, "j10");
  const saved = readFileSync(await download(page, () => press(page, "Save")), "utf8");
  assert.match(saved, /XY\[kept\].*C\[<i>Süd<\/i>\].*B\[jf\]/s);

  await showTab(page, "Wordie");
  await fromMenu(page, "New game");
  await pick(page, "Answers file", "mine.txt", Buffer.from("könig\n"));
  await sees(page, "mine.txt");
  await press(page, "Start");
  await page.locator(".keyboard").getByRole("button", { name: "Ö" }).waitFor();
  await page.reload();
  for (const letter of ["K", "Ö", "N", "I", "G", "Enter"])
    await page.locator(".keyboard").getByRole("button", { name: letter, exact: true }).tap();
  await sees(page, "Solved in 1");
  await fromMenu(page, "New game");
  await press(page, "Your lists");
  await page.getByRole("button", { name: /^mine/ }).click();
  await press(page, "Start");
  await sees(page, "Guess 1 of 6");
  await sees(page, "Practice · mine");
});

test("the explorer keeps a library that was picked, and a comment is written beside the board", async () => {
  const page = await visit(browser, `${site.url}#moves=h8-h9-g9&game=15x15x5`, STILL);
  for (const name of ["Explore", "Sources", "Add a file"]) await press(page, name);
  await pick(page, "File", "mine.sgf", Buffer.from("(;B[hh];W[hg];B[ig](;W[gf]C[<i>Usual</i>])(;W[aa]))"));
  await sees(page, "<i>Usual</i>");
  await check(page);
  await press(page, "Notes");
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("why?\nu [x]");
  await cell(page, "g9, black").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Sources" }).waitFor();
  await page.reload();
  await sees(page, "u [x]");
  await press(page, "Explore");
  await sees(page, "<i>Usual</i>");
});

test("a link opens a position, a game or a challenge, and a malformed one is explained", async () => {
  const page = await visit(browser, site.url, { ...PHONE, permissions: ["clipboard-read"] });
  const copied = async () => {
    await press(page, "Copy link");
    await sees(page, "The link is copied.");
    return visit(browser, await page.evaluate(() => navigator.clipboard.readText()), PHONE);
  };
  await newGame(page, { Opponent: "Person", Board: "Gomoku", Rule: "Renju" });
  await play(page, "h8 i9 j10");
  await press(page, "Undo");
  await fromMenu(page, "Share");
  await sees(await copied(), "Renju · move 2 of 2");
  await press(page, "Whole game");
  await sees(page, "the whole game");
  const friend = await copied();
  await cell(friend, "j10, black").waitFor();
  assert.equal(friend.url(), site.url);
  await press(page, "Close");

  await showTab(page, "Wordie");
  await newGame(page, { Word: "Set by a friend", "The word": "dumpy" });
  await fromMenu(page, "Share");
  const guesser = await copied();
  await sees(guesser, "Guess 1 of 6");
  await guesser.keyboard.type("dumpy\n");
  await sees(guesser, "Solved in 1");
  await sees(guesser, "DUMPY (adjective)");
  await guesser.goto(`${site.url}#moves=h8-i9&game=15x1`);
  await sees(guesser, "That link is cut short or mistyped.");
});

test("gridwise serve gives it over plain HTTP, and its Friends tab leads to the friend's page", async (t) => {
  const server = new Server();
  await server.start("--web", WEB);
  t.after(() => server.remove());
  const page = await visit(browser, server.url.replace("127.0.0.1", AT_HOME), PHONE);
  await page.getByRole("link", { name: "learn" }).click();
  await play(page, "b2");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.getByRole("gridcell", { name: ", O" }).waitFor();
  await fromMenu(page, "Share");
  await press(page, "Copy link");
  await sees(page, "The link is copied.");
  await press(page, "Close");
  await showTab(page, "Friends");
  await press(page, "Your games");
  await sees(page, "Start game");
});
