// What must hold on every screen.

import assert from "node:assert/strict";
import axe from "axe-core";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
export async function assertAccessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

/**
 * The page does not scroll, the board is whole, and every control is large enough for a thumb and shows its label.
 * A board's cells and a keyboard's keys are as large as their number lets them be.
 * @param {Page} page
 */
export async function assertFitsAThumb(page) {
  const faults = await page.evaluate(() => {
    const found = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    const isGame = document.querySelector(".game");
    if (scrollWidth > innerWidth || (isGame && scrollHeight > innerHeight))
      found.push(`the page is ${scrollWidth}x${scrollHeight}`);
    const board = document.querySelector(".frame, .rows")?.getBoundingClientRect();
    if (board && (board.top < 0 || board.bottom > innerHeight || board.height < 130)) found.push("the board is cut");
    const top = document.querySelector("dialog[open]") ?? document.body;
    for (const control of top.querySelectorAll("button, a, label, input[type=text], input[type=range]")) {
      const { width, height, left, right } = control.getBoundingClientRect();
      if (width === 0 || control.closest(".board, .keyboard")) continue;
      const name = `${control.getAttribute("aria-label") ?? control.textContent}`;
      if (Math.min(width, height) < 43.5) found.push(`${name} is ${width}x${height}`);
      if (left < -0.5 || right > innerWidth + 0.5) found.push(`${name} is off the screen`);
      if (!control.matches("input") && control.scrollWidth > width + 1) found.push(`${name} is cut`);
    }
    return found;
  });
  assert.deepEqual(faults, [], `at ${JSON.stringify(page.viewportSize())}`);
}
