// The console, as a player types in it and reads it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, commandLine, openGame, sentCommands, type, untilOutput, untilPrompt } from "./support/browser.js";
import { DEITY, Game } from "./support/server.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

const HOSTILE = `<img src=x onerror=alert(1)></p><script>alert(2)</script>&lt;`;
const suite = new Suite();

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await commandLine(page).press("Control+v");
}

/**
 * @param {Page} page
 * @param {string} value
 */
function untilTyped(page, value) {
  /** @param {string} value */
  const isTyped = (value) => [...document.querySelectorAll("input")].some((input) => input.value === value);
  return page.waitForFunction(isTyped, value);
}

/** @param {Page} page */
function isLineFocused(page) {
  return commandLine(page).evaluate((line) => line === document.activeElement);
}

test("the line has history, completion and a synopsis, and does not trap the keyboard", async (t) => {
  const page = await suite.aria(t);
  await page.getByRole("button", { name: "Keys and help" }).focus();
  await page.keyboard.type("desig");
  await page.keyboard.press("Tab");
  await untilTyped(page, "designate ");
  await page.getByText("designate <SECTS> <type>").first().waitFor();

  await commandLine(page).fill("de");
  await page.keyboard.press("Tab");
  await page.locator(".console-hint", { hasText: /declare +deliver/ }).waitFor();
  assert.ok(await isLineFocused(page));
  await page.keyboard.press("Tab");
  assert.ok(!(await isLineFocused(page)), "a Tab that has nothing to add moves on");

  await type(page, "nation", "census 0,0");
  await commandLine(page).fill("half a li");
  await page.reload();
  await untilPrompt(page);
  assert.deepEqual(await sentCommands(page), ["nation", "census 0,0"]);
  const recalled = [];
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown"]) {
    await commandLine(page).press(key);
    recalled.push(await commandLine(page).inputValue());
  }
  assert.deepEqual(recalled, ["census 0,0", "nation", "nation", "census 0,0", "half a li"]);
});

test("questions are set apart, and are answered, cancelled or typed ahead for", async (t) => {
  const page = await suite.aria(t);
  const question = page.getByRole("group", { name: "Question" });
  await type(page, "designate");
  assert.match(await question.innerText(), /Which sectors\?/);
  await page.keyboard.press("Control+c");
  await untilOutput(page, "Which sectors? (cancelled)");
  await untilPrompt(page);
  await type(page, "designate");
  await question.getByRole("button", { name: "Cancel" }).click();
  await question.waitFor({ state: "hidden" });

  await paste(page, "telegram Borea\r\nFirst line\nSecond line\n.\nrealm 1\nunfinished");
  await untilOutput(page, "realm 1");
  await untilPrompt(page);
  assert.deepEqual((await sentCommands(page)).slice(2), ["telegram Borea", "realm 1"]);
  assert.equal(await commandLine(page).inputValue(), "unfinished");

  await type(page, "telegram Borea");
  await commandLine(page).fill("Ended by a key");
  await page.keyboard.press("Control+d");
  await question.waitFor({ state: "hidden" });
  const mail = await suite.game.play("Borea", "two", "read y");
  assert.match(mail, /First line\n1 Second line\n[^]*Ended by a key/);

  await type(page, "execute orders", "realm 7");
  await page.keyboard.press("Control+d");
  await question.waitFor({ state: "hidden" });
  await untilOutput(page, "Realm #7");

  await type(page, "read");
  await question.getByRole("button", { name: "No" }).click();
  await page.locator(".log-answer", { hasText: "Delete all that? [yn] n by pointing" }).waitFor();

  const long = `flash 2 ${"é".repeat(3000)}`;
  await type(page, long);
  await untilOutput(page, /longer than \d+ bytes, so nothing was sent/);
  assert.equal(await commandLine(page).inputValue(), long);
});

test("a password is neither shown nor kept, however it is typed", async (t) => {
  await suite.game.deity("add 3 Cyria three p", "edit c 3 s 4");
  const page = await openGame(t, suite.browser, suite.game, "Cyria", "three");
  await type(page, "change password");
  assert.equal(await commandLine(page).getAttribute("type"), "password");
  await commandLine(page).fill("hunter0");
  await page.keyboard.press("Control+c");
  await untilPrompt(page);
  await paste(page, "change password\nhunter1\nhunter1\nchange pass hunter2\nversion\n");
  await page.locator(".log-command", { hasText: "version" }).waitFor();
  await untilPrompt(page);
  assert.equal(await page.getByRole("log").getByText("Your password is changed.").count(), 2);
  assert.doesNotMatch(await page.content(), /hunter/);

  await page.goto(`${suite.game.url}/info`);
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  assert.match(kept, /change password/);
  assert.doesNotMatch(kept, /hunter/);
});

test("a player's words stay text, and only places and commands become links", async (t) => {
  const page = await suite.aria(t);
  await suite.game.deity("add 4 D<b>x</b> four p", "edit c 4 s 4 b 100");
  const numbers = "At 2,0 or -1,-1: $1,100, 12,500 men, 3,000, 1,2, 0:4,0:2, 2,4,6. Try `census 2,0`.";
  await suite.game.play("D<b>x</b>", "four", "telegram Aria", HOSTILE, numbers, ".");
  await suite.game.deity(`flash 1 ${HOSTILE}`);
  await page.locator(".log-flash", { hasText: HOSTILE }).waitFor();
  await type(page, "read n");
  const log = page.getByRole("log");
  await untilOutput(page, HOSTILE);
  await untilOutput(page, "D<b>x</b>");
  assert.equal(await page.locator("body :is(img, script), .log b").count(), 0);

  const links = log.locator("p", { hasText: "12,500 men" }).getByRole("link");
  assert.deepEqual(await links.allTextContents(), ["2,0", "-1,-1", "census 2,0"]);
  await links.last().click();
  assert.equal(await commandLine(page).inputValue(), "census 2,0");
  await links.nth(1).click();
  await page.getByRole("heading", { name: /-1,-1/ }).waitFor();

  await type(page, "census 0:2,0");
  await page.keyboard.press("Shift+Tab");
  assert.ok(await log.evaluate((log) => log === document.activeElement), "the links are no stops for Tab");
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("heading", { name: /capital 0,0/i }).waitFor();
});

test("on a phone prose wraps, and a table keeps its columns and scrolls", async (t) => {
  const page = await suite.aria(t, PHONE);
  await type(page, "census *", "map *");
  const overflows = (/** @type {Element} */ node) => node.scrollWidth > node.clientWidth;
  assert.ok(await page.locator(".log-table", { hasText: "CENSUS" }).evaluate(overflows));
  assert.ok(!(await page.getByRole("log").evaluate(overflows)));
  assert.ok(!(await page.locator("html").evaluate(overflows)));
  const foreign = page.locator(".log-table [data-look~=red]").first();
  assert.equal(await foreign.evaluate((node) => getComputedStyle(node).fontWeight), "700");

  await commandLine(page).fill("commod");
  await page.getByRole("button", { name: "Complete" }).tap();
  await untilTyped(page, "commodity ");
  await page.getByRole("button", { name: "Previous command" }).tap();
  await untilTyped(page, "map *");
});

test("a census of 17,000 rows is shown whole, summed up aloud, and does not move a reader", async (t) => {
  const game = await Game.start({ "world.width": 256, "world.height": 136 });
  await game.deity("add 1 Aria one p", "edit c 1 s 4");
  const page = await openGame(t, suite.browser, game, ...DEITY);
  t.after(() => game.close());
  const countRows = () => page.evaluate(() => document.querySelectorAll(".log-row").length);
  const log = page.locator(".log");
  await type(page, "census *");
  assert.ok((await countRows()) >= 17_408);
  const spoken = (await page.locator("[data-announcer] p").last().textContent()) ?? "";
  assert.match(spoken, /\d+ more lines are in the output/);
  assert.ok(spoken.length < 2000);
  assert.equal(await log.getAttribute("aria-live"), "off");

  await page.keyboard.press("PageUp");
  const place = await log.evaluate((log) => log.scrollTop);
  await game.play("Aria", "one", "flash 0 Hello");
  await page.locator(".log-flash", { hasText: "Hello" }).waitFor({ state: "attached" });
  const latest = page.locator(".log-latest");
  await latest.waitFor();
  assert.equal(await log.evaluate((log) => log.scrollTop), place);
  await latest.click();
  await latest.waitFor({ state: "hidden" });

  await type(page, "census *");
  assert.ok((await countRows()) <= 20_000);
});
