import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

const suite = new Suite();

/** @param {Page} page */
async function assertFits(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, page.url());
}

test("a stranger finds a page of the manual on a phone, without a script", async (t) => {
  const page = await suite.blank(t, { ...PHONE, javaScriptEnabled: false });
  await page.goto(suite.game.url);
  await page.getByRole("navigation").getByRole("link", { name: "Manual" }).click();
  await page.getByRole("searchbox").fill("census");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("link", { name: "census", exact: true }).click();
  await page.getByRole("heading", { name: "census", level: 1 }).waitFor();
});

test("the pages fit a phone, and a recap plays under its policy", async (t) => {
  const page = await suite.blank(t, PHONE);
  await suite.game.deity("force", "endgame 1");
  const isArchived = async () => (await (await fetch(`${suite.game.url}/status.json`)).text()).includes('"recap":1');
  while (!(await isArchived()));
  for (const path of ["/info", "/info/Sector-types", "/info/census", "/info?q=mobility", "/games", "/"]) {
    await page.goto(suite.game.url + path);
    await assertFits(page);
  }
  await page.getByRole("link", { name: "See the recap" }).click();
  await page.getByRole("heading", { name: "Aria wins" }).waitFor();
  await page.locator("#label:not(:empty)").waitFor();
});
