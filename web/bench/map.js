// How fast the map pans, as the deity of a large world sees it in Chromium without a GPU.
// Usage: npm run bench [-- DENSITY], where DENSITY is the screen's pixels in a CSS pixel.

import process from "node:process";
import { launch, openGame } from "../tests/support/browser.js";
import { cameraOf } from "../tests/support/map.js";
import { DEITY, Game } from "../tests/support/server.js";

/** @import { Page } from "playwright-core" */

const [WIDTH, HEIGHT] = [256, 136];
const DENSITY = Number(process.argv[2] ?? 1);
const COUNTRIES = 16;
const LETTERS = "+m+-a+j^k-g+f~e+o-w+";
const FRAMES = 90;
/** How far the map is dragged at each frame: at 60 frames a second, about a screen each second. */
const DRAG = [14, 7];
/** The first shows the whole world. Most of the others are the least at which some detail is drawn. */
const SIZES = [6, 8, 12, 16, 20, 30, 38, 60, 120];

/** Four fifths of the world are land, all owned and built on, with rivers, units and centres of distribution. */
function orders() {
  const lines = [];
  for (let country = 1; country <= COUNTRIES; country++) {
    const [left, top] = [((country - 1) % 4) * (WIDTH / 4), Math.floor((country - 1) / 4) * (HEIGHT / 4)];
    const [columns, rows] = [`${left}:${left + 57}`, `${top}:${top + 29}`];
    const area = `${columns},${rows}`;
    lines.push(`add ${country} Country${country} secret p`, `designate ${area} +`, `give c ${area} ${30 * country}`);
    for (let x = left; x < left + 58; x++) lines.push(`des ${x},${rows} ${LETTERS[(x + country) % LETTERS.length]}`);
    for (let y = top; y < top + 30; y += 5) lines.push(`setresource river ${columns},${y} ${60 + y}`);
    lines.push(`edit l ${area} o ${country} O ${country} e ${5 * country}`);
    lines.push(`distribute ${area} ${left + 20},${top + 10}`);
    for (let unit = 0; unit < 40; unit++) {
      const at = `${left + 2 * ((unit * 7) % 29)},${top + 2 * (unit % 15)}`;
      lines.push(`edit u ${country * 40 + unit} L ${at} O ${country} e 100`);
    }
    lines.push(`designate ${left + 10},${top + 10} )`, `edit l ${left + 10},${top + 10} e 100`);
  }
  return lines;
}

/**
 * Drags the map a step at each frame, and returns the milliseconds from each frame to the next.
 * @param {Page} page
 */
async function pan(page) {
  await page.mouse.move(400, 400);
  await page.mouse.down();
  const times = await page.locator(".map-canvas").evaluate(async (canvas, [frames, right, down]) => {
    const times = [];
    for (let frame = 0; frame <= frames; frame++) {
      const at = { clientX: 400 + frame * right, clientY: 400 + frame * down };
      canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, pointerType: "mouse", ...at }));
      await new Promise(requestAnimationFrame);
      times.push(performance.now());
    }
    canvas.dispatchEvent(new PointerEvent("pointercancel", { pointerId: 1 }));
    return times;
  }, [FRAMES, ...DRAG]);
  await page.mouse.up();
  return times.slice(1).map((time, frame) => time - times[frame]);
}

/**
 * @param {Page} page
 * @param {number} size
 */
async function zoomTo(page, size) {
  for (let now = await cameraOf(page); now.size !== size; ) {
    await page.getByRole("button", { name: now.size < size ? "Zoom in" : "Zoom out" }).click();
    const next = await cameraOf(page);
    if (next.size === now.size) throw new Error(`The map does not zoom to ${size}.`);
    now = next;
  }
}

const game = await Game.start({ "world.width": WIDTH, "world.height": HEIGHT });
const browser = await launch();
try {
  await game.deity(...orders());
  // The window is wide enough to leave the map about 1440 by 900.
  const screen = { viewport: { width: 2156, height: 952 }, deviceScaleFactor: DENSITY };
  const page = await openGame({ after() {} }, browser, game, ...DEITY, screen);
  await cameraOf(page);
  const box = await page.locator(".map-canvas").boundingBox();
  console.log(`${(WIDTH * HEIGHT) / 2} sectors, in ${box?.width.toFixed()} by ${box?.height} at density ${DENSITY}.`);
  console.log("Frames a second (and the slowest frame, in ms), by a sector's width in pixels:");
  console.log("overlay".padEnd(13) + SIZES.map((size) => String(size).padStart(10)).join(""));
  let least = Infinity;
  for (const overlay of [null, "Civilians", "Distribution", "Ranges", "Cloud", "Wind"]) {
    if (overlay) {
      await page.getByRole("button", { name: "Overlays" }).click();
      await page.getByRole("button", { name: overlay, exact: true }).click();
      await page.getByRole("heading", { name: overlay }).waitFor();
    }
    const row = new Map();
    for (const size of (await cameraOf(page)).size === SIZES[0] ? SIZES : SIZES.toReversed()) {
      await zoomTo(page, size);
      const frames = await pan(page);
      const rate = (1000 * frames.length) / frames.reduce((sum, time) => sum + time);
      least = Math.min(least, rate);
      row.set(size, `${rate.toFixed(0)} (${Math.max(...frames).toFixed(0)})`.padStart(10));
    }
    console.log((overlay ?? "none").padEnd(13) + SIZES.map((size) => row.get(size)).join(""));
  }
  console.log(`The least: ${least.toFixed(0)} frames a second.`);
} finally {
  await browser.close();
  await game.close();
}
