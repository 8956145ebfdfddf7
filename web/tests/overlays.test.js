// The map's overlays, and its key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { type } from "./support/browser.js";
import { STILL, colourOf, hoverSector, lightness, untilTip } from "./support/map.js";
import { TWO_COUNTRIES } from "./support/server.js";
import { Suite } from "./support/suite.js";

const suite = new Suite({ "world.seed": 1 }, [
  ...TWO_COUNTRIES, "designate -1,1 w", "designate -2,0 )", "give c 2,0 300", "edit l -2:3,-1:1 e 100",
]);

test("overlays colour the map, follow the game, and show the server's errors", async (t) => {
  const page = await suite.aria(t, STILL);
  const legend = page.getByRole("region", { name: "Legend" });
  const untilLegend = (/** @type {string | RegExp} */ words) => legend.getByText(words).first().waitFor();
  const openMenu = () => page.getByRole("button", { name: "Overlays" }).click();
  const choose = async (/** @type {string} */ name) => {
    await openMenu();
    await page.getByRole("button", { name, exact: true }).click();
    await legend.getByRole("heading", { name }).waitFor();
  };

  await choose("Civilians");
  await untilLegend("survey civil *");
  await untilLegend("800");
  assert.ok(lightness(await colourOf(page, 2, 0)) > lightness(await colourOf(page, 1, 1)) + 100);
  await hoverSector(page, 2, 0);
  await untilTip(page, /Civilians: 800/);

  await openMenu();
  await page.getByLabel("Any selector").selectOption("des");
  await untilLegend(/warehouse|^w /);
  await page.getByLabel("Condition").fill("nonsense>");
  await page.keyboard.press("Enter");
  await page.locator(".map-menu-card [role=alert]", { hasText: /nonsense/ }).waitFor();
  await page.getByLabel("Condition").fill("?mil>100");
  await page.keyboard.press("Enter");
  await untilLegend("0 sectors meet it");
  await type(page, "move m 0,0 10 2,0");
  await untilLegend("1 sector meets it");

  await type(page, "distribute 0:2,0 -1,1");
  await choose("Distribution");
  await untilLegend("2 sectors with a centre");
  await hoverSector(page, 2, 0);
  await untilTip(page, /Distributes to -1,1/);

  await choose("Ranges");
  await hoverSector(page, 0, 0);
  await untilTip(page, /In range of.*radar/);

  await choose("Daylight");
  const sun = [];
  for (const hours of ["0", "6", "12"]) {
    await legend.getByLabel("Hours ahead").fill(hours);
    if (hours !== "0") await untilLegend(`In ${hours} h: `);
    sun.push(lightness(await colourOf(page, 1, 1)));
  }
  assert.ok(Math.max(...sun) > Math.min(...sun) + 100, "the forecast has both day and night");
  await choose("Wind");
  await hoverSector(page, 1, 1);
  await untilTip(page, /Wind: \d+ km\/h/);
  await legend.getByRole("button", { name: "Turn the overlay off" }).click();
  await legend.waitFor({ state: "hidden" });

  await page.getByRole("button", { name: "Key", exact: true }).click();
  await page.getByRole("group", { name: "Key to the map" }).getByText("shell industry").waitFor();
});
