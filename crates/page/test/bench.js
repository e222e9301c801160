// The figures of the two pages in Chromium that docs/benchmarks.md gives: `node test/bench.js [NAME...]`.
// GRIDWISE names a release build, to compare the engine with. The memory is read as Linux tells it.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Proxy } from "./proxy.js";
import { Site, newGame, play, showTab } from "./site.js";
import { CHROMIUM, CommandLine, PHONE, Server, launch, open, press, sees, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */

const RUNS = 5;
const KILLS = 100;
const GAME = "h8 h9 i8 g9 j8 k8 i9 g8 i10 i7 j9 g7 g6 h7 j7 j10 k9 l9 h11 g12 l10 m11 h6 f7 e7 g10 g11 f11 h10 f12 k7";

const site = await new Site().start();
const sorted = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b);
const median = (/** @type {number[]} */ values) => Math.round(sorted(values)[values.length >> 1] ?? NaN);

/**
 * @template T
 * @param {(browser: Browser) => Promise<T>} work
 */
async function inBrowser(work) {
  const browser = await launch();
  return work(browser).finally(() => browser.close());
}

/**
 * The ids of the browser's processes, by their kinds.
 * @param {Browser} browser
 */
async function processesOf(browser) {
  return (await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo")).processInfo;
}

/** From the start of the navigation until the board has been painted. */
async function loading() {
  /** @type {[number[], number[]]} */
  const times = [[], []];
  let bytes = 0;
  for (let run = 0; run < RUNS; run++) {
    await inBrowser(async (browser) => {
      const page = await (await browser.newContext(PHONE)).newPage();
      const tools = await page.context().newCDPSession(page);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 20,
        downloadThroughput: 10e6 / 8,
        uploadThroughput: -1,
      });
      await page.addInitScript(() => {
        const look = () => (document.querySelector(".cells") ? performance.mark("board") : requestAnimationFrame(look));
        look();
      });
      for (const visits of times) {
        await page.goto(site.url);
        visits.push(
          Number(
            await (await page.waitForFunction(() => performance.getEntriesByName("board")[0]?.startTime)).jsonValue(),
          ),
        );
        bytes ||= await page.evaluate(() =>
          performance.getEntries().reduce((sum, it) => sum + Number(Reflect.get(it, "encodedBodySize") ?? 0), 0),
        );
        await page.evaluate(() => navigator.serviceWorker.ready);
        await page.goto("about:blank");
      }
    });
  }
  return { bytes, firstVisitMs: median(times[0]), nextVisitMs: median(times[1]) };
}

async function engine() {
  const cli = new CommandLine();
  /** @type {[number[], number[]]} */
  const [native, web] = [[], []];
  await inBrowser(async (browser) => {
    const page = await visit(browser, site.url, PHONE);
    await sees(page, "Your turn");
    for (let run = 0; run < RUNS; run++) {
      const own = cli.run("bench").at(-1);
      const [nodes, ms] = await page.evaluate(() => {
        const start = performance.now();
        return [wasm_bindgen.bench_nodes(), performance.now() - start];
      });
      assert.equal(nodes, own.nodes);
      native.push(own.time_ms);
      web.push(ms ?? NaN);
    }
  });
  cli.remove();
  return { nativeMs: median(native), browserMs: median(web), ratio: median(web) / median(native) };
}

/**
 * From a click until the page has changed and is about to be painted.
 * @param {Page} page
 * @param {string} click
 * @param {string} answer
 * @returns {Promise<number>}
 */
const touch = (page, click, answer) =>
  page.evaluate(
    ([click = "", answer = ""]) =>
      new Promise((resolve) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          if (!document.querySelector(answer)) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - start));
        }).observe(document.body, { subtree: true, attributes: true, childList: true });
        /** @type {HTMLElement} */ (document.querySelector(click)).click();
      }),
    [click, answer],
  );

/** Moves against Master, the menu while it thinks, and steps through a review that is running. */
async function touches() {
  return inBrowser(async (browser) => {
    const page = await visit(browser, site.url, PHONE);
    /** @type {Record<"move" | "whileThinking" | "inReview", number[]>} */
    const times = { move: [], whileThinking: [], inReview: [] };
    const memory = watchMemory(browser);
    for (let game = 0; game < RUNS; game++) {
      await newGame(page, { Board: "Gomoku", Level: "Master" });
      for (const cell of ["h8", "a1", "o15"]) {
        times.move.push(await touch(page, `[data-cell="${cell}"]`, `[data-cell="${cell}"][aria-label*=black]`));
        times.whileThinking.push(await touch(page, ".menu button", "dialog[open]"));
        await press(page, "Close");
        await sees(page, "Your turn");
      }
    }
    await page.goto(`${site.url}#moves=${GAME.replaceAll(" ", "-")}&game=15x15x5`);
    await sees(page, "Black wins");
    await press(page, "Review");
    for (let step = 30; step > 10; step--) {
      times.inReview.push(
        await touch(
          page,
          `.moves li button[class*=behind]:nth-child(${2 - (step % 2)}):is(li:nth-child(${1 + Math.ceil(step / 2)}) *)`,
          `[data-cell="${GAME.split(" ")[step]}"][aria-label*=empty]`,
        ),
      );
    }
    assert.equal(await page.getByText("Accuracy:").count(), 0, "the review was still running");
    await page.locator(".moves li:last-child button:last-child").click();
    await sees(page, "Accuracy:");
    await showTab(page, "Wordie");
    // The longest words have the largest table.
    for (const [first, answer] of [
      ["fuzzy", "dumpy"],
      ["mountain", "question"],
    ]) {
      await newGame(page, { Word: "Set by a friend", "The word": answer ?? "" });
      await page.keyboard.type(`${first}\n${answer}\n`);
      await press(page, "Review");
      await sees(page, "The coach's game");
    }
    const worst = Object.entries(times).map(([name, all]) => [
      name,
      { medianMs: median(all), worstMs: Math.round(Math.max(...all)) },
    ]);
    return { ...Object.fromEntries(worst), mostMegabytes: await memory() };
  });
}

/**
 * The page's process has its Workers too. What it shares with other processes counts in proportion.
 * @param {Browser} browser
 */
function watchMemory(browser) {
  let [most, isWatching] = [0, true];
  const watching = (async () => {
    for (; isWatching; await setTimeout(250)) {
      const pages = (await processesOf(browser)).filter(
        ({ type, id }) => type === "renderer" && existsSync(`/proc/${id}`),
      );
      const sizes = pages.map(({ id }) =>
        Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss: *(\d+)/)?.[1]),
      );
      most = Math.max(most, ...sizes);
    }
  })();
  // If the measurement fails, its error is the one to read.
  watching.catch(() => {});
  return async () => ((isWatching = false), await watching, Math.round((most * 1024) / 1e6));
}

/** Every process of the browser is killed the moment that a move shows. */
async function kills() {
  const profile = mkdtempSync(join(tmpdir(), "gridwise-"));
  const cells = Array.from(
    { length: KILLS },
    (_, move) => `${"abcdefghijklmno"[move % 15]}${1 + 2 * Math.floor(move / 15)}`,
  );
  let lost = 0;
  for (let move = 0; move <= KILLS; move++) {
    const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, ...PHONE });
    const processes = await processesOf(/** @type {Browser} */ (context.browser()));
    const page = await open(context, site.url);
    if (move === 0) await showTab(page, "Study");
    await sees(page, "to move");
    lost = Math.max(lost, move - (await page.locator("[data-cell]:not([aria-label*=empty])").count()));
    await play(page, cells[move] ?? "o15");
    // It leads a group that holds all the others.
    process.kill(-Number(processes.find(({ type }) => type === "browser")?.id), "SIGKILL");
    await context.close().catch(() => {});
  }
  rmSync(profile, { recursive: true });
  return { kills: KILLS, lost };
}

/** The friend's page: what it weighs, a move between two of twenty tabs, and how soon a dead connection is shown. */
async function friends() {
  const server = new Server();
  await server.start();
  const proxy = await new Proxy(server.url).start();
  const figures = await inBrowser(async (browser) => {
    const context = await browser.newContext(PHONE);
    /** @type {Map<string, Promise<Buffer>>} */
    const files = new Map();
    context.on(
      "response",
      (it) => /friend\/|parts\/|game=/.test(it.url()) && files.set(new URL(it.url()).pathname, it.body()),
    );
    const tabs = [];
    for (let tab = 0; tab < 10; tab++) {
      const { x, o } = await server.create({ game: "gomoku" });
      tabs.push({ mover: await open(context, x), other: await open(context, o) });
    }
    const bytes = (await Promise.all(files.values())).reduce((sum, file) => sum + file.length, 0);
    const moves = [];
    for (const { mover, other } of tabs) moves.push(await carry(mover, other));
    const silences = [];
    for (let run = 0; run < 2 * RUNS; run++) {
      proxy.fate = () => "pass";
      const page = await visit(browser, proxy.to((await server.create({ clock: "5+0" }, "b2 a1")).x), PHONE);
      await sees(page, "Your turn");
      await setTimeout(200 * run);
      const start = performance.now();
      proxy.fate = () => "swallow";
      await page.waitForFunction(() => document.body.innerText.includes("No connection"));
      silences.push(performance.now() - start);
      await page.close();
    }
    return {
      bytes,
      moveMs: median(moves),
      worstMoveMs: Math.max(...moves),
      worstSilenceMs: Math.round(Math.max(...silences)),
    };
  });
  proxy.stop();
  await server.remove();
  return figures;
}

/**
 * From a click in one tab until the stone is in the other.
 * @param {Page} mover
 * @param {Page} other
 */
async function carry(mover, other) {
  await sees(mover, "Your turn");
  await other.evaluate(() => {
    const look = () =>
      document.querySelector("[data-cell=h8][aria-label*=Black]") &&
      (document.body.dataset.arrived ??= String(Date.now()));
    new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
  });
  const sent = await mover.evaluate(
    () => [Date.now(), /** @type {HTMLElement} */ (document.querySelector("[data-cell=h8]")).click()][0],
  );
  return Number(await other.locator("body[data-arrived]").getAttribute("data-arrived")) - Number(sent);
}

for (const [name, measure] of Object.entries({ loading, engine, touches, kills, friends })) {
  if (process.argv.length === 2 || process.argv.includes(name)) console.log(name, JSON.stringify(await measure()));
}
site.stop();
