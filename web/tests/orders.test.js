// The sector's card, and each order given by pointing: with a mouse, by touch, and by keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, commandLine, sentCommands, type, untilPrompt } from "./support/browser.js";
import { pixelOf } from "./support/map.js";
import { TWO_COUNTRIES } from "./support/server.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

/** Aria has -2:3,-1:1 with free land around it, and Borea is to the east. */
const SCENE = [
  "edit c 1 T 100", "designate -1,-1 h", "designate 1,-1 *", "designate 3,-1 f", "edit l -1:3,-1 e 100 a 500",
  "give l -1,-1 200", "give h -1,-1 200", "give p 1,-1 99", "give s 1:3,-1 99", "give g 3,-1 5", "give i 0,0 300",
  "designate -4:1,-3:-2 .", "edit l 4,0 e 0", "give m 4,0 -99",
  "edit u 0 O 1 L -2,0 T cav e 100 M 127 m 20", "edit s 0 O 1 L -1,-1 t fb E 100 M 127 c 5",
  "edit p 0 O 1 l 1,-1 T mb t 100 e 100 m 127 r 14",
];

const suite = new Suite({ "world.dice_seed": 1 }, [...TWO_COUNTRIES, ...SCENE]);

/** @param {Page} page */
const card = (page) => page.getByRole("region", { name: "Sector" });

/**
 * @param {Page} page
 * @param {string} name
 */
const button = (page, name) => card(page).getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
const untilCard = (page, text) => card(page).getByText(text).filter({ visible: true }).first().waitFor();

/**
 * Waits until the card shows this command line as the one that would be given.
 * @param {Page} page
 * @param {string} line
 */
const untilLine = (page, line) => page.locator(`.order-line:text-is("${line}"):visible`).waitFor();

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
const untilResult = (page, text) => page.locator(".sector-result p").getByText(text).first().waitFor();

/**
 * @param {Page} page
 * @param {string} place
 */
const untilSelected = (page, place) => card(page).getByRole("heading", { name: new RegExp(` ${place}$`) }).waitFor();

/**
 * A sector's pixel, once the map has been dragged so that nothing lies over it.
 * @param {Page} page
 * @param {string} place
 */
async function reach(page, place) {
  const [x, y] = place.split(",").map(Number);
  for (let drags = 0; drags < 10; drags++) {
    // The map makes way for a card in the frame after the card has grown.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const pixel = await pixelOf(page, x, y);
    const isClear = (/** @type {number[]} */ [left, top]) =>
      [-15, 15].every((aside) => document.elementFromPoint(left + aside, top + aside)?.matches(".map-canvas"));
    if (await page.evaluate(isClear, pixel)) return pixel;
    const box = await page.locator(".map-canvas").boundingBox();
    assert.ok(box);
    const [left, top] = [box.x + 150, box.y + 140];
    await page.mouse.move(left, top);
    await page.mouse.down();
    await page.mouse.move(left + (left - pixel[0]) / 2, top + (top - pixel[1]) / 2, { steps: 3 });
    await page.mouse.up();
  }
  return assert.fail(`${place} stays covered`);
}

/**
 * Clicks a sector, or on a phone taps it.
 * @param {Page} page
 * @param {string} place
 */
async function point(page, place) {
  const pixel = await reach(page, place);
  const isPhone = page.viewportSize()?.width === PHONE.viewport.width;
  await (isPhone ? page.touchscreen.tap(...pixel) : page.mouse.click(...pixel));
}

/**
 * @param {Page} page
 * @param {string} place
 */
async function select(page, place) {
  await point(page, place);
  await untilSelected(page, place);
}

/**
 * One field of a record, as the deity's `xdump` has it.
 * @param {string} table
 * @param {string} which
 * @param {string} column
 */
async function field(table, which, column) {
  const said = await suite.game.deity(`xdump meta ${table}`, `xdump ${table} ${which}`);
  const [meta, rows] = said.split(/^1 XDUMP .*\n/m).slice(1).map((dump) => dump.split(/^1 \/\d+$/m)[0].split("\n"));
  const names = meta.flatMap((row) => {
    const [, name, , , length] = row.split(" ");
    return Array(Math.max(Number(length) || 1, 1)).fill(name);
  });
  return Number(rows[0].split(" ")[names.indexOf(`"${column}"`) + 1]);
}

test("with a mouse", async (context) => {
  const page = await suite.aria(context);

  await context.test("free land is explored in two clicks, and then designated", async () => {
    await select(page, "-4,0");
    await untilLine(page, "explore civ -2,0 1 gh");
    await button(page, "Explore").click();
    await button(page, "Designate").click();
    await card(page).getByRole("radio", { name: /^Agribusiness/ }).check();
    await untilLine(page, "designate -4,0 a");
    await button(page, "Designate").click();
    await card(page).getByRole("heading", { name: "Agribusiness -4,0" }).waitFor();
    assert.equal(await field("sect", "-4,0", "owner"), 1);
  });

  await context.test("explorers go at each click when told to", async () => {
    await select(page, "-1,1");
    await button(page, "Explore").click();
    await card(page).getByLabel("Go at each click").check();
    for (const place of ["-2,2", "0,2"]) await point(page, place);
    await untilResult(page, /(?<!-)0,2/);
    await card(page).getByLabel("Go at each click").uncheck();
    await button(page, "Close").click();
    assert.deepEqual([await field("sect", "-2,2", "owner"), await field("sect", "0,2", "owner")], [1, 1]);
  });

  await context.test("a move is previewed under the pointer, and its form outlasts a change of the world", async () => {
    await select(page, "0,0");
    await button(page, "300 iron: move some").click();
    const amount = card(page).getByLabel("Amount", { exact: true });
    await amount.fill("40");
    await page.mouse.move(...(await reach(page, "1,1")));
    await untilLine(page, "move iron 0,0 40 1,1");
    await suite.game.deity("give i 0,0 11", "edit l 3,1 e 99");
    await card(page).getByRole("option", { name: "Iron ore (311)" }).waitFor({ state: "attached" });
    assert.ok(await amount.evaluate((input) => input === document.activeElement));
    await point(page, "6,0");
    await untilCard(page, "6,0 is not yours.");
    await point(page, "2,0");
    await untilLine(page, "move iron 0,0 40 2,0");
    await button(page, "Move").click();
    await button(page, "271 iron: move some").waitFor();
    assert.equal(await field("sect", "2,0", "iron"), 40);
  });

  await context.test("Escape gives no order, and a line can be taken to the console", async () => {
    const sent = await sentCommands(page);
    await button(page, "Distribute").click();
    await untilCard(page, "or point at the map");
    await page.keyboard.press("Escape");
    await button(page, "Threshold for iron: none").click();
    await card(page).getByLabel("Amount", { exact: true }).fill("25");
    await untilLine(page, "threshold iron 0,0 25");
    await button(page, "Edit line").click();
    assert.equal(await commandLine(page).inputValue(), "threshold iron 0,0 25");
    assert.deepEqual(await sentCommands(page), sent);
    await type(page, "threshold iron 0,0 26");
    await button(page, "Threshold for iron: 26").waitFor();
  });

  await context.test("a harbor builds what it can pay for, and says why not the rest", async () => {
    await select(page, "-1,-1");
    await button(page, "Build").click();
    await card(page).getByRole("radio", { name: /^Hydro.*no river/ }).waitFor();
    await card(page).getByRole("radio", { name: /^Cargo ship \$\d+/ }).check();
    await untilLine(page, "build ship -1,-1 cs");
    await button(page, "Build").click();
    await untilCard(page, "Cargo ship #1");
    assert.equal(await field("ship", "1", "owner"), 1);
  });

  await context.test("a ship sails to its target, and the card follows it", async () => {
    await button(page, "Navigate: fishing boat #0").click();
    await untilCard(page, "or point at the map");
    await point(page, "-3,-3");
    await untilLine(page, "navigate 0 yyh");
    await point(page, "-3,-3");
    await untilSelected(page, "-3,-3");
    assert.deepEqual([await field("ship", "0", "xloc"), await field("ship", "0", "yloc")], [-3, -3]);
  });

  await context.test("a foreign sector is fired on and bombed from its own card", async () => {
    await select(page, "5,-1");
    await button(page, "Fire from 3,-1").click();
    await untilLine(page, "fire sector 3,-1 5,-1");
    await button(page, "Fire").click();
    await untilResult(page, /5,-1/);
    await button(page, "Close").click();
    assert.ok((await field("sect", "5,-1", "effic")) < 100);

    await select(page, "6,0");
    await button(page, "Bomb from 1,-1").click();
    await card(page).getByLabel("Raid").selectOption("pin");
    await untilLine(page, "bomb 0 . pin 1,-1 6,0");
    await button(page, "Bomb").click();
    await page.getByRole("group", { name: "Question" }).getByText(/Bomb what/).waitFor();
    await type(page, "efficiency");
    await untilResult(page, /./);
    assert.ok((await field("sect", "6,0", "effic")) < 100);
  });
});

test("by touch", async (context) => {
  const page = await suite.aria(context, PHONE);

  await context.test("the sheet is low until it is raised, and a unit marches", async () => {
    await select(page, "-2,0");
    const [sheet, map] = await Promise.all([card(page), page.getByRole("application")].map((it) => it.boundingBox()));
    assert.ok(sheet && map && sheet.height < map.height / 2);
    await button(page, "Details").tap();
    await button(page, "March: cavalry #0").tap();
    await untilCard(page, "or point at the map");
    await point(page, "0,0");
    await untilLine(page, "march 0 jh");
    await button(page, "March").tap();
    await untilSelected(page, "0,0");
    await untilResult(page, "stopped at 0,0");
    assert.equal(await field("land", "0", "xloc"), 0);
    await button(page, "Details").tap();
  });

  await context.test("an attack asks for its troops, and the card then has the sector", async () => {
    await select(page, "2,0");
    await button(page, "Attack").tap();
    await untilCard(page, "or point at the map");
    await point(page, "4,0");
    await untilLine(page, "attack 4,0");
    await button(page, "Attack").tap();
    const question = page.getByRole("group", { name: "Question" });
    await question.getByText(/Number of mil/).waitFor();
    await question.getByRole("button", { name: /^All \d+/ }).tap();
    await page.locator(".log-answer").first().waitFor({ state: "attached" });
    await untilPrompt(page);
    while ((await question.textContent()) !== "") await type(page, "50");
    await untilSelected(page, "4,0");
    await untilCard(page, /^Aria/);
    assert.equal(await field("sect", "4,0", "owner"), 1);
  });
});

test("by keyboard alone, a sector is given a centre with the cursor and goods with coordinates", async (context) => {
  const page = await suite.aria(context);
  const { keyboard } = page;
  await page.mouse.move(0, 0);
  /** @param {import("playwright-core").Locator} control */
  const tabTo = async (control, key = "Tab") => {
    await control.waitFor();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((it) => it === document.activeElement)) return;
      await keyboard.press(key);
    }
    assert.fail(`${key} does not reach ${control}`);
  };
  /** @param {import("playwright-core").Locator} control */
  const untilFocused = (control) => control.and(page.locator(":focus")).waitFor();

  await tabTo(page.getByRole("application"), "Shift+Tab");
  for (const key of ["h", "n", "Enter"]) await keyboard.press(key);
  await untilFocused(button(page, "Explore"));
  await tabTo(button(page, "Distribute"));
  await keyboard.press("Enter");
  await untilFocused(card(page).getByLabel("Target"));
  await keyboard.press("Enter");
  for (const key of ["y", "Enter"]) await keyboard.press(key);
  await untilLine(page, "distribute 1,1 0,0");
  await keyboard.press("Enter");
  await untilResult(page, "1,1 now distributes to 0,0");
  assert.equal(await field("sect", "1,1", "xdist"), 0);

  await untilFocused(button(page, "Distribute"));
  await tabTo(button(page, "Move"), "Shift+Tab");
  await keyboard.press("Enter");
  await untilFocused(card(page).getByLabel("Target"));
  await keyboard.type("-1,1");
  await tabTo(card(page).getByLabel("Amount", { exact: true }));
  await keyboard.type("7\n");
  await untilResult(page, /7 civilians/);
  await untilPrompt(page);
  assert.equal((await sentCommands(page)).at(-1), "move civ 1,1 7 -1,1");
});
