// The friend with a phone, whom the terminal UI invites in tests/e2e/net/browser.rs. The link is the argument.

import assert from "node:assert/strict";
import { PHONE, assertNoFaults, cell, launch, press, sees, visit } from "./support.js";

const browser = await launch();
try {
  const page = await visit(browser, process.argv[2] ?? "", PHONE);
  await sees(page, "Ann's turn");
  await page.locator("button.player").tap();
  await page.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await press(page, "Save");

  await cell(page, "centre, X").waitFor();
  await cell(page, "top left, empty").tap();
  await press(page, "Take back");
  await sees(page, "Ann accepted the take-back.");
  await cell(page, "top middle, empty").tap();

  await cell(page, "top left, X").waitFor();
  await page.reload();
  await cell(page, "top middle, O").waitFor();
  assert.equal(await page.title(), "Your turn · gridwise");
  await cell(page, "top right, empty").tap();
  await cell(page, "bottom right, X, last move, winning line").waitFor();
  await sees(page, "You lose");

  await press(page, "Play again");
  await sees(page, "Your turn");
  await cell(page, "centre, empty").tap();
  await sees(page, "Ann resigned");
  assertNoFaults();
} finally {
  await browser.close();
}
