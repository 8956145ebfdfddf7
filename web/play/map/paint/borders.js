// Each country's border, drawn inside its land. Its pattern tells how the country stands to the player's.

import { INK, PARCHMENT, mix, ownerColour, standingOf } from "../palette.js";
import { SHAPED, stroke } from "./patch.js";
import { stamp } from "./stamps.js";

/** @import { Standing } from "../palette.js" */
/** @import { Cell, Patch, Pen } from "./patch.js" */

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintBorders(pen, patch) {
  const { view, scale, unit } = patch;
  const isAbroad = (/** @type {Cell} */ it, /** @type {Cell} */ cell) => it.owner !== cell.owner;
  const hostile = patch.land.filter(({ owner }) => owner && standingOf(view, owner) === "enemy");
  if (scale.size >= SHAPED) for (const cell of hostile) stamp(pen, cell, unit, "hatching", 50, drawHatching);
  const frontier = patch.cells.filter((cell) => cell.owner && patch.touches(cell, (it) => isAbroad(it, cell)));
  for (const [owner, cells] of Map.groupBy(frontier, (cell) => cell.owner)) {
    const colour = ownerColour(view, owner);
    if (scale.size < SHAPED) {
      for (const cell of cells) patch.fill(pen, cell, `${colour}c0`);
      continue;
    }
    const inside = new Path2D();
    for (const cell of cells) patch.trace(inside, cell);
    pen.save();
    pen.clip(inside);
    drawBorder(pen, patch.edges(cells, isAbroad), colour, standingOf(view, owner), unit, scale.pixel);
    pen.restore();
  }
}

/**
 * Draws a border on both sides of a line. The caller clips away the outer half.
 * @param {Pen} pen
 * @param {Path2D | null} line
 * @param {string} colour
 * @param {Standing} standing
 * @param {number} unit
 * @param {number} pixel
 */
export function drawBorder(pen, line, colour, standing, unit, pixel) {
  const width = Math.min(Math.max(unit * 0.13, 3 * pixel), 8 * pixel);
  const bright = mix(colour, PARCHMENT, 0.15);
  const side = unit / Math.sqrt(3);
  stroke(pen, line, `${colour}48`, width * 2.6);
  if (standing === "allied") {
    stroke(pen, line, bright, width * 1.9);
    stroke(pen, line, mix(colour, INK, 0.7), width * 1.3);
  }
  pen.lineCap = "butt";
  if (standing === "enemy") stroke(pen, line, mix(colour, INK, 0.55), width * 3, [side / 10, side / 10]);
  if (standing === "other") stroke(pen, line, bright, width * 1.1, [side / 6, side / 6, side / 6, 0]);
  pen.lineCap = "round";
  if (standing !== "other") stroke(pen, line, bright, standing === "allied" ? width * 0.7 : width);
  stroke(pen, line, `${INK}a0`, pixel);
}

/**
 * The stripes on an enemy's land.
 * @param {Pen} pen
 */
export function drawHatching(pen) {
  pen.rotate(-Math.PI / 3);
  stroke(pen, new Path2D("M-30-29h60M-42 0h84M-30 29h60"), "#7d140c50", 7);
}
