// The frame of the page: the top bar, the notices, and how the room is shared on a desktop and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, commandLine, logIn, type } from "./support/browser.js";
import { Suite } from "./support/suite.js";

/** @import { Locator, Page } from "playwright-core" */

const suite = new Suite({ "time.updates": "interval" });

/** @param {Locator} locator */
async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/** @param {Locator} locator */
function isFocused(locator) {
  return locator.evaluate((node) => node === document.activeElement);
}

/**
 * @param {Page} page
 * @param {boolean} value
 */
function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("the top bar follows the country, and counts down", async (t) => {
  const page = await suite.blank(t);
  await page.clock.install();
  await logIn(page, suite.game, "Aria", "one");
  const bar = page.getByRole("banner");
  await bar.getByText("$25,000").waitFor();
  await suite.game.deity("edit c 1 M -1234", "telegram Aria", "Mind your purse.", ".");
  await bar.getByText("−$1,234").waitFor();
  await bar.getByRole("button", { name: /Unread mail/ }).waitFor();
  assert.match(await page.title(), /^\(\d+\) Aria/);
  await suite.game.deity("edit c 1 M 25000");
  await bar.getByText("$25,000").waitFor();

  const countdown = bar.locator("div", { hasText: /^Update in/ }).locator("dd");
  const before = await countdown.innerText();
  await page.clock.fastForward(61_000);
  await countdown.filter({ hasNotText: before }).waitFor();
});

test("the keyboard reaches the line, the divider and the help, also in forced colours", async (t) => {
  const page = await suite.aria(t, { ...DESKTOP, forcedColors: "active" });
  assert.ok(await isFocused(commandLine(page)));
  await page.getByRole("button", { name: "Keys and help" }).press("Enter");
  await page.getByRole("dialog", { name: "Keys and help" }).getByText("Cancel a question.").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Skip to the command line" }).press("Enter");
  assert.ok(await isFocused(commandLine(page)));
  assert.equal(await commandLine(page).evaluate((line) => getComputedStyle(line).outlineStyle), "solid");

  const pane = page.getByRole("region", { name: "Console" });
  const { width } = await boxOf(pane);
  await page.getByRole("separator", { name: "Width of the console" }).press("ArrowLeft");
  await page.reload();
  await pane.waitFor();
  assert.ok((await boxOf(pane)).width > width + 20);
});

test("a phone shows one thing at a time, with the line and the question at the foot", async (t) => {
  const page = await suite.aria(t, PHONE);
  const map = page.getByRole("application", { name: "Map" });
  await type(page, "designate");
  const question = await boxOf(page.getByRole("group", { name: "Question" }));
  assert.ok((await boxOf(map)).bottom < question.y && (await boxOf(commandLine(page))).bottom <= 844);
  await page.getByRole("group", { name: "Question" }).getByRole("button", { name: "Cancel" }).tap();

  await type(page, "census *");
  await map.waitFor({ state: "hidden" });
  await page.getByRole("log").getByRole("link", { name: "2,0", exact: true }).last().tap();
  await map.waitFor();
  await page.getByRole("heading", { name: /2,0/ }).waitFor();

  // The keyboard takes half of the screen.
  await page.setViewportSize({ width: 390, height: 420 });
  await commandLine(page).tap();
  assert.ok((await boxOf(commandLine(page))).bottom <= 420);
  assert.equal(await commandLine(page).getAttribute("autocapitalize"), "none");
});

test("an attack raises an alert that leads to the map, and the game's end is announced", async (t) => {
  const page = await suite.aria(t);
  await page.getByRole("banner").getByText("$25,000").waitFor();
  await setHidden(page, true);
  await suite.game.play("Borea", "two", "declare war 1", "attack 2,0 n n n n", "5", "0", "0");
  const alert = page.getByRole("alert").filter({ hasText: "Under attack" });
  await alert.waitFor();
  assert.match(await page.title(), /^Under attack!/);
  await setHidden(page, false);
  assert.doesNotMatch(await page.title(), /attack/);
  await alert.getByRole("button", { name: "Show 2,0" }).click();
  await page.getByRole("heading", { name: /2,0/ }).waitFor();
  await alert.waitFor({ state: "hidden" });

  await suite.game.deity("endgame 2", "y");
  await page.getByRole("status").filter({ hasText: /The game is over.*Borea/ }).waitFor();
  await page.getByRole("button", { name: "Results standings" }).click();
  await page.locator(".log-command", { hasText: "standings" }).waitFor();
});
