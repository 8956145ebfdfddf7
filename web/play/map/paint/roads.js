// Highways, drawn as a net of roads. The net is only a picture: goods move between any neighbours.

import { scatter } from "../hexes.js";
import { stroke } from "./patch.js";

/** @import { Cell, Patch, Pen } from "./patch.js" */

export const HIGHWAY = "+";
const LEAST_SIZE = 30;

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintRoads(pen, patch) {
  if (patch.scale.size < LEAST_SIZE) return;
  const roads = new Path2D();
  for (const cell of patch.land.filter(isHighway)) {
    for (const side of [0, 1, 2]) {
      const end = patch.beyond(cell, side);
      if (!isHighway(end)) continue;
      // Each triangle loses one road, or a country of highways would be a lattice.
      const isSpare = [patch.beyond(cell, (side + 5) % 6), patch.beyond(cell, side + 1)].some(
        (third) => isHighway(third) && rank(cell, end) > Math.max(rank(cell, third), rank(end, third)),
      );
      if (isSpare) continue;
      const [right, down] = [end.left - cell.left, end.top - cell.top];
      const [first, second] = [1, 2].map((third) => {
        const aside = 0.5 * (scatter(cell.index, 40 + 3 * third + side) - 0.5);
        return [cell.left + (right * third) / 3 - down * aside, cell.top + (down * third) / 3 + right * aside];
      });
      roads.moveTo(cell.left, cell.top);
      roads.bezierCurveTo(first[0], first[1], second[0], second[1], end.left, end.top);
    }
  }
  stroke(pen, roads, "#4a381c70", patch.unit * 0.06);
  stroke(pen, roads, "#dccfa6", patch.unit * 0.028);
}

/** @param {Cell} cell */
function isHighway({ sector }) {
  return sector?.letter === HIGHWAY;
}

/**
 * It is the same from both ends.
 * @param {Cell} one
 * @param {Cell} other
 */
function rank(one, other) {
  return scatter(Math.min(one.index, other.index), Math.max(one.index, other.index));
}
