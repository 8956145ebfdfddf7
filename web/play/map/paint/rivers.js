// Rivers. The view gives only each sector's flow, so a course is drawn to the sea or to the fullest neighbour.

import { scatter } from "../hexes.js";
import { RIVER, mix, SEA } from "../palette.js";
import { stroke } from "./patch.js";

/** @import { Cell, Patch, Pen } from "./patch.js" */

const LEAST_SIZE = 10;

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintRivers(pen, patch) {
  if (patch.scale.size < LEAST_SIZE) return;
  const reaches = patch.land.filter(flow).map((cell) => ({
    path: course(patch, cell),
    width: Math.max(patch.unit * Math.min(0.008 + Math.sqrt(flow(cell)) / 300, 0.085), patch.scale.pixel),
  }));
  for (const { path, width } of reaches) stroke(pen, path, mix(RIVER, SEA, 0.45), width + patch.unit * 0.018);
  for (const { path, width } of reaches) stroke(pen, path, RIVER, width);
}

/** @param {Cell} cell */
function flow({ sector }) {
  return sector?.river ?? 0;
}

/**
 * The side by which a cell's river leaves it, if that can be told.
 * @param {Patch} patch
 * @param {Cell} cell
 */
function outlet(patch, cell) {
  const shores = patch.sidesTo(cell, (neighbour) => neighbour.isSea);
  if (shores.length > 0) return shores[Math.floor(scatter(cell.index, 30) * shores.length)];
  const fuller = patch.sidesTo(cell, (it) => (flow(it) - flow(cell) || it.index - cell.index) > 0);
  return fuller.sort((one, other) => flow(patch.beyond(cell, other)) - flow(patch.beyond(cell, one))).at(0);
}

/**
 * @param {Patch} patch
 * @param {Cell} cell
 */
function course(patch, cell) {
  const spring = Math.floor(scatter(cell.index, 31) * 6);
  const feeds = (/** @type {number} */ side) => outlet(patch, patch.beyond(cell, side)) === (side + 3) % 6;
  const inlets = patch.sidesTo(cell, (neighbour) => flow(neighbour) > 0).filter(feeds);
  const known = outlet(patch, cell);
  const out = known ?? ((inlets[0] ?? spring) + 3) % 6;
  /** The point at a share of the way to a neighbour's centre, and to one side of that line. */
  const towards = (/** @type {number} */ side, /** @type {number} */ share, aside = 0) => {
    const [right, down] = [patch.beyond(cell, side).left - cell.left, patch.beyond(cell, side).top - cell.top];
    return `${cell.left + right * share - down * aside} ${cell.top + down * share + right * aside}`;
  };
  // Every side is crossed at the same slant, so that the reaches of two sectors join smoothly.
  const mouth = `${towards(out, 0.24, 0.24)} ${towards(out, known === undefined ? 0.36 : 0.5)}`;
  const heads = inlets.map((side) => `M${towards(side, 0.5)}C${towards(side, 0.24, 0.24)} ${mouth}`);
  const source = (out + 2 + (spring % 3)) % 6;
  if (heads.length === 0) heads.push(`M${towards(source, 0.36)}C${towards(source, 0.1, 0.3)} ${mouth}`);
  const estuary = patch.beyond(cell, out).isSea ? `L${towards(out, 0.58, -0.04)}` : "";
  return new Path2D(heads.join("") + estuary);
}
