// The ways into the page, and what a newcomer first meets there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, commandLine, sentCommands, type, untilPrompt } from "./support/browser.js";
import { Relay } from "./support/relay.js";
import { DEITY, Game } from "./support/server.js";
import { Suite } from "./support/suite.js";

/** @import { Page } from "playwright-core" */

const ISLANDS = { "world.generator": undefined, "world.width": undefined, "world.height": undefined };
const SCENE = ["add 20 Aria one p", "add 21 Borea two p", "edit c 20 s 4", "edit c 21 s 4"];
const suite = new Suite({ ...ISLANDS, "time.early_updates": true }, SCENE);

/**
 * @param {Page} page
 * @param {Record<string, string>} fields By their labels.
 */
async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/**
 * @param {string} name
 * @param {string} [again]
 */
function newcomer(name, again = "sesame") {
  return { "Name your country": name, Password: "sesame", "Password again": again };
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
function untilRefused(page, text) {
  return page.locator(".login").getByRole("alert").getByText(text).waitFor();
}

test("a newcomer signs up, loads under 300 KB, breaks sanctuary and ends a turn", async (t) => {
  const relay = await Relay.start(t, suite.game);
  const page = await suite.blank(t, PHONE);
  await page.goto(`${relay.url}/play`);
  await page.getByRole("radio", { name: "Sign up" }).check();
  assert.equal(await page.getByLabel("Password", { exact: true }).getAttribute("autocomplete"), "new-password");
  await submit(page, newcomer("Dorne", "sesamy"));
  await untilRefused(page, "The two passwords differ.");
  await submit(page, newcomer("Aria"));
  await untilRefused(page, /Aria/);
  await submit(page, newcomer("D<b>orne"));
  await untilPrompt(page);
  await page.getByRole("heading", { name: "D<b>orne" }).waitFor();
  const begin = page.getByRole("button", { name: "Begin break" });
  await begin.waitFor();
  await page.waitForLoadState("networkidle");
  t.diagnostic(`The first view took ${relay.received} bytes.`);
  assert.ok(relay.received < 300_000, `${relay.received} bytes`);

  await begin.tap();
  await page.locator(".log-command", { hasText: "break by pointing" }).waitFor();
  await begin.waitFor({ state: "hidden" });
  const bar = page.getByRole("banner");
  for (const [name, then] of [["Done", "Waiting"], ["Waiting", "Done"]]) {
    await bar.getByRole("button", { name }).click();
    await bar.getByRole("button", { name: then }).waitFor();
    await untilPrompt(page);
  }
  assert.deepEqual(await sentCommands(page), ["break", "done", "done no"]);
});

test("a login lasts until the player logs out, or the password changes", async (t) => {
  const page = await suite.blank(t);
  await page.goto(`${suite.game.url}/play`);
  await submit(page, { Country: "Aria", Password: "wrong" });
  await untilRefused(page, /password/i);
  await submit(page, { Password: "one" });
  await untilPrompt(page);
  await type(page, "realm 1");
  const token = await page.evaluate(() => localStorage.getItem("empire.token") ?? "");

  const other = await page.context().newPage();
  await other.goto(`${suite.game.url}/play`);
  await untilPrompt(other);
  await other.close();

  await page.getByRole("button", { name: "Log out" }).click();
  await page.getByRole("button", { name: "Log in" }).waitFor();
  const kept = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  assert.doesNotMatch(kept, /token|realm/);
  await page.evaluate((token) => localStorage.setItem("empire.token", token), token);
  await page.reload();
  await untilRefused(page, "This login has expired.");

  await page.getByLabel("Stay logged in").uncheck();
  await submit(page, { Country: "Aria", Password: "one" });
  await untilPrompt(page);
  await type(page, "realm 2");
  assert.equal(await page.evaluate(() => localStorage.getItem("empire.token")), null);
  await suite.game.deity("edit c 20 r one");
  await page.getByRole("button", { name: "Return to the game" }).click();
  await untilRefused(page, "This login has expired.");
  assert.ok(await commandLine(page).isHidden());

  await submit(page, { Country: DEITY[0], Password: DEITY[1] });
  await page.getByRole("heading", { name: DEITY[0], level: 1 }).waitFor();
  await untilPrompt(page);
  assert.deepEqual(await sentCommands(page), [], "nothing of the last country is left");
});

test("a link works once, and leaves the address bar", async (t) => {
  const link = /http:\S+#link=\S+/.exec(await suite.game.play("Borea", "two", "link"))?.[0] ?? "";
  const page = await suite.blank(t);
  await page.goto(link);
  await untilPrompt(page);
  assert.equal(page.url(), `${suite.game.url}/play`);
  await page.goto(link);
  await untilRefused(page, /has been used/);
  await page.getByRole("button", { name: "Try my last login" }).click();
  await untilPrompt(page);
});

test("a game by invitation asks for the code, and a country of one seat is taken over on request", async (t) => {
  const game = await Game.start({ ...ISLANDS, "players.by_invitation": true, "players.max_sessions": 1 });
  const [page, other] = [await suite.blank(t), await suite.blank(t)];
  t.after(() => game.close());
  const code = /\w{4}(-\w{4}){3}/.exec(await game.deity("invite 1"))?.[0] ?? "";
  await page.goto(`${game.url}/play#signup`);
  await submit(page, { ...newcomer("Eyrie"), "Invitation code": "guess" });
  await untilRefused(page, /code/);
  await submit(page, { "Invitation code": code });
  await untilPrompt(page);

  await other.goto(`${game.url}/play`);
  await submit(other, { Country: "Eyrie", Password: "sesame" });
  await other.getByRole("button", { name: "Take over" }).click();
  await untilPrompt(other);
  await page.getByRole("button", { name: "Return to the game" }).waitFor();
});

test("the first person at a game of bots is offered a country", async (t) => {
  const game = await Game.start({ ...ISLANDS, "world.countries": 2, "world.bots": 1 });
  const page = await suite.blank(t);
  t.after(() => game.close());
  await page.goto(`${game.url}/play`);
  await page.getByLabel("Name your country").waitFor();
  await page.getByRole("link", { name: "Watch" }).waitFor();
});

test("a private game shows a stranger only its login", async (t) => {
  const game = await Game.start({ "players.open_signup": false, "players.visitors": false });
  const page = await suite.blank(t);
  t.after(() => game.close());
  await page.goto(`${game.url}/play#signup`);
  await page.locator(".login form > .faint").waitFor();
  assert.equal(await page.getByRole("radio").count(), 0);
  assert.deepEqual(await page.getByRole("button").allTextContents(), ["Log in"]);
  assert.equal(await page.getByRole("log").count(), 0);
  await submit(page, { Country: DEITY[0], Password: DEITY[1] });
  await page.getByRole("heading", { name: DEITY[0], level: 1 }).waitFor();
});
