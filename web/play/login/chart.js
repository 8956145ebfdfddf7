// The picture behind the login: a chart of an imaginary coast, with a compass rose. It shows nothing of the game.

import { shape } from "../dom.js";

const [WIDTH, HEIGHT] = [1440, 900];
/** From a hexagon's middle to a corner. */
const RADIUS = 24;
const STEP = RADIUS * Math.sqrt(3);
/** The middle and the reach of each rise in the land. */
const HILLS = [[170, 250, 190], [360, 130, 130], [90, 520, 110], [1230, 640, 190], [1060, 790, 130], [1400, 420, 100],
  [430, 770, 62], [960, 110, 58], [720, 20, 70], [700, 900, 80]];
/** Each kind of ground, and the height at which it begins. */
const GROUNDS = /** @type {const} */ ([["peak", 1.08], ["upland", 0.74], ["land", 0.42], ["shoal", 0.2], ["sea", -1]]);
const TOWNS = /** @type {const} */ ([[10, 7, "c"], [12, 7, "m"], [9, 8, "a"], [13, 8, "k"], [14, 9, "h"], [8, 5, "g"],
  [11, 6, "j"], [57, 18, "c"], [55, 18, "b"], [56, 17, "f"], [54, 15, "h"], [58, 19, "a"], [59, 16, "o"]]);

export function drawChart() {
  /** @type {Record<string, string>} */
  const outlines = {};
  for (let row = 0; row * RADIUS * 1.5 < HEIGHT + RADIUS; row++) {
    for (let column = row % 2; (column * STEP) / 2 < WIDTH + STEP; column += 2) {
      const [x, y] = middle(column, row);
      const height = heightAt(x, y);
      const [ground] = GROUNDS.find(([, least]) => height >= least) ?? ["sea"];
      outlines[ground] = (outlines[ground] ?? "") + hexagon(x, y);
    }
  }
  return shape(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    Object.entries(outlines).map(([ground, d]) => shape("path", { class: `chart-${ground}`, d })),
    TOWNS.flatMap(([column, row, letter]) => {
      const [x, y] = middle(column, row);
      const side = x < WIDTH / 2 ? "chart-ours" : "chart-theirs";
      return [shape("path", { class: side, d: hexagon(x, y) }), shape("text", { x, y: y + 5 }, letter)];
    }),
    shape("path", { class: "chart-course", d: "M312 336C470 470 560 520 720 500S980 450 1098 526" }),
    compassRose(1230, 190),
  );
}

/**
 * @param {number} column
 * @param {number} row
 */
function middle(column, row) {
  return [(column * STEP) / 2, row * RADIUS * 1.5];
}

/**
 * @param {number} x
 * @param {number} y
 */
function heightAt(x, y) {
  const ripple = 0.09 * Math.sin(x / 31 + y / 53) * Math.cos(y / 27 - x / 71);
  return HILLS.reduce((sum, [hx, hy, reach]) => sum + Math.exp(-((Math.hypot(x - hx, y - hy) / reach) ** 2)), ripple);
}

/**
 * @param {number} x
 * @param {number} y
 */
function hexagon(x, y) {
  const [across, down] = [(STEP / 2).toFixed(1), RADIUS / 2];
  const sides = `l${across} ${down}v${RADIUS}l-${across} ${down}l-${across} -${down}v-${RADIUS}z`;
  return `M${x.toFixed(1)} ${y - RADIUS}${sides}`;
}

/**
 * @param {number} x
 * @param {number} y
 */
function compassRose(x, y) {
  const points = [1, 3, 5, 7, 0, 2, 4, 6].map((eighth) => {
    const length = eighth % 2 === 0 ? 92 : 54;
    return shape(
      "g",
      { transform: `rotate(${eighth * 45})` },
      shape("path", { d: `M0 0V-${length}L11-11z`, class: "chart-lit" }),
      shape("path", { d: `M0 0V-${length}L-11-11z` }),
    );
  });
  const rings = [shape("circle", { r: 66 }), shape("circle", { r: 72, class: "chart-degrees", pathLength: 360 })];
  return shape("g", { class: "chart-rose", transform: `translate(${x} ${y})` }, rings, points);
}
