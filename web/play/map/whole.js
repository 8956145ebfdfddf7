// Where to cut open a world that wraps, so that all of it can be shown with the least land parted.

import { modulo } from "../view.js";

/** @import { View } from "../view.js" */

/**
 * The point opposite the emptiest column and row.
 * @param {View} view
 */
export function middleOfWorld({ sectors, width, height }) {
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (const { x, y, terrain } of sectors.values()) {
    if (terrain === "sea") continue;
    columns[modulo(x, width)]++;
    rows[modulo(y, height)]++;
  }
  return { x: emptiest(columns) + width / 2, y: emptiest(rows) + height / 2 };
}

/** @param {Uint32Array} land How much lies in each line. What lies in the lines nearby counts too. */
function emptiest(land) {
  const weights = Array.from(land, (_, line) =>
    [-3, -2, -1, 0, 1, 2, 3].reduce((sum, off) => sum + land[modulo(line + off, land.length)] / (1 + off ** 2), 0),
  );
  return weights.indexOf(Math.min(...weights));
}
