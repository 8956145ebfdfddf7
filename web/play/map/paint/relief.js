// The mountains, woods and grass that are drawn on open land.

import { scatter } from "../hexes.js";
import { fading } from "../palette.js";
import { stamp } from "./stamps.js";

/** @import { Patch, Pen } from "./patch.js" */

const VARIANTS = 6;
/** The least size of a sector at which mountains are drawn, and the rest. */
const PEAKED = 8;
const WOODED = 20;
/** Where trees and tufts stand, from north to south. */
const PLOTS = [[2, -30], [-22, -17], [24, -14], [0, -3], [-26, 12], [24, 15], [-3, 28]];

/** @type {Record<string, ((pen: Pen, variant: number) => void) | undefined>} */
export const RELIEF = {
  mountain(pen, variant) {
    const lean = variant % 2 === 0 ? 1 : -1;
    peak(pen, -19 * lean, 10, 24, 34 + 8 * scatter(variant, 1));
    peak(pen, 8 * lean, 20, 33, 54 + 10 * scatter(variant, 2));
    peak(pen, -13 * lean, 32, 20, 24 + 6 * scatter(variant, 3));
  },
  wilderness: (pen, variant) => plant(pen, variant, 0.68, tree),
  plains: (pen, variant) => plant(pen, variant, 0.7, (x, y) => sketch(pen, `M${x} ${y}v-8m-3 8l-3-6m9 6l3-6`)),
  wasteland: (pen, variant) => plant(pen, variant, 0.8, (x, y) => sketch(pen, `M${x - 9} ${y}l6-4 4 5 8-3m-8 3l-1 6`)),
};

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintRelief(pen, { land, scale, unit, view }) {
  if (scale.size < PEAKED) return;
  for (const cell of land) {
    const { terrain = null, letter = null, seen = null } = cell.sector ?? {};
    const draw = RELIEF[terrain ?? ""];
    if (!draw || (terrain !== "mountain" && (scale.size < WOODED || isSettled(letter)))) continue;
    const variant = Math.floor(scatter(cell.index, 20) * VARIANTS);
    pen.globalAlpha = (1 - 0.55 * fading(view, seen)) * (isSettled(letter) ? 0.35 : 1);
    stamp(pen, cell, unit, `${terrain} ${variant}`, 50, (own) => draw(own, variant));
  }
  pen.globalAlpha = 1;
}

/**
 * Whether a sector's letter tells more than its ground does.
 * @param {string | null} letter
 */
export function isSettled(letter) {
  return letter !== null && !".-~^\\? ".includes(letter);
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} foot
 * @param {number} half Of its width.
 * @param {number} height
 */
function peak(pen, x, foot, half, height) {
  const top = foot - height;
  const ridge = [[0.14, 0.35], [-0.1, 0.6], [0.2, 1.06]]
    .map(([right, down]) => `L${x + half * right} ${top + height * down}`)
    .join("");
  fill(pen, `M${x} ${top}${ridge}L${x - half} ${foot}z`, "#bdb5a0");
  fill(pen, `M${x} ${top}${ridge}L${x + half} ${foot}z`, "#4f4b45");
  if (height > 50) fill(pen, `M${x} ${top}l${half * 0.12} ${height * 0.3}l-6 -4l-8 5z`, "#f4f1e8");
  Object.assign(pen, { strokeStyle: "#2a2722", lineWidth: 2 });
  pen.stroke(new Path2D(`M${x - half} ${foot}L${x} ${top}L${x + half} ${foot}`));
}

/**
 * @param {Pen} pen
 * @param {number} variant
 * @param {number} density
 * @param {(x: number, y: number, pen: Pen) => void} grow
 */
function plant(pen, variant, density, grow) {
  for (const [plot, [x, y]] of PLOTS.entries()) {
    const [chance, right, down] = [0, 1, 2].map((purpose) => scatter(variant * PLOTS.length + plot, purpose));
    if (chance < density) grow(x + 12 * (right - 0.5), y + 10 * (down - 0.5), pen);
  }
}

/**
 * @param {number} x
 * @param {number} y
 * @param {Pen} pen
 */
function tree(x, y, pen) {
  fill(pen, `M${x} ${y - 12}l-5 9h2l-5 9h8z`, "#2c452bb0");
  fill(pen, `M${x} ${y - 12}l5 9h-2l5 9h-7v4h-2v-4h1z`, "#1a2c1fb8");
}

/**
 * @param {Pen} pen
 * @param {string} path
 */
function sketch(pen, path) {
  Object.assign(pen, { strokeStyle: "#24200f80", lineWidth: 2 });
  pen.stroke(new Path2D(path));
}

/**
 * @param {Pen} pen
 * @param {string} path
 * @param {string} colour
 */
function fill(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}
