import assert from "node:assert/strict";
import { test } from "node:test";
import { commandLine, PHONE, sentCommands, type, untilOutput, untilPrompt } from "./support/browser.js";
import { openPanel } from "./support/panels.js";
import { Suite } from "./support/suite.js";
import { TWO_COUNTRIES } from "./support/server.js";

const RIVAL = "B<i>orea</i>";
const HOSTILE = '<img src=x onerror="alert(1)">';

const suite = new Suite({ "world.width": 64, "victory.last_update": 50, "options.NOFOOD": false }, [
  ...TWO_COUNTRIES,
  "designate -30:-6,-5:5 -",
  "give c -30:-6,-5:5 5",
  "edit l -30:-6,-5:5 o 1 O 1",
  "give f -30:-6,-5:5 50",
  "force",
  "force",
  "give f 2,0 -9999",
  "edit l 0,0 a 999",
  "give l 0,0 500",
  "give h 0,0 500",
  "edit c 1 T 300",
  `edit c 2 n ${RIVAL}`,
]);

test("on a desktop", async (t) => {
  const [page, { game }] = [await suite.aria(t), suite];
  const lastCommand = async () => (await sentCommands(page)).at(-1);
  /** @type {(name: string | RegExp) => import("playwright-core").Locator} */
  const button = (name) => page.locator(".panel").getByRole("button", { name, exact: true });

  await t.test("the dashboard has the race, charts that are described, and follows the game", async () => {
    const tab = await openPanel(page, "Dashboard");
    await tab.getByRole("rowheader", { name: RIVAL }).waitFor();
    await tab.getByRole("row", { name: /New treasury \$[\d,]+/ }).waitFor();
    await openPanel(page, "Dashboard", "Weather");
    await tab.getByRole("img", { name: /^Irradiance in the next \d+ hours: lowest/ }).waitFor();
    await openPanel(page, "Dashboard", "History");
    await button(/^Sectors/).click();
    await tab.getByRole("img", { name: /^Sectors went from .* at update 2\./ }).waitFor();
    await openPanel(page, "Dashboard", "Grid");
    await tab.getByText("You have no facilities.").waitFor();
    await type(page, "build facility 0,0 solar 2");
    await tab.getByRole("rowheader", { name: "Solar × 2" }).waitFor();
  });

  await t.test("an item of advice gives the command that stands beside it", async () => {
    const famine = (await openPanel(page, "Advice"))
      .getByRole("listitem")
      .filter({ hasText: /starve.*2,0|2,0.*starve/ });
    const line = await famine.locator("code").first().textContent();
    await famine.getByRole("button", { name: "Do it" }).click();
    await untilOutput(page, `Order: ${line}`);
    await famine.waitFor({ state: "detached" });
  });

  await t.test("the steward's switches keep the focus, and a reserve that is being typed stays", async () => {
    const tab = await openPanel(page, "Advice", "Steward");
    await tab.getByText("Your steward has no duties.").waitFor();
    await tab.getByRole("spinbutton", { name: "BTUs" }).fill("77");
    await tab.getByRole("switch", { name: "Food" }).press("Space");
    await tab.locator("[aria-label=Food][aria-checked=true]:focus").waitFor();
    await button("Set BTUs").click();
    await untilOutput(page, "keep a reserve of 77 BTUs");
    assert.deepEqual((await sentCommands(page)).slice(-2), ["steward on food", "steward reserve btus 77"]);
    await openPanel(page, "Advice", "Digest");
    await tab.getByRole("heading", { name: "Update 2" }).waitFor();
  });

  await t.test("tables page, filter and sort, and a row leads to the map", async () => {
    const tab = await openPanel(page, "Sectors");
    await button("Next page").click();
    await tab.getByText(/^101–\d+ of/).waitFor();
    const condition = tab.getByLabel("Condition");
    await condition.fill("colour>3");
    await condition.press("Enter");
    await tab
      .getByRole("alert")
      .getByText(/colour/)
      .waitFor();
    await condition.fill("civil > 100");
    await condition.press("Enter");
    await tab.getByText("census * ?civil>100").waitFor();
    await button("Goods").click();
    await button("lcm").click();
    await tab.locator("[aria-sort=descending]").waitFor();
    assert.equal(await tab.getByRole("rowheader").first().textContent(), "0,0");
    await tab.getByRole("link", { name: "2,0", exact: true }).press("Enter");
    await page.locator(".sector-card").getByText("2,0").first().waitFor();
    await openPanel(page, "Forces", "Ships");
    await tab.getByText("You have no ships.").waitFor();
    await openPanel(page, "Forces", "Facilities");
    await tab.getByText("2 in all").waitFor();
  });

  await t.test("a letter stays text, and a reply survives new mail and lines that look like directions", async () => {
    await game.play(RIVAL, "two", "telegram 1", HOSTILE, ".");
    await page.locator(".rail .badge:visible").waitFor();
    const tab = await openPanel(page, "Mail");
    await tab.getByText(HOSTILE).waitFor();
    await button(`Reply to ${RIVAL}`).click();
    await tab.getByLabel("Letter").fill("Never\n.\n~q\n\u200b.\nquit");
    await game.play(RIVAL, "two", "telegram 1", "Well?", ".");
    await tab.getByText("Well?").waitFor();
    await button("Send").click();
    await tab.getByText(`Sent to ${RIVAL}.`).waitFor();
    assert.equal(await tab.getByLabel("Letter").inputValue(), "");
    assert.match(await game.play(RIVAL, "two", "read no"), /Never\n1  \.\n1  ~q\n1  \.\n1 quit\n/);
  });

  await t.test("a refused letter is kept, and mail is marked and deleted by commands", async () => {
    await game.play(RIVAL, "two", "reject reject mail 1");
    const tab = await openPanel(page, "Mail", "Write");
    await tab.getByLabel("Letter").fill("Are you there?");
    await button("Send").click();
    await tab.getByText("rejects your mail").waitFor();
    await page.reload();
    await untilPrompt(page);
    await openPanel(page, "Mail", "Write");
    await tab.getByText("telegram 2").waitFor();
    assert.equal(await tab.getByLabel("Letter").inputValue(), "Are you there?");
    await openPanel(page, "Mail", "Inbox");
    await button("Mark as read").click();
    await page.locator(".rail .badge:visible").waitFor({ state: "detached" });
    await button("Delete all…").click();
    await button("Delete").click();
    await tab.getByText("There is no mail.").waitFor();
  });

  await t.test("war is declared only when it is confirmed, and makes the news", async () => {
    const tab = await openPanel(page, "Diplomacy");
    await button("Declare").click();
    await button("War…").click();
    await tab.getByText(`Declare war on ${RIVAL}?`).waitFor();
    assert.notEqual(await lastCommand(), "declare war 2");
    await button("Declare war").click();
    await tab.getByText("At War").first().waitFor();
    assert.equal(await lastCommand(), "declare war 2");
    await openPanel(page, "Diplomacy", "News");
    await tab
      .getByText(/Aria .*B<i>orea<\/i>/)
      .first()
      .waitFor();
    assert.equal(await page.locator(".panel i, .panel img").count(), 0);
  });
});

test("on a phone", async (t) => {
  const page = await suite.aria(t, PHONE);

  await t.test("the manual searches, follows links and comes back, and offers its examples", async () => {
    const tab = await openPanel(page, "Manual");
    const title = (/** @type {string} */ name) => tab.getByRole("heading", { name, level: 2, exact: true }).waitFor();
    await tab.getByRole("searchbox").fill("census");
    await tab.getByRole("searchbox").press("Enter");
    await tab.getByRole("heading", { name: /“census” is on \d+ pages/ }).waitFor();
    await tab.getByRole("link", { name: "census", exact: true }).first().tap();
    await title("census");
    await tab.getByRole("link", { name: "resource", exact: true }).first().tap();
    await title("resource");
    await tab.getByRole("button", { name: "Back" }).tap();
    await title("census");
    await tab.getByRole("button", { name: "census * ?civ<20" }).tap();
    assert.equal(await commandLine(page).inputValue(), "census * ?civ<20");
  });

  await t.test("no panel is wider than the screen", async () => {
    for (const name of ["Dashboard", "Advice", "Sectors", "Mail", "Diplomacy"]) {
      const tab = await openPanel(page, name);
      await tab.locator(".panel-source").waitFor();
      assert.equal(await tab.evaluate((node) => node.scrollWidth), PHONE.viewport.width, name);
    }
  });
});
