// Overlays that colour the country's sectors by a selector, or pick out those that meet a condition.

import { element } from "../../dom.js";
import { SHAPED, stroke } from "../paint/patch.js";
import { LETTERED } from "../paint/pieces.js";
import { drawText, stamp } from "../paint/stamps.js";
import { BRASS, INK, MONO, OWNERS, PARCHMENT, UNEXPLORED, along, inkOn, mix } from "../palette.js";
import { counted, ramp, samples, swatch } from "./legend.js";

/** @import { Ask } from "../../app.js" */
/** @import { View } from "../../view.js" */
/** @import { Cell, Patch, Pen } from "../paint/patch.js" */
/** @import { Overlay, Shown } from "./index.js" */

/**
 * @typedef {object} Figures
 * @property {string} title
 * @property {"number" | "name" | "match"} kind
 * @property {number} least
 * @property {number} most
 * @property {[number, number, number | string][]} cells
 */

/** From dark to light, so that it reads the same without colour. */
const HEAT = ["#2b2a5c", "#2f5f8f", "#2b9490", "#7cc36e", "#f6e66a"];
const CLASSES = [...OWNERS, ...OWNERS.map((colour) => mix(colour, INK, 0.5))];
/** The least sizes of a sector at which its value is written on it, and its letter as well. */
const WRITTEN = 24;
const BOTH = 38;
const MOST_CLASSES = 12;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const FULL = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false });

/**
 * @param {View} view
 * @param {Ask} ask
 * @param {string} selector
 * @param {string} name
 * @returns {Overlay}
 */
export function selectorOverlay(view, ask, selector, name) {
  return {
    name,
    commands: [`survey ${selector} *`],
    load: () => ask("overlay", { selector }),
    show: (answer) => showValues(view, answer, name),
  };
}

/**
 * @param {View} view
 * @param {Ask} ask
 * @param {string} typed With or without its question mark.
 * @returns {Overlay}
 */
export function conditionOverlay(view, ask, typed) {
  const condition = typed.replace(/^\?/, "");
  return {
    name: `?${condition}`,
    commands: [`sect * ?${condition}`],
    load: () => ask("overlay", { condition }),
    show: (answer) => showMatches(view, answer),
  };
}

/**
 * @param {View} view
 * @param {Figures} answer
 * @param {string} name
 * @returns {Shown}
 */
function showValues(view, { title, kind, least, most, cells }, name) {
  const values = new Map(cells.map(([x, y, value]) => [view.index(x, y), value]));
  const classes = kind === "name" ? [...Map.groupBy(cells, ([, , value]) => value)] : [];
  classes.sort((one, other) => other[1].length - one[1].length);
  const places = new Map(classes.map(([value], place) => [value, place]));
  const colourOf = (/** @type {number | string} */ value) =>
    kind === "name"
      ? CLASSES[(places.get(value) ?? 0) % CLASSES.length]
      : along(HEAT, most > least ? (Number(value) - least) / (most - least) : Number(most > 0));
  const middle = most - least > 20 ? Math.round((least + most) / 2) : (least + most) / 2;
  const figures = [...new Set([least, middle, most])].map((it) => FULL.format(it));
  const scale = kind === "name"
    ? samples(classes.slice(0, MOST_CLASSES).map(([value, all]) =>
      [`${value} (${all.length})`, (pen) => swatch(pen, colourOf(value))]), 16)
    : ramp(most > least ? HEAT : [colourOf(most), colourOf(most)], figures);
  return {
    legend: [
      title.toLowerCase() !== name.toLowerCase() && element("p", {}, title),
      cells.length > 0 ? scale : element("p", {}, "You have no sectors."),
      classes.length > MOST_CLASSES && element("p", {}, `and ${classes.length - MOST_CLASSES} more`),
    ].flat(),
    note: (index) => (values.has(index) ? `${name}: ${written(values.get(index) ?? "", Infinity)}` : undefined),
    wash: {
      hidesPieces: true,
      paint(pen, patch) {
        dim(pen);
        const shown = patch.cells.filter(({ index }) => values.has(index));
        for (const cell of shown) patch.fill(pen, cell, colourOf(values.get(cell.index) ?? 0));
        if (patch.scale.size < LETTERED) return;
        for (const cell of shown) {
          const value = values.get(cell.index) ?? 0;
          write(pen, patch, cell, written(value, patch.scale.size < BOTH ? 3 : 5), inkOn(colourOf(value)));
        }
      },
    },
  };
}

/**
 * @param {number | string} value
 * @param {number} room In characters.
 */
function written(value, room) {
  if (typeof value === "string") return value.slice(0, room - 1);
  return FULL.format(value).length > room ? SHORT.format(value).toLowerCase() : FULL.format(value);
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 * @param {Cell} cell
 * @param {string} text
 * @param {string} colour
 */
function write(pen, { scale: { size }, unit }, cell, text, colour) {
  const letter = cell.sector?.letter ?? "";
  if (size < WRITTEN || size >= BOTH) {
    const look = size < WRITTEN ? { font: `700 64px ${MONO}`, colour } : { y: -26, font: `24px ${MONO}`, colour };
    stamp(pen, cell, unit, `letter ${letter} ${colour}`, 45, (own) => drawText(own, letter, look));
  }
  if (size < WRITTEN) return;
  // Each character is a stamp of its own, since there are few of them and a great many values.
  const height = Math.min(size < BOTH ? 42 : 30, 140 / text.length);
  for (const [place, character] of [...text].entries()) {
    const left = cell.left + ((place - (text.length - 1) / 2) * height * 0.6 * unit) / 100;
    const top = cell.top + (size < BOTH ? 0 : unit * 0.07);
    const look = { font: `700 ${height}px ${MONO}`, colour };
    const name = `value ${character} ${height} ${colour}`;
    stamp(pen, { left, top }, unit, name, 25, (own) => drawText(own, character, look));
  }
}

/**
 * @param {View} view
 * @param {Figures} answer
 * @returns {Shown}
 */
function showMatches(view, { cells }) {
  const matches = new Set(cells.filter(([, , value]) => value !== 0).map(([x, y]) => view.index(x, y)));
  const lit = mix(BRASS, PARCHMENT, 0.45);
  return {
    legend: [samples([[`${counted(matches.size, "sector")} ${matches.size === 1 ? "meets" : "meet"} it`,
      (pen) => swatch(pen, lit)]])],
    note: (index) => (matches.has(index) ? "Meets the condition" : undefined),
    wash: {
      paint(pen, patch) {
        dim(pen, "70");
        const shown = patch.cells.filter(({ index }) => matches.has(index));
        for (const cell of shown) patch.fill(pen, cell, lit);
        if (patch.scale.size < SHAPED) return;
        stroke(pen, patch.edges(shown, (it) => !matches.has(it.index)), "#ffffff", 1.5 * patch.scale.pixel);
      },
    },
  };
}

/**
 * Darkens a tile, so that what is drawn next stands out.
 * @param {Pen} pen
 */
export function dim(pen, opacity = "90") {
  pen.fillStyle = UNEXPLORED + opacity;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
