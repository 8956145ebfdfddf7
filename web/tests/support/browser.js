// Pages in the Chromium on the path.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {{after: (cleanUp: () => unknown) => void}} Test A test's context. */

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const PATIENCE_MILLISECONDS = 60_000;
/** The browser itself logs each try at a server that is down. */
const SERVER_IS_DOWN = /^WebSocket connection to .* failed/;

export function launch() {
  return chromium.launch({ executablePath: execSync("command -v chromium").toString().trim(), args: FLAGS });
}

/**
 * A blank page in a browser profile of its own, which closes with the test. The test fails if any page of the profile
 * throws, or logs an error, as it does when it breaks the content security policy.
 * @param {Test} test
 * @param {Browser} browser
 * @param {BrowserContextOptions} options
 */
export async function newPage(test, browser, options = DESKTOP) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  /** @type {string[]} */
  const troubles = [];
  context.on("weberror", (error) => troubles.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => {
    const isTrouble = message.type() === "error" && !SERVER_IS_DOWN.test(message.text());
    if (isTrouble) troubles.push(`${message.text()} (${message.location().url})`);
  });
  test.after(async () => {
    const seen = [...troubles];
    await context.close();
    assert.deepEqual(seen, []);
  });
  return context.newPage();
}

/**
 * Logs in by the form, and waits for the first prompt.
 * @param {Page} page
 * @param {{url: string}} game
 * @param {string} country
 * @param {string} password
 */
export async function logIn(page, game, country, password) {
  await page.goto(`${game.url}/play#login`);
  await page.getByLabel("Country", { exact: true }).fill(country);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
  await untilPrompt(page);
  return page;
}

/**
 * A new page that is logged in.
 * @param {Test} test
 * @param {Browser} browser
 * @param {{url: string}} game
 * @param {string} country
 * @param {string} password
 * @param {BrowserContextOptions} [options]
 */
export async function openGame(test, browser, game, country, password, options) {
  return logIn(await newPage(test, browser, options), game, country, password);
}

/** @param {Page} page */
export function commandLine(page) {
  return page.locator("#command-line");
}

/**
 * Waits until the server has answered every line, and asks for a command or an answer.
 * @param {Page} page
 */
export function untilPrompt(page) {
  return page.locator(".console-line.is-ready").waitFor();
}

/**
 * Types lines, each at its prompt.
 * @param {Page} page
 * @param {string[]} lines
 */
export async function type(page, ...lines) {
  for (const line of lines) {
    await commandLine(page).fill(line);
    await commandLine(page).press("Enter");
    await untilPrompt(page);
  }
}

/**
 * Waits for a text in the console's output.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export function untilOutput(page, text) {
  return page.getByRole("log").getByText(text).last().waitFor({ state: "attached" });
}

/**
 * The commands that the console shows as sent.
 * @param {Page} page
 */
export function sentCommands(page) {
  return page.locator(".log-command kbd").allTextContents();
}
