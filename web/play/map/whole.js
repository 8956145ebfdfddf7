// Where to cut open a world that wraps, so that all of it can be shown with the least land parted.

import { modulo } from "../view.js";
import { RULERS } from "./rulers.js";

/** @import { View } from "../view.js" */

/**
 * Where the camera goes so that the emptiest column and row lie at the edges.
 * @param {View} view
 * @param {number} size
 */
export function wholeWorld({ sectors, width, height }, size) {
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (const { x, y, terrain } of sectors.values()) {
    if (terrain === "sea") continue;
    columns[modulo(x, width)]++;
    rows[modulo(y, height)]++;
  }
  const x = emptiest(columns) + width / 2 - RULERS.width / size;
  const y = emptiest(rows) + height / 2 - RULERS.height / size / Math.sqrt(3);
  return { at: { x, y }, size };
}

/** @param {Uint32Array} land How much lies in each line. What lies in the lines nearby counts too. */
function emptiest(land) {
  const weights = Array.from(land, (_, line) =>
    [-3, -2, -1, 0, 1, 2, 3].reduce((sum, off) => sum + land[modulo(line + off, land.length)] / (1 + off ** 2), 0),
  );
  return weights.indexOf(Math.min(...weights));
}
