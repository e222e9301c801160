// The main paths of the program in Firefox and in WebKit, which Playwright can drive only in builds of its own.
// It needs geckodriver and WebKitWebDriver on the PATH, and for WebKit a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import { Site } from "./site.js";
import { freePort, onPath } from "./support.js";

const PATIENCE_MS = 60000;

/** Each driver with its program, and what it is asked for. */
const BROWSERS = {
  Firefox: {
    program: "geckodriver",
    browserName: "firefox",
    // A proxy that is not there keeps it from reaching anything but this computer.
    "moz:firefoxOptions": {
      binary: onPath("firefox-esr") ?? onPath("firefox"),
      args: ["-headless"],
      prefs: {
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": await freePort(),
      },
    },
  },
  WebKit: { program: "WebKitWebDriver", browserName: "MiniBrowser" },
};

const site = await new Site().start();
after(() => site.stop());

for (const [name, { program, ...capabilities }] of Object.entries(BROWSERS)) {
  test(`in ${name} a game is played, reviewed and found again, and so are a lesson, a link and a Wordie`, async (t) => {
    const port = await freePort();
    const server = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
    const url = `http://127.0.0.1:${port}`;
    while (server.exitCode === null && !(await fetch(`${url}/status`).catch(() => null))) await setTimeout(50);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    t.after(async () => {
      await driver.quit();
      if (server.kill()) await once(server, "exit");
    });
    const find = (/** @type {string} */ path) => driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS, path);
    const sees = (/** @type {string} */ text) => find(`//*[self::h1 or self::p][contains(., "${text}")]`);
    const cell = (/** @type {string} */ label) => find(`//button[contains(@aria-label, "${label}")]`);
    const press = (/** @type {string} */ label) => find(`//button[normalize-space(.)="${label}"]`).click();
    const type = (/** @type {string[]} */ ...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform();

    await driver.get(site.url);
    await cell("centre, empty").click();
    await cell(", O, last move");
    await press("Review");
    await sees("Accuracy:");
    await driver.navigate().refresh();
    await cell("centre, X");
    const { width, height } = await driver.findElement(By.css(".cells")).getRect();
    assert.ok(width > 200 && Math.abs(width - height) < 2, `${width}x${height}`);

    await press("Train");
    await press("Take the lesson");
    await press("Solution");
    await sees("The solution");
    await press("Gomoku");
    await cell("h8, empty").click();
    await cell("white, last move");

    await press("Wordie");
    await sees("Guess 1 of 6");
    await type("fuzzy", Key.ENTER);
    await sees("Guess 2 of 6");
    await press("Menu");
    await find("//dialog[@open]");
    await driver.navigate().back();
    await find("//dialog[not(@open)]");

    await driver.get(`${site.url}#moves=h8-i9&rule=renju&game=15x15x5`);
    await cell("i9, white, last move");
    await press("Engine");
    await sees("Depth");
    assert.deepEqual(await driver.findElements(By.css(".notice")), []);
  });
}
