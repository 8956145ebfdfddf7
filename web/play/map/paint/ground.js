// Sea, land, and the dark that lies over what has not been explored.

import { scatter, traceHex } from "../hexes.js";
import { BRASS, GROUND, HAZE, SAND, SEA, SHALLOWS, UNEXPLORED, fading, mix, ownerColour } from "../palette.js";
import { SHAPED, stroke } from "./patch.js";
import { isSettled } from "./relief.js";
import { HIGHWAY } from "./roads.js";
import { stamp } from "./stamps.js";

/** @import { Cell, Patch, Pen } from "./patch.js" */

/** The least size of a sector at which the grid is drawn. */
const GRIDDED = 20;

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintSea(pen, patch) {
  const { unit, scale, view } = patch;
  pen.fillStyle = SEA;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  const shore = patch.land.filter((cell) => patch.touches(cell, isSea));
  for (const cell of shore) stamp(pen, cell, unit, "shallows", 150, (own) => glow(own, SHALLOWS, 30, 150, "70"));
  if (scale.size >= GRIDDED) {
    const coast = patch.edges(shore, isSea);
    stroke(pen, coast, "#8fd3dc14", unit * 0.4);
    stroke(pen, coast, "#8fd3dc24", unit * 0.18);
  }
  for (const cell of patch.cells) {
    if (!cell.isSea) continue;
    const faded = fading(view, cell.sector?.seen ?? null);
    if (faded > 0) {
      pen.globalAlpha = 0.45 * faded;
      patch.fill(pen, cell, UNEXPLORED);
      pen.globalAlpha = 1;
    }
    if (scale.size < GRIDDED) continue;
    const hasWave = scatter(cell.index, 10) < 0.13 && !patch.touches(cell, (it) => it.isLand);
    stamp(pen, cell, unit, `sea ${hasWave}`, 60, (own) => {
      grid(own, patch, "#9cc8e410");
      if (hasWave) stroke(own, new Path2D("M-20 0q5-7 10 0t10 0m-2 11q5-7 10 0t10 0"), "#9cc8e42c", 2.4);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintLand(pen, patch) {
  const { land, scale, unit } = patch;
  const beach = Math.max(unit * 0.07, 1.5 * scale.pixel);
  if (scale.size >= SHAPED) stroke(pen, patch.edges(land, isSea), `${SAND}b0`, beach);
  // The dark sea shows through the seams between sectors, as a fine grid. Large sectors need a firmer one.
  for (const cell of land) patch.fill(pen, cell, landColour(patch, cell));
  if (scale.size < GRIDDED) return;
  stroke(pen, patch.edges(land, (it, cell) => it.isLand && it.place > cell.place), "#1c1a1426", scale.pixel);
}

/**
 * @param {Patch} patch
 * @param {Cell} cell
 */
function landColour({ view, scale }, { sector, owner, index }) {
  const { terrain = null, letter = null, seen = null, effic = null } = sector ?? {};
  let colour = GROUND[terrain === null || terrain === "sea" ? "unknown" : terrain];
  const built = (letter === HIGHWAY ? 0.44 : 0.7) + 0.003 * (effic ?? 60);
  if (isSettled(letter)) colour = mix(colour, GROUND.settled, built);
  colour = mix(colour, "#3c4630", Math.floor(scatter(index, 11) * 4) * 0.035);
  // From afar it matters whose the land is, and from near what stands on it.
  const tint = Math.min(Math.max(0.52 - scale.size / 100, 0.14), 0.44);
  if (owner) colour = mix(colour, ownerColour(view, owner), tint);
  return mix(colour, HAZE, 0.5 * fading(view, seen));
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintUnexplored(pen, patch) {
  const { unit, scale, view } = patch;
  const dark = patch.cells.filter((cell) => !cell.sector);
  const all = new Path2D();
  if (dark.length === patch.cells.length) all.rect(0, 0, pen.canvas.width, pen.canvas.height);
  else for (const cell of dark) patch.trace(all, cell);
  pen.fillStyle = UNEXPLORED;
  pen.fill(all);
  if (scale.size < SHAPED) return;
  // The fog stays off the country's own land, which in sanctuary is all that there is to see.
  const abroad = new Path2D();
  abroad.rect(0, 0, pen.canvas.width, pen.canvas.height);
  const isExposed = (/** @type {Cell} */ cell) => cell.owner === view.me?.id && patch.touches(cell, (it) => !it.sector);
  const exposed = patch.land.filter(isExposed);
  for (const cell of exposed) patch.trace(abroad, cell);
  pen.save();
  pen.clip(abroad, "evenodd");
  for (const cell of dark) {
    if (!patch.touches(cell, (it) => it.sector !== undefined)) continue;
    stamp(pen, cell, unit, "fog", 125, (own) => glow(own, UNEXPLORED, 48, 125, "ff"));
  }
  for (const cell of exposed) stamp(pen, cell, unit, "lamp", 150, (own) => glow(own, BRASS, 40, 150, "30"));
  pen.restore();
  if (scale.size < GRIDDED) return;
  for (const cell of dark) stamp(pen, cell, unit, "unexplored", 60, (own) => grid(own, patch, "#9cb4cc0b"));
}

/** @param {Cell} cell */
function isSea(cell) {
  return cell.isSea;
}

/**
 * Draws a stamp's hexagon as a hairline.
 * @param {Pen} pen
 * @param {Patch} patch
 * @param {string} colour
 */
function grid(pen, { scale, unit }, colour) {
  const path = new Path2D();
  traceHex(path, { left: 0, top: 0 }, { across: 50, down: (50 * scale.down) / scale.across });
  stroke(pen, path, colour, (100 * scale.pixel) / unit);
}

/**
 * A disc whose colour thins out between two radii.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} inner
 * @param {number} outer
 * @param {string} opacity As two hexadecimal digits.
 */
function glow(pen, colour, inner, outer, opacity) {
  const gradient = pen.createRadialGradient(0, 0, inner, 0, 0, outer);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const left = Math.round(Number.parseInt(opacity, 16) * (1 - share) ** 2);
    gradient.addColorStop(share, colour + left.toString(16).padStart(2, "0"));
  }
  pen.fillStyle = gradient;
  pen.fillRect(-outer, -outer, 2 * outer, 2 * outer);
}
