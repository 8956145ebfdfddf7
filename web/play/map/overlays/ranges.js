// The overlay of ranges: the sectors that guns, radar, planes and missions reach, with an outline for each kind.

import { element } from "../../dom.js";
import { modulo } from "../../view.js";
import { SHAPED, stroke } from "../paint/patch.js";
import { UNEXPLORED } from "../palette.js";
import { samples, swatch } from "./legend.js";

/** @import { Ask } from "../../app.js" */
/** @import { View } from "../../view.js" */
/** @import { Overlay, Shown } from "./index.js" */
/** @typedef {{x: number, y: number, radius: number, kind: string, label: string}} Circle */

/** @type {Record<string, {colour: string, dashes: number[]} | undefined>} Dashes are in sixths of a hexagon's side. */
const LOOKS = {
  guns: { colour: "#ff8a5c", dashes: [] },
  radar: { colour: "#6fd8ee", dashes: [0, 2] },
  planes: { colour: "#f0e442", dashes: [1.5, 3, 1.5, 0] },
  missiles: { colour: "#ece6d6", dashes: [0.5, 2, 1, 2, 0.5, 0] },
};
const OTHER = { colour: "#e59bc8", dashes: [1, 2, 0, 2, 1, 0] };

/**
 * @param {View} view
 * @param {Ask} ask
 * @returns {Overlay}
 */
export function rangesOverlay(view, ask) {
  const commands = ["sstat *", "lstat *", "pstat *"];
  return { name: "Ranges", commands, load: () => ask("ranges"), show: ({ circles }) => show(view, circles) };
}

/**
 * @param {View} view
 * @param {Circle[]} circles
 * @returns {Shown}
 */
function show(view, circles) {
  const kinds = [...Map.groupBy(circles, ({ kind }) => kind)].map(([kind, all]) => (
    { kind, count: all.length, reached: cover(view, all), ...(LOOKS[kind] ?? OTHER) }
  ));
  const sources = Map.groupBy(circles, ({ x, y }) => view.index(x, y));
  const key = samples(kinds.map(({ kind, count, colour, dashes }) => [`${kind} (${count})`, (pen) => {
    pen.scale(0.9, 0.9);
    stroke(pen, swatch(pen, `${colour}30`), colour, 9, dashes.map((it) => (it * 50) / 6));
  }]));
  return {
    legend: [kinds.length > 0 ? key : element("p", {}, "You have no guns, radar or planes that reach anywhere yet.")],
    note(index) {
      const here = sources.get(index)?.slice(0, 3).map(({ label }) => label).join(", ");
      const within = kinds.filter(({ reached }) => reached[index]).map(({ kind }) => kind).join(", ");
      return here ?? (within ? `In range of ${within}` : undefined);
    },
    wash: {
      paint(pen, patch) {
        const { pixel, size } = patch.scale;
        for (const { reached, colour, dashes } of kinds) {
          const cells = patch.cells.filter(({ index }) => reached[index]);
          const inside = new Path2D();
          for (const cell of cells) patch.trace(inside, cell);
          pen.fillStyle = colour + (size < SHAPED ? "48" : "22");
          pen.fill(inside);
          if (size < SHAPED) continue;
          const edge = patch.edges(cells, ({ index }) => !reached[index]);
          const width = Math.min(1 + size / 30, 3) * pixel;
          stroke(pen, edge, `${UNEXPLORED}80`, width + 2 * pixel);
          stroke(pen, edge, colour, width, dashes.map((it) => (it * patch.unit) / Math.sqrt(3) / 6));
        }
      },
    },
  };
}

/**
 * For each sector's index, whether it is within so many steps of any circle's centre.
 * @param {View} view
 * @param {Circle[]} circles
 */
function cover({ width, height }, circles) {
  const across = width / 2;
  // Each row of a circle adds 1 where it starts and takes it off where it ends, so its size costs only its height.
  const starts = new Int32Array((across + 1) * height);
  for (const { x, y, radius } of circles) {
    const steps = Math.floor(radius);
    for (let dy = -Math.min(steps, height / 2); dy <= Math.min(steps, height / 2); dy++) {
      const row = modulo(y + dy, height) * (across + 1);
      const first = modulo(x - 2 * steps + Math.abs(dy), width) >> 1;
      const end = first + Math.min(2 * steps - Math.abs(dy) + 1, across);
      starts[row + first]++;
      starts[row + Math.min(end, across)]--;
      if (end <= across) continue;
      starts[row]++;
      starts[row + end - across]--;
    }
  }
  const reached = new Uint8Array(across * height);
  for (let row = 0; row < height; row++) {
    let depth = 0;
    for (let column = 0; column < across; column++) {
      depth += starts[row * (across + 1) + column];
      reached[row * across + column] = Number(depth > 0);
    }
  }
  return reached;
}
