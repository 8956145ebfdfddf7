// The shape of the grid. A hexagon stands on a point, and is 2 wide in x and 4/3 high in y.

import { nearZero } from "../view.js";

/** @import { Coord } from "../app.js" */
/** @import { View } from "../view.js" */

/**
 * How large sectors are drawn.
 * @typedef {object} Scale
 * @property {number} size About a sector's width, in CSS pixels. It decides how much detail is shown.
 * @property {number} across The canvas's pixels for each step in x.
 * @property {number} down The same for y.
 * @property {number} pixel The canvas's pixels in a CSS pixel.
 */

/** Clockwise from the top. */
export const CORNERS = [[0, -2 / 3], [1, -1 / 3], [1, 1 / 3], [0, 2 / 3], [-1, 1 / 3], [-1, -1 / 3]];
/** The neighbour beyond the side that follows each corner. */
export const NEIGHBOURS = [[1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1]];

/**
 * The sector that a point lies in.
 * @param {Coord} point
 * @returns {Coord}
 */
export function sectorNear(point) {
  const [upper, lower] = [Math.floor(point.y), Math.floor(point.y) + 1].map((y) => {
    const x = 2 * Math.round((point.x - y) / 2) + y;
    return { x, y, distance: (x - point.x) ** 2 + 3 * (y - point.y) ** 2 };
  });
  const { x, y } = upper.distance <= lower.distance ? upper : lower;
  return { x, y };
}

/**
 * Of all the places where the wrapping world shows a point, the one nearest to another point.
 * @param {View} view
 * @param {Coord} at
 * @param {Coord} near
 * @returns {Coord}
 */
export function copyNear({ width, height }, at, near) {
  return {
    x: at.x + width * Math.round((near.x - at.x) / width),
    y: at.y + height * Math.round((near.y - at.y) / height),
  };
}

/** @param {Coord} at */
export function coordText({ x, y }) {
  return `${x},${y}`;
}

/**
 * The rectangle between two sectors, as commands take it.
 * @param {View} view
 * @param {Coord} one
 * @param {Coord} other
 */
export function areaText(view, one, other) {
  return `${spanText(one.x, other.x, view.width)},${spanText(one.y, other.y, view.height)}`;
}

/**
 * @param {number} one
 * @param {number} other
 * @param {number} period
 */
function spanText(one, other, period) {
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  if (high - low + 1 >= period) return `${-period / 2}:${period / 2 - 1}`;
  return `${nearZero(low, period)}:${nearZero(high, period)}`;
}

/**
 * Adds a hexagon to a path.
 * @param {CanvasPath} path
 * @param {{left: number, top: number}} centre
 * @param {{across: number, down: number}} scale
 */
export function traceHex(path, { left, top }, { across, down }, share = 1) {
  path.moveTo(left, top + CORNERS[0][1] * down * share);
  for (const [dx, dy] of CORNERS.slice(1)) path.lineTo(left + dx * across * share, top + dy * down * share);
  path.closePath();
}

/**
 * A number from 0 to 1 that looks random, and is always the same for a sector and a purpose.
 * @param {number} index
 * @param {number} purpose
 */
export function scatter(index, purpose) {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(purpose + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}
