// What stands on the ground: designations, the capital, facilities and units.

import { UNIT_KINDS } from "../../app.js";
import { BRASS, DANGER, GROUND, INK, MONO, PARCHMENT, SANS, fading, mix, ownerColour, standingOf } from "../palette.js";
import { stroke } from "./patch.js";
import { isSettled } from "./relief.js";
import { HIGHWAY } from "./roads.js";
import { drawIcon, drawText, stamp } from "./stamps.js";
import { DESIGNATIONS, STAR, UNITS, facilitySymbol } from "./symbols.js";

/** @import { UnitKind } from "../../app.js" */
/** @import { Sector, Unit } from "../../view.js" */
/** @import { Standing } from "../palette.js" */
/** @import { Cell, Patch, Pen } from "./patch.js" */

/** The least sizes of a sector at which it shows its letter, its symbol, its owner's number, and figures. */
export const LETTERED = 16;
const PICTURED = 38;
const DETAILED = 60;
const NUMBERED = 76;
/** Keeps a letter readable where a river runs under it. */
const CLEARING = { halo: `${mix(GROUND.settled, PARCHMENT, 0.2)}d8`, haloWidth: 8 };

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintDesignations(pen, patch) {
  const { view, scale, unit } = patch;
  const capital = view.me?.capital ? view.index(...view.me.capital) : -1;
  for (const cell of patch.cells) {
    const { sector } = cell;
    if (!sector) continue;
    if (cell.index === capital) paintCapital(pen, patch, cell);
    if (scale.size < LETTERED) continue;
    pen.globalAlpha = 1 - 0.35 * fading(view, sector.seen);
    const ink = cell.isSea ? PARCHMENT : INK;
    const letter = sector.letter ?? "";
    if (isSettled(letter) && cell.index !== capital) {
      const name = `${letter} ${ink} ${scale.size}`;
      stamp(pen, cell, unit, name, 50, (own) => drawDesignation(own, letter, ink, scale.size));
    } else if (sector.terrain === null) {
      const look = { font: `600 ${scale.size < PICTURED ? 56 : 34}px ${MONO}`, colour: `${INK}90` };
      stamp(pen, cell, unit, "unknown", 40, (own) => drawText(own, "?", look));
    }
    if (scale.size >= PICTURED) paintFigures(pen, patch, cell, sector);
    pen.globalAlpha = 1;
  }
}

/**
 * @param {Pen} pen
 * @param {string} letter
 * @param {string} colour
 * @param {number} size
 */
export function drawDesignation(pen, letter, colour, size) {
  if (letter === HIGHWAY) return drawHighway(pen, size);
  const symbol = size >= PICTURED && DESIGNATIONS[letter];
  const look = colour === INK ? { colour, ...CLEARING } : { colour };
  if (!symbol) return drawText(pen, letter, { font: `700 ${size < 24 ? 68 : 56}px ${MONO}`, ...look });
  const fill = colour === INK ? `${PARCHMENT}a8` : `${INK}a8`;
  drawIcon(pen, symbol, { x: -13, y: -4, side: 42, colour, fill, weight: size < DETAILED ? 1.9 : 1.5 });
  drawText(pen, letter, { x: 23, y: -2, font: `700 ${size < DETAILED ? 34 : 30}px ${MONO}`, ...look });
}

/**
 * Highways are many, so their sign is a quiet one: a junction of the roads.
 * @param {Pen} pen
 * @param {number} size
 */
function drawHighway(pen, size) {
  if (size < PICTURED) return stroke(pen, new Path2D("M-12 0h24M0-12v24"), `${INK}a0`, 110 / size);
  const junction = new Path2D();
  const radius = size < DETAILED ? 15 : 11;
  junction.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = mix(PARCHMENT, GROUND.settled, 0.4);
  pen.fill(junction);
  stroke(pen, junction, `${INK}60`, 2);
  stroke(pen, new Path2D(`M${-radius / 2} 0h${radius}M0 ${-radius / 2}v${radius}`), INK, radius / 4);
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 * @param {Cell} cell
 */
function paintCapital(pen, { scale, unit }, cell) {
  const letter = scale.size >= PICTURED ? (cell.sector?.letter ?? "") : "";
  stamp(pen, cell, Math.max(unit, 14 * scale.pixel), `capital ${letter}`, 50, (own) => drawCapital(own, letter));
}

/**
 * @param {Pen} pen
 * @param {string} letter Empty for the star alone.
 */
export function drawCapital(pen, letter) {
  const look = letter ? { x: -13, y: -4, side: 50 } : { side: 88 };
  drawIcon(pen, STAR, { ...look, colour: INK, fill: "#fff3c4", weight: 1.6 });
  drawText(pen, letter, { x: 25, y: -2, font: `700 32px ${MONO}`, colour: INK, ...CLEARING });
}

/**
 * Efficiency as a bar, the designation to come, and a foreign owner's number.
 * @param {Pen} pen
 * @param {Patch} patch
 * @param {Cell} cell
 * @param {Sector} sector
 */
function paintFigures(pen, { view, scale, unit }, cell, { effic, letter, new_letter: next }) {
  const below = { left: cell.left, top: cell.top + unit * 0.25 };
  if (effic !== null && effic < 100 && isSettled(letter) && scale.size >= NUMBERED) {
    const look = { y: 3, font: `600 14px ${SANS}`, colour: INK };
    stamp(pen, below, unit, `efficiency ${effic}`, 25, (own) => drawText(own, `${effic}%`, look));
  } else if (effic !== null && effic < 100 && isSettled(letter) && (letter !== HIGHWAY || scale.size >= DETAILED)) {
    const tenths = Math.floor(effic / 10);
    stamp(pen, below, unit, `bar ${tenths}`, 25, (own) => drawEfficiency(own, tenths));
  }
  const above = { left: cell.left, top: cell.top - unit * 0.37 };
  if (next && next !== letter) {
    stamp(pen, above, unit, `next ${next}`, 25, (own) => drawPending(own, next));
  } else if (scale.size >= DETAILED && cell.owner && cell.owner !== view.me?.id) {
    const look = { font: `600 15px ${SANS}`, colour: `${INK}c0` };
    stamp(pen, above, unit, `owner ${cell.owner}`, 25, (own) => drawText(own, `#${cell.owner}`, look));
  }
}

/**
 * @param {Pen} pen
 * @param {number} tenths
 */
export function drawEfficiency(pen, tenths) {
  stroke(pen, new Path2D("M-17 0h34"), `${INK}30`, 5);
  stroke(pen, new Path2D(`M-17 0h${3.4 * tenths + 0.1}`), `${INK}d0`, 5);
}

/**
 * @param {Pen} pen
 * @param {string} letter
 */
export function drawPending(pen, letter) {
  pen.fillStyle = INK;
  pen.beginPath();
  pen.roundRect(-20, -12, 40, 24, 8);
  pen.fill();
  drawIcon(pen, "M3 12h17M13 5l7 7-7 7", { x: -9, side: 15, colour: BRASS, weight: 3.4 });
  drawText(pen, letter, { x: 9, font: `700 22px ${MONO}`, colour: BRASS });
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintFacilities(pen, { view, scale, unit, cells }) {
  if (scale.size < PICTURED || view.facilities.size === 0) return;
  for (const cell of cells) {
    const types = [...new Set(view.facilitiesAt(cell).map(({ type }) => type))].sort();
    for (const [place, type] of types.entries()) {
      const centre = {
        left: cell.left + unit * (0.22 - 0.22 * place),
        top: cell.top - unit * (place === 1 ? 0.42 : 0.35),
      };
      stamp(pen, centre, unit, `facility ${type}`, 15, (own) => drawFacility(own, type));
    }
  }
}

/**
 * @param {Pen} pen
 * @param {string} type
 */
export function drawFacility(pen, type) {
  pen.fillStyle = "#14303f";
  pen.beginPath();
  pen.arc(0, 0, 12.5, 0, 2 * Math.PI);
  pen.fill();
  drawIcon(pen, facilitySymbol(type), { side: 19, colour: "#bfe9ff", weight: 2.4 });
}

/**
 * @param {Pen} pen
 * @param {Patch} patch
 */
export function paintUnits(pen, { view, scale, unit, cells }) {
  if (view.units.size === 0) return;
  const isNear = scale.size >= PICTURED;
  const least = Math.min(scale.size * 1.7, 38) * scale.pixel;
  for (const cell of cells) {
    const units = view.unitsAt(cell);
    if (units.length === 0) continue;
    const stacks = stacksOf(units).slice(0, isNear ? 4 : 1);
    // Counters keep a size that can be read, and make way for a sector's letter.
    const width = Math.round(Math.max(unit * (cell.isSea ? 1.15 : 0.85), least));
    const gap = Math.min(width * 0.5, (unit * 0.62) / Math.max(stacks.length - 1, 1));
    const aside = cell.isSea || scale.size < LETTERED ? 0 : unit;
    const top = cell.top + aside * (isNear ? 0.4 : 0.36);
    for (const [place, stack] of stacks.entries()) {
      const { kind, owner } = stack[0];
      const [colour, standing] = [ownerColour(view, owner), standingOf(view, owner)];
      const count = scale.size < 24 ? 1 : isNear ? stack.length : units.length;
      const left = cell.left + (isNear ? -0.08 : 0.26) * aside + gap * (place - (stacks.length - 1) / 2);
      pen.globalAlpha = 1 - 0.65 * Math.min(...stack.map(({ seen }) => fading(view, seen)));
      const name = `${kind} ${colour} ${standing} ${Math.min(count, 100)}`;
      stamp(pen, { left, top }, width, name, 42, (own) => drawCounter(own, kind, colour, standing, count));
    }
    pen.globalAlpha = 1;
  }
}

/**
 * The units of a sector, by owner and kind. What is carried lies under its carrier, and has no counter.
 * @param {readonly Unit[]} units
 */
function stacksOf(units) {
  const loose = units.filter(({ aboard }) => !aboard);
  const order = (/** @type {Unit[]} */ [{ kind, seen }]) => UNIT_KINDS.indexOf(kind) - (seen === null ? 0 : 10);
  const stacks = Map.groupBy(loose.length > 0 ? loose : units, ({ kind, owner }) => `${kind} ${owner}`);
  return [...stacks.values()].sort((one, other) => order(one) - order(other));
}

/**
 * A counter is square for the player's own, round for other countries', and a diamond for an enemy's.
 * @param {Pen} pen
 * @param {UnitKind} kind
 * @param {string} colour
 * @param {Standing} standing
 * @param {number} count
 */
export function drawCounter(pen, kind, colour, standing, count) {
  const face = new Path2D(standing === "enemy" ? "M0-27L27 0 0 27-27 0z" : "");
  if (standing === "own") face.roundRect(-21, -18, 42, 36, 6);
  else if (standing !== "enemy") face.arc(0, 0, 21, 0, 2 * Math.PI);
  pen.save();
  pen.translate(1.5, 3);
  Object.assign(pen, { strokeStyle: "#0007", lineWidth: 6 });
  pen.stroke(face);
  pen.restore();
  Object.assign(pen, { fillStyle: mix(colour, INK, 0.72), lineWidth: 3.5 });
  pen.strokeStyle = standing === "enemy" ? DANGER : mix(colour, PARCHMENT, 0.2);
  pen.fill(face);
  pen.stroke(face);
  drawIcon(pen, UNITS[kind], { side: 27, colour: "transparent", fill: mix(colour, PARCHMENT, 0.7) });
  if (count < 2) return;
  const text = count > 99 ? "99+" : String(count);
  const half = 5 + 6.5 * text.length;
  Object.assign(pen, { fillStyle: PARCHMENT, strokeStyle: INK, lineWidth: 2 });
  pen.beginPath();
  pen.roundRect(34 - 2 * half, -29, 2 * half, 23, 11);
  pen.fill();
  pen.stroke();
  drawText(pen, text, { x: 34 - half, y: -16.5, font: `700 20px ${SANS}`, colour: INK });
}
