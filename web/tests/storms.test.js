// Option STORMS in the page.

import { test } from "node:test";
import { STILL, hoverSector, untilTip } from "./support/map.js";
import { TWO_COUNTRIES } from "./support/server.js";
import { Suite } from "./support/suite.js";

const ALWAYS_A_GALE = { "options.STORMS": true, "storms.gale_wind": 0, "storms.storm_wind": 1000 };
const suite = new Suite({ "world.seed": 1, ...ALWAYS_A_GALE }, TWO_COUNTRIES);

test("the overlay of wind names a gale", async (t) => {
  const page = await suite.aria(t, STILL);
  await page.getByRole("button", { name: "Overlays" }).click();
  await page.getByRole("button", { name: "Wind", exact: true }).click();
  await page.getByRole("region", { name: "Legend" }).getByText("storm", { exact: true }).waitFor();
  await hoverSector(page, 1, 1);
  await untilTip(page, /Wind: \d+ km\/h, gale/);
});
