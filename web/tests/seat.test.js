// A seat across reloads, dropped lines and restarts of the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, commandLine, logIn, sentCommands, type, untilOutput, untilPrompt } from "./support/browser.js";
import { Relay } from "./support/relay.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

const suite = new Suite();

/**
 * Types a line, and waits for nothing.
 * @param {Page} page
 * @param {string} line
 */
async function enter(page, line) {
  await commandLine(page).fill(line);
  await commandLine(page).press("Enter");
}

/** Each of the tests' orders moves one soldier to 2,0, so this counts how often they were carried out. */
async function countSoldiers() {
  const lines = (await suite.game.deity("dump 2,0 mil")).split("\n");
  const count = lines[lines.findIndex((line) => line.endsWith("x y mil")) + 1].split(" ").at(-1);
  assert.match(count ?? "", /^\d+$/);
  return Number(count);
}
const ORDER = "move m 0,0 1 jh";

/** @param {Page} page */
function untilDropped(page) {
  return page.getByRole("status").getByText("Reconnecting. What you type is kept.").waitFor();
}

test("a reload keeps the seat and its question, and a duplicated tab gets a seat of its own", async (t) => {
  const page = await suite.aria(t);
  await type(page, "threshold", "food");
  const question = page.getByRole("group", { name: "Question" });
  const asked = await question.innerText();
  await page.reload();
  await untilPrompt(page);
  assert.equal(await question.innerText(), asked);
  assert.deepEqual(await sentCommands(page), ["threshold"]);

  // A tab that another opens gets a copy of its storage, as a duplicate does. A hidden tab has left a handover there.
  const [twin] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      open("/play");
    }),
  ]);
  await untilPrompt(twin);
  assert.ok(await twin.getByRole("group", { name: "Question" }).isHidden());
  await type(twin, "realm 2");
  await type(page, "0,0", "77");
  await untilOutput(page, /77/);
  assert.deepEqual(await sentCommands(page), ["threshold"]);
  await twin.close();
});

for (const [lost, options] of /** @type {const} */ ([["sent", undefined], ["replies", PHONE]])) {
  test(`an order is carried out once when the line loses ${lost === "sent" ? "it" : "its reply"}`, async (t) => {
    const relay = await Relay.start(t, suite.game);
    const page = await suite.aria(t, options, relay);
    const before = await countSoldiers();
    relay.loses[lost] = true;
    await enter(page, ORDER);
    while (lost === "replies" && (await countSoldiers()) === before);
    relay.cut();
    await untilDropped(page);
    await enter(page, "realm 3");
    await page.locator(".console-unsent", { hasText: "realm 3" }).waitFor();

    relay.mend();
    await untilOutput(page, /Realm #3/);
    await untilOutput(page, "The line dropped, and is back.");
    assert.deepEqual(await sentCommands(page), [ORDER, "realm 3"]);
    assert.equal(await countSoldiers(), before + 1);
  });
}

test("a line that has gone dead in silence is noticed by a ping", async (t) => {
  const relay = await Relay.start(t, suite.game);
  const page = await suite.blank(t);
  await page.clock.install();
  await logIn(page, relay, "Aria", "one");
  await type(page, "designate");
  relay.loses = { sent: true, replies: true };
  while (await page.locator(".top-line[data-state=live]").isVisible()) await page.clock.fastForward(15_000);
  await untilDropped(page);
  relay.cut();
  relay.mend();
  await untilPrompt(page);
  assert.match(await page.getByRole("group", { name: "Question" }).innerText(), /Which sectors/);
});

test("after a crash the page comes back by its token, and names the order that is in doubt", async (t) => {
  const relay = await Relay.start(t, suite.game);
  const page = await suite.aria(t, PHONE, relay);
  const before = await countSoldiers();
  relay.loses.replies = true;
  await enter(page, ORDER);
  while ((await countSoldiers()) === before);
  await suite.game.stop("SIGKILL");
  await untilDropped(page);
  await enter(page, "realm 4");
  relay.mend();
  await suite.game.resume();

  await untilOutput(page, `The session ended before ${ORDER} was answered, so its fate is unknown.`);
  await untilPrompt(page);
  assert.deepEqual(await sentCommands(page), [ORDER], "what was typed behind it waits for the player's word");
  await page.locator(".console-unsent").getByRole("button", { name: "Send" }).tap();
  await untilOutput(page, /Realm #4/);
  assert.equal(await countSoldiers(), before + 1);
});

test("a session that ends says why, and offers the way back", async (t) => {
  const page = await suite.aria(t);
  const status = page.locator(".console-connection");
  await type(page, "designate");
  await suite.game.stop();
  await untilDropped(page);
  assert.match(await status.innerText(), /server/i);
  await untilOutput(page, "while designate was asking a question");
  await enter(page, "realm 5");
  await suite.game.resume();
  await untilOutput(page, /Realm #5/);

  await suite.game.deity("kick 1");
  await status.getByRole("button", { name: "Return to the game" }).click();
  await untilPrompt(page);

  await enter(page, "quit");
  await status.getByText("You have left the game.").waitFor();
  await type(page, "realm 6");
  await untilOutput(page, /Realm #6/);
});
