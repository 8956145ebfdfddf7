// The frame of the chart: coordinates along its edges, and a veil where the world begins to repeat.

import { nearZero } from "../view.js";
import { drawText } from "./paint/stamps.js";
import { BRASS, MONO, UNEXPLORED } from "./palette.js";

/** @import { Coord } from "../app.js" */
/** @import { View } from "../view.js" */
/** @import { Camera } from "./camera.js" */

/** The height of the upper ruler, and the width of the left one. */
export const RULERS = { height: 18, width: 28 };
const { height: HEIGHT, width: WIDTH } = RULERS;
const INTERVALS = [1, 2, 4, 10, 20, 50, 100];
const FONT = `10px ${MONO}`;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Camera} camera
 */
export function veilRepeats(pen, view, camera) {
  const [width, height] = [(view.width + 1) * camera.steps.across, (view.height + 0.5) * camera.steps.down];
  const side = Math.max(Math.round((camera.width - WIDTH - width) / 2), 0);
  const end = Math.max(Math.round((camera.height - HEIGHT - height) / 2), 0);
  pen.fillStyle = `${UNEXPLORED}b8`;
  pen.translate(WIDTH, HEIGHT);
  for (const left of [0, camera.width - WIDTH - side]) pen.fillRect(left, 0, side, camera.height);
  for (const top of [0, camera.height - HEIGHT - end]) pen.fillRect(side, top, camera.width - WIDTH - 2 * side, end);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Camera} camera
 * @param {Coord | null} cursor
 */
export function drawRulers(pen, view, camera, cursor) {
  pen.fillStyle = `${UNEXPLORED}e0`;
  pen.fillRect(0, 0, camera.width, HEIGHT);
  pen.fillRect(0, HEIGHT, WIDTH, camera.height);
  pen.fillStyle = "#9fadba30";
  pen.fillRect(WIDTH, HEIGHT, camera.width, 1 / camera.pixel);
  pen.fillRect(WIDTH, HEIGHT, 1 / camera.pixel, camera.height);
  const first = camera.pointAt({ left: WIDTH + 10, top: HEIGHT + 6 });
  const last = camera.pointAt({ left: camera.width - 10, top: camera.height - 6 });
  for (const { at, text, colour } of ticks(first.x, last.x, view.width, 34 / camera.steps.across, cursor?.x)) {
    drawText(pen, text, { x: camera.spotOf({ x: at, y: 0 }).left, y: HEIGHT / 2 + 1, font: FONT, colour });
  }
  for (const { at, text, colour } of ticks(first.y, last.y, view.height, 24 / camera.steps.down, cursor?.y)) {
    drawText(pen, text, { x: WIDTH / 2, y: camera.spotOf({ x: 0, y: at }).top, font: FONT, colour });
  }
}

/**
 * Round coordinates between two others, and the cursor's.
 * @param {number} from
 * @param {number} to
 * @param {number} period
 * @param {number} room The least distance between two.
 * @param {number | undefined} cursor
 */
function ticks(from, to, period, room, cursor) {
  const interval = INTERVALS.find((it) => it >= room) ?? period;
  const found = [];
  for (let at = Math.ceil(from); at <= to; at++) {
    const value = nearZero(at, period);
    const isCrowded = Math.abs(at - (cursor ?? Infinity)) < room * 0.65 || period / 2 - value < room / 2;
    if (at === cursor) found.push({ at, text: String(value), colour: BRASS });
    else if (value % interval === 0 && !isCrowded) found.push({ at, text: String(value), colour: "#93a2b0" });
  }
  return found;
}
