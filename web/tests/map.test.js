// The map, by mouse, by keyboard and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, commandLine, openGame } from "./support/browser.js";
import {
  STILL, cameraOf, clickSector, colourOf, hoverSector, lightness, pixelOf, tapSector, untilTip,
} from "./support/map.js";
import { DEITY, Game, TWO_COUNTRIES } from "./support/server.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

const suite = new Suite({}, [
  ...TWO_COUNTRIES, "designate 2,0 m", "designate -1,1 w", "setresource river 1,1 90", "designate -16,-8 ^",
  "edit u 0 O 1 T cav L 1,1 e 100", "edit u 1 O 1 T cav L 1,1 e 100", "edit l -2:3,-1:1 e 100",
]);

/**
 * @param {Page} page
 * @param {RegExp} words
 */
const untilSpoken = (page, words) => page.locator(".map-voice", { hasText: words }).waitFor({ state: "attached" });

/**
 * @param {Page} page
 * @param {[number, number]} from
 * @param {[number, number]} to
 */
async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

test("the mouse reads, picks, pans and zooms a map that wraps and changes", async (t) => {
  const page = await suite.aria(t, STILL);
  const home = await cameraOf(page);
  assert.deepEqual([home.x, home.y], [0, 0]);

  await hoverSector(page, 1, 1);
  await untilTip(page, /1,1 highway.*Yours, 100%.*River.*2 × cavalry/);
  await hoverSector(page, 0, 0);
  await untilTip(page, /0,0 capital.*Your capital/);

  await commandLine(page).fill("census");
  await page.keyboard.down("Shift");
  await drag(page, await pixelOf(page, 3, 1), await pixelOf(page, 1, -1));
  await page.keyboard.up("Shift");
  assert.equal(await commandLine(page).inputValue(), "census 1:3,-1:1 ");

  const [left, top] = await pixelOf(page, 2, 0);
  await page.mouse.move(left, top);
  await page.mouse.wheel(0, 100);
  await page.locator(`.map-canvas[data-camera]:not([data-camera*='"size":${home.size},'])`).waitFor();
  assert.ok((await cameraOf(page)).size < home.size);
  const [leftAfter, topAfter] = await pixelOf(page, 2, 0);
  assert.ok(Math.hypot(leftAfter - left, topAfter - top) < 1.5, "the sector stays under the pointer");

  // Once round the world each way, in two drags.
  const { across, down, width, height } = await cameraOf(page);
  const capital = await colourOf(page, 0, 0);
  for (const _ of [1, 2]) await drag(page, [650, 700], [650 - (across * width) / 2, 700 - (down * height) / 2]);
  const round = await cameraOf(page);
  assert.ok(round.x > width - 2 && round.y > height - 2);
  assert.deepEqual(await colourOf(page, 0, 0), capital);
  await commandLine(page).fill("move c");
  await clickSector(page, -1, -1);
  await page.keyboard.type("10");
  assert.equal(await commandLine(page).inputValue(), "move c -1,-1 10");

  await page.getByRole("button", { name: "Go home" }).click();
  const back = await cameraOf(page);
  assert.deepEqual([back.x % width, back.y % height, back.size], [0, 0, home.size]);

  const wild = await colourOf(page, -3, -1);
  await suite.game.deity("give c -3,-1 50", "edit l -3,-1 o 1 O 1 s a e 100");
  await hoverSector(page, -3, -1);
  await untilTip(page, /-3,-1 agribusiness.*Yours/);
  await page.mouse.move(0, 0);
  assert.ok(lightness(await colourOf(page, -3, -1)) > lightness(wild) + 100);
});

test("the keyboard alone explores the map, and marks an area across the world's edge", async (t) => {
  const page = await suite.aria(t, STILL);
  await cameraOf(page);
  const map = page.getByRole("application", { name: "Map" });
  while (!(await map.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Shift+Tab");
  await untilSpoken(page, /^0,0 capital\. Your capital, 100%/);
  await page.keyboard.press("j");
  await untilSpoken(page, /^2,0 mine/);
  await page.keyboard.press("b");
  await page.keyboard.press("ArrowLeft");
  await untilSpoken(page, /^-1,1 warehouse/);

  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowLeft");
  await untilSpoken(page, /^-15,1 unexplored/);
  const [left] = await pixelOf(page, -15, 1);
  assert.ok(left > ((await map.boundingBox())?.x ?? Infinity), "the map follows the cursor");
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+B", "Enter"]) await page.keyboard.press(key);
  assert.equal(await commandLine(page).inputValue(), "census 12:-15,1:2");

  await map.focus();
  for (const key of ["h", "u", "Enter"]) await page.keyboard.press(key);
  assert.equal(await commandLine(page).inputValue(), "census 12:-15,1:2 1,-1 ");
});

test("fingers tap, mark an area and pinch", async (t) => {
  const page = await suite.aria(t, { ...STILL, ...PHONE, deviceScaleFactor: 2 });
  const screen = await page.context().newCDPSession(page);
  /** @param {[number, number][][]} moments Where each finger is. */
  const touch = async (...moments) => {
    for (const [moment, fingers] of [...moments, []].entries()) {
      const kind = moment === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await screen.send("Input.dispatchTouchEvent", { type: kind, touchPoints });
    }
  };
  const { size } = await cameraOf(page);
  assert.equal(await page.locator(".map-canvas").getAttribute("width"), "780");

  await page.getByRole("button", { name: "Mark an area" }).tap();
  await touch([await pixelOf(page, -2, 0)], [await pixelOf(page, 1, 1)]);
  await untilSpoken(page, /is in the command line/);
  assert.equal(await commandLine(page).inputValue(), "census -2:1,0:1");

  const [left, top] = await pixelOf(page, 0, 0);
  await touch([[left - 100, top], [left + 100, top]], [[left - 50, top], [left + 50, top]]);
  assert.equal((await cameraOf(page)).size, size / 2);

  await tapSector(page, 2, 0);
  assert.equal(await commandLine(page).inputValue(), "census -2:1,0:1 2,0 ");
});

test("the deity sees the whole world", async (t) => {
  const deity = await openGame(t, suite.browser, suite.game, ...DEITY, STILL);
  await hoverSector(deity, 8, 0);
  await untilTip(deity, /8,0 capital.*Borea \(#2\), 100%/);
  await hoverSector(deity, -16, -8);
  await untilTip(deity, /-16,-8 mountain/);
});

test("a stranger watches bots expand, and is told when a game cannot be watched", async (t) => {
  const bots = await Game.start({
    "world.generator": undefined, "world.seed": 1, "world.width": 44, "world.height": 24,
    "world.countries": 2, "world.bots": 2,
  });
  t.after(() => bots.close());
  const page = await suite.blank(t, STILL);
  await page.goto(`${bots.url}/watch`);
  const countries = page.getByRole("region", { name: "Countries by size" }).getByRole("button");
  await countries.nth(1).waitFor();
  await page.getByText("Turn 1", { exact: true }).waitFor();
  assert.equal(await commandLine(page).count(), 0);
  const { size } = await cameraOf(page);
  await bots.deity("force");
  await page.getByText("Turn 2", { exact: true }).waitFor();
  await countries.filter({ hasText: /#\d+ \d\d+$/ }).first().click();
  assert.ok((await cameraOf(page)).size >= size);

  await page.goto(`${suite.game.url}/watch`);
  await page.getByRole("status").getByText(/watch/).waitFor();
});
