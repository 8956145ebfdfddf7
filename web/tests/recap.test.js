// The recap as its reader meets it, in Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { recapOf } from "./game.js";
import { launch } from "./support/browser.js";

const NAME = "B</script><img>&lt;";
/** All is land, so the picture's middle is about 16,8. Country 2 holds that until update 3, when country 1 has it. */
const SESSIONS = [
  ["POGO", "peter", "add 1 Aria one p", "add 2 Borea two p", "designate * +", "designate 0,0 c", "designate 30,14 c",
    "give c * 100", "edit l 0:7,0:15 o 1 O 1 e 100", "edit l 8:31,0:15 o 2 O 2 e 100",
    "edit c 1 c 0,0 s 4 b 500 M 25000", "edit c 2 c 30,14 s 4 b 500 M 25000", `edit c 2 n ${NAME}`, "force"],
  ["Aria", "one", "declare war 2"],
  ["POGO", "peter", "force", "edit l 8:27,0:15 o 1 O 1", "force", "force"],
];

const folder = mkdtempSync(join(tmpdir(), "recap-"));
/** @type {import("playwright-core").Browser} */
let browser;
let address = "";

before(async () => {
  address = pathToFileURL(await recapOf(folder, SESSIONS)).href;
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the recap with a clock that the test moves. The test fails if the page logs an error or asks for anything.
 * @param {import("node:test").TestContext} context
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function open(context, options = {}) {
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.url() === address || troubles.push(request.url()));
  context.after(() => assert.deepEqual(troubles, []));
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await page.clock.pauseAt(3_600_000);
  return page;
}

/**
 * The colour of the map a little off its middle.
 * @param {import("playwright-core").Page} page
 */
function colourOfMap(page) {
  return page.locator("#map").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const [size, pen] = [canvas.width / 17, canvas.getContext("2d")];
    return pen?.getImageData(size * 9.05, size * 9 * 0.866, 1, 1).data.slice(0, 3).join();
  });
}

test("a name is text wherever it stands", async (context) => {
  const page = await open(context);
  assert.deepEqual(await page.locator("#standings .name").allTextContents(), ["Aria", NAME]);
  assert.deepEqual(await page.locator(".chart").first().locator("title").allTextContents(), [NAME, "Aria"]);
  assert.equal(await page.locator("[data-kind=war] .text").textContent(), `Aria has declared war on ${NAME}.`);
  assert.equal(await page.locator("img").count(), 0);
});

test("the map shows each update's owners, in colour and under the pointer", async (context) => {
  const page = await open(context);
  await page.locator("#map").hover();
  assert.match(await page.locator("#tip").innerText(), /^Aria\nhighway at \d+,\d+$/);
  assert.equal(await colourOfMap(page), "213,94,0");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("#label").textContent(), "Update 2");
  assert.equal(await page.locator("#tip strong").textContent(), NAME);
  assert.equal(await colourOfMap(page), "0,114,178");
  assert.deepEqual(await page.locator("#key .count").allTextContents(), ["64", "192"]);
});

test("the game plays from its start, pauses, and stops at its end", async (context) => {
  const page = await open(context);
  const shown = async () => [await page.locator("#label").textContent(), await page.locator("#play").textContent()];
  await page.keyboard.press("Space");
  assert.deepEqual(await shown(), ["The start", "Pause"]);
  await page.clock.runFor(900);
  await page.keyboard.press("Space");
  await page.clock.runFor(900);
  assert.deepEqual(await shown(), ["Update 2", "Play"]);
  await page.locator("#play").click();
  await page.clock.runFor(2000);
  assert.deepEqual(await shown(), ["Update 4", "Play"]);
});

test("a turning point and the slider each go to their update", async (context) => {
  const page = await open(context);
  await page.getByRole("button", { name: "Aria has taken 160 sectors" }).click();
  assert.equal(await page.locator("#label").textContent(), "Update 3");
  assert.deepEqual(await page.locator("[aria-current] .kind").allTextContents(), ["conquest", "lead"]);
  await page.locator("#slider").fill("1");
  assert.equal(await page.locator("#label").textContent(), "Update 1");
});

test("a phone in the dark needs no sideways scrolling", async (context) => {
  const page = await open(context, { viewport: { width: 360, height: 700 }, colorScheme: "dark", hasTouch: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(17, 21, 26)");
  await page.locator("#map").tap();
  assert.equal(await page.locator("#tip strong").textContent(), "Aria");
});
