// The key to the map's symbols, drawn by the same hands as the map.

import { UNIT_KINDS } from "../app.js";
import { element } from "../dom.js";
import { menu } from "./controls.js";
import { UNIT_NAMES } from "./describe.js";
import { KEYS_HELP } from "./keys.js";
import { samples, swatch } from "./overlays/legend.js";
import { drawBorder, drawHatching } from "./paint/borders.js";
import { stroke } from "./paint/patch.js";
import {
  drawCapital, drawCounter, drawDesignation, drawEfficiency, drawFacility, drawPending,
} from "./paint/pieces.js";
import { RELIEF, isSettled } from "./paint/relief.js";
import { GROUND, HAZE, INK, OWNERS, RIVER, SEA, SHALLOWS, UNEXPLORED, mix } from "./palette.js";

/** @import { View } from "../view.js" */
/** @import { Standing } from "./palette.js" */
/** @typedef {Parameters<typeof samples>[0]} Entries */

const ICON = "M4 6h3M11 6h9M4 12h3M11 12h9M4 18h3M11 18h9";
const SIDE = 38;
/** @type {[Standing, string, string][]} */
const STANDINGS = [["own", "yours", OWNERS[0]], ["allied", "an ally's", OWNERS[4]], ["other", "another's", OWNERS[1]],
  ["enemy", "an enemy's", OWNERS[3]]];

/** @param {View} view */
export function keyMenu(view) {
  const body = element("div", { class: "map-key", tabindex: 0, role: "group", "aria-label": "Key to the map" });
  const fill = () => {
    const parts = {
      Ground: ground(), Countries: countries(view), Units: units(view), Designations: designations(view),
    };
    body.replaceChildren(
      ...Object.entries(parts).filter(([, entries]) => entries.length > 0)
        .flatMap(([title, entries]) => [element("h2", { class: "label" }, title), samples(entries, SIDE)]),
      element("h2", { class: "label" }, "Keyboard"),
      element("p", { class: "faint" }, KEYS_HELP),
    );
  };
  return menu("Key", ICON, fill, [body]).node;
}

/** @returns {Entries} */
function ground() {
  /** @type {Entries} */
  const open = /** @type {const} */ ([["wilderness", "-"], ["plains", "~"], ["mountain", "^"], ["wasteland", "\\"]])
    .map(([name, letter]) => [`${name} ${letter}`, (pen) => swatch(pen, GROUND[name]) && RELIEF[name]?.(pen, 1)]);
  return [
    ...open,
    ["sea .", (pen) => swatch(pen, mix(SEA, SHALLOWS, 0.4))],
    ["river", (pen) => swatch(pen, GROUND.wilderness) && stroke(pen, new Path2D("M-40 0q20-24 40 0t40 0"), RIVER, 7)],
    ["unknown land ?", (pen) => swatch(pen, GROUND.unknown) && drawDesignation(pen, "?", `${INK}90`, SIDE)],
    ["remembered", (pen) => swatch(pen, mix(GROUND.wilderness, HAZE, 0.5))],
    ["unexplored", (pen) => stroke(pen, swatch(pen, UNEXPLORED), "#283747", 2)],
  ];
}

/**
 * @param {View} view
 * @returns {Entries}
 */
function countries({ isWhole }) {
  if (isWhole) return [];
  return STANDINGS.map(([standing, name, colour]) => [name, (pen) => {
    const outline = swatch(pen, mix(GROUND.wilderness, colour, 0.3));
    pen.clip(outline);
    pen.save();
    if (standing === "enemy") drawHatching(pen);
    pen.restore();
    drawBorder(pen, outline, colour, standing, 86.6, 2);
    drawCounter(pen, "land", colour, standing, 1);
  }]);
}

/**
 * @param {View} view
 * @returns {Entries}
 */
function designations({ legend }) {
  /** @type {(draw: Entries[0][1]) => Entries[0][1]} */
  const onLand = (draw) => (pen) => swatch(pen, GROUND.settled) && draw(pen);
  /** @type {Entries} */
  const types = (legend?.designations ?? []).filter(({ letter }) => isSettled(letter))
    .map(({ letter, name }) => [name, onLand((pen) => drawDesignation(pen, letter, INK, SIDE))]);
  return [
    ["your capital", onLand((pen) => drawCapital(pen, "c"))],
    ...types,
    ["efficiency, if under 100%", onLand((pen) => drawEfficiency(pen, 6))],
    ["designation to come", onLand((pen) => drawPending(pen, "m"))],
  ];
}

/**
 * @param {View} view
 * @returns {Entries}
 */
function units({ legend }) {
  /** @type {(name: string, scale: number, draw: Entries[0][1]) => Entries[0]} */
  const enlarged = (name, scale, draw) => [name, (pen) => {
    pen.scale(scale, scale);
    draw(pen);
  }];
  return [
    ...UNIT_KINDS.map((kind) => enlarged(UNIT_NAMES[kind], 1.4, (pen) => drawCounter(pen, kind, OWNERS[0], "own", 1))),
    enlarged("a stack", 1.4, (pen) => drawCounter(pen, "land", OWNERS[0], "own", 3)),
    enlarged("an old sighting", 1.4, (pen) =>
      drawCounter(Object.assign(pen, { globalAlpha: 0.45 }), "ship", OWNERS[1], "other", 1)),
    ...(legend?.facility_types ?? []).map(({ name }) =>
      enlarged(`${name} facility`, 2.4, (pen) => drawFacility(pen, name))),
  ];
}
