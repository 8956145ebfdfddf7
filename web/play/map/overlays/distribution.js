// The overlay of distribution: each sector points at its centre, and has its centre's colour.

import { coordText, copyNear } from "../hexes.js";
import { stroke } from "../paint/patch.js";
import { LETTERED, drawDesignation } from "../paint/pieces.js";
import { stamp } from "../paint/stamps.js";
import { DANGER, INK, OWNERS, PARCHMENT, mix } from "../palette.js";
import { dim } from "./figures.js";
import { counted, samples, swatch } from "./legend.js";

/** @import { Ask } from "../../app.js" */
/** @import { View } from "../../view.js" */
/** @import { Pen } from "../paint/patch.js" */
/** @import { Overlay, Shown } from "./index.js" */
/** @typedef {{links: [number, number, number, number][], cut_off: [number, number][]}} Distribution */

const HEADINGS = 48;
/** Vermilion is left out, since it would look like a sector that is cut off. */
const COLOURS = [1, 4, 3, 0, 5, 7].map((place) => mix(OWNERS[place], INK, 0.35));
const CUT_OFF = mix(DANGER, INK, 0.6);

/**
 * @param {View} view
 * @param {Ask} ask
 * @returns {Overlay}
 */
export function distributionOverlay(view, ask) {
  return { name: "Distribution", commands: ["level *"], load: () => ask("distribution"), show: (it) => show(view, it) };
}

/**
 * @param {View} view
 * @param {Distribution} answer
 * @returns {Shown}
 */
function show(view, { links, cut_off }) {
  const centreOf = new Map(links.map(([x, y, toX, toY]) => [view.index(x, y), { x: toX, y: toY }]));
  const served = Map.groupBy(links, ([, , x, y]) => view.index(x, y));
  const colours = new Map([...served.keys()].map((index, place) => [index, COLOURS[place % COLOURS.length]]));
  const cut = new Set(cut_off.map(([x, y]) => view.index(x, y)));
  return {
    legend: [samples([
      [counted(served.size, "centre"), (pen) => drawCentre(pen)],
      [`${counted(links.length, "sector")} with a centre`, (pen) => swatch(pen, COLOURS[0]) && drawArrow(pen, 0)],
      [`${cut.size} cut off`, (pen) => swatch(pen, CUT_OFF) && drawCross(pen)],
    ])],
    note(index) {
      const centre = centreOf.get(index);
      const own = cut.has(index) ? "Cut off from its centre" : centre && "Distributes to";
      const parts = [own && `${own} ${centre ? coordText(centre) : ""}`.trim(),
        served.has(index) && `Centre of ${counted(served.get(index)?.length ?? 0, "sector")}`];
      return parts.filter(Boolean).join(". ") || undefined;
    },
    wash: {
      hidesPieces: true,
      paint(pen, patch) {
        const { unit, scale } = patch;
        dim(pen);
        for (const cell of patch.cells) {
          const centre = centreOf.get(cell.index);
          const { x, y } = centre ?? cell;
          const colour = cut.has(cell.index) ? CUT_OFF : colours.get(view.index(x, y));
          if (colour) patch.fill(pen, cell, colour);
          if (scale.size < LETTERED - 4) continue;
          if (cut.has(cell.index)) stamp(pen, cell, unit, "cut off", 40, drawCross);
          else if (centre && !served.has(cell.index)) {
            const to = copyNear(view, centre, cell);
            const turns = Math.atan2((to.y - cell.y) * Math.sqrt(3), to.x - cell.x) / (2 * Math.PI);
            const heading = Math.round(turns * HEADINGS) / HEADINGS;
            stamp(pen, cell, unit, `arrow ${heading}`, 40, (own) => drawArrow(own, heading));
          }
        }
        for (const cell of patch.cells.filter(({ index }) => served.has(index))) {
          const letter = scale.size < LETTERED ? "" : (cell.sector?.letter ?? "");
          stamp(pen, cell, Math.max(unit, 10), `centre ${letter}`, 50, (own) => {
            drawCentre(own);
            drawDesignation(own, letter, INK, 30);
          });
        }
      },
    },
  };
}

/** @param {Pen} pen */
function drawCentre(pen) {
  const disc = new Path2D();
  disc.arc(0, 0, 40, 0, 2 * Math.PI);
  pen.fillStyle = PARCHMENT;
  pen.fill(disc);
  stroke(pen, disc, INK, 6);
}

/**
 * @param {Pen} pen
 * @param {number} heading In turns, clockwise from east.
 */
function drawArrow(pen, heading) {
  pen.rotate(heading * 2 * Math.PI);
  stroke(pen, new Path2D("M-24 0h48M10-13L24 0 10 13"), PARCHMENT, 6);
}

/** @param {Pen} pen */
function drawCross(pen) {
  stroke(pen, new Path2D("M-18-18l36 36M18-18l-36 36"), mix(DANGER, PARCHMENT, 0.3), 9);
}
