// Finding sectors on the map's canvas.

import { DESKTOP } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** A desktop on which nothing glides, and a drag ends where it is let go. */
export const STILL = /** @type {const} */ ({ ...DESKTOP, reducedMotion: "reduce" });

/**
 * Waits until the map is at rest, and returns what it shows: the point in its middle, a sector's size, the pixels of
 * a step in x and in y, and the size of the world.
 * @param {Page} page
 * @returns {Promise<Record<"x" | "y" | "size" | "across" | "down" | "width" | "height", number>>}
 */
export async function cameraOf(page) {
  return JSON.parse((await page.locator(".map-canvas[data-camera]").getAttribute("data-camera")) ?? "");
}

/**
 * The centre of a sector, in the page's pixels.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 * @returns {Promise<[number, number]>}
 */
export async function pixelOf(page, x, y) {
  const camera = await cameraOf(page);
  const box = await page.locator(".map-canvas").boundingBox();
  if (!box) throw new Error("The map is hidden.");
  const nearest = (/** @type {number} */ offset, /** @type {number} */ period) =>
    offset - period * Math.round(offset / period);
  return [
    box.x + box.width / 2 + nearest(x - camera.x, camera.width) * camera.across,
    box.y + box.height / 2 + nearest(y - camera.y, camera.height) * camera.down,
  ];
}

/**
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
export async function clickSector(page, x, y) {
  await page.mouse.click(...(await pixelOf(page, x, y)));
}

/**
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
export async function tapSector(page, x, y) {
  await page.touchscreen.tap(...(await pixelOf(page, x, y)));
}

/**
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
export async function hoverSector(page, x, y) {
  await page.mouse.move(...(await pixelOf(page, x, y)));
}

/**
 * The red, green and blue of a sector's ground, beside whatever is drawn in its middle.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
export async function colourOf(page, x, y) {
  const [left, top] = await pixelOf(page, x, y);
  const { across, down } = await cameraOf(page);
  return page.locator(".map-canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas, spot) => {
    const box = canvas.getBoundingClientRect();
    const [column, row] = [spot[0] - box.left, spot[1] - box.top].map((it) => Math.round(it * devicePixelRatio));
    return [...(canvas.getContext("2d")?.getImageData(column, row, 1, 1).data.slice(0, 3) ?? [])];
  }, [left - 0.45 * across, top - 0.3 * down]);
}

/** @param {number[]} colour */
export function lightness([red, green, blue]) {
  return red + green + blue;
}

/**
 * @param {Page} page
 * @param {RegExp} words
 */
export function untilTip(page, words) {
  return page.locator(".map-tip", { hasText: words }).waitFor();
}
