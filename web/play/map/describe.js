// A sector in words, for the tip and for screen readers.

import { coordText } from "./hexes.js";
import { standingOf } from "./palette.js";

/** @import { Coord } from "../app.js" */
/** @import { Unit, View } from "../view.js" */

export const UNIT_NAMES = { land: "land unit", ship: "ship", plane: "plane", nuke: "nuke" };
const NOTES = { own: "", other: "", allied: ", an ally", enemy: ", at war" };
const MOST_STACKS = 4;

/**
 * @param {View} view
 * @param {Coord} at
 * @returns {{place: string, name: string, facts: string[]}}
 */
export function describe(view, at) {
  const place = coordText(view.wrap(at));
  const sector = view.sectorAt(at);
  const units = unitLines(view, view.unitsAt(at));
  if (!sector) return { place, name: "unexplored", facts: units };
  const { letter, new_letter: next, owner, effic, river, seen } = sector;
  const isCapital = view.me?.capital && view.sectorAt({ x: view.me.capital[0], y: view.me.capital[1] }) === sector;
  const facilities = Map.groupBy(view.facilitiesAt(at), ({ type }) => type);
  const facts = [
    owner && [ownerText(view, owner, Boolean(isCapital)), effic === null ? [] : `${effic}%`].flat().join(", "),
    next && next !== letter && `Becoming ${view.designationName(next) ?? next}`,
    river && "River",
    facilities.size > 0 && `Facilities: ${[...facilities].map(([type, all]) => `${all.length} ${type}`).join(", ")}`,
    seen !== null && (seen === 0 ? "On your bmap" : `Seen ${ago(view, seen)}`),
    ...units,
  ];
  const name = view.designationName(letter) ?? sector.terrain ?? "unknown land";
  return { place, name, facts: facts.filter((fact) => typeof fact === "string") };
}

/**
 * @param {View} view
 * @param {number} owner
 * @param {boolean} isCapital
 */
function ownerText(view, owner, isCapital) {
  if (owner === view.me?.id) return isCapital ? "Your capital" : "Yours";
  return `${view.countryName(owner)} (#${owner})${NOTES[standingOf(view, owner)]}`;
}

/**
 * @param {View} view
 * @param {readonly Unit[]} units
 */
function unitLines(view, units) {
  const stacks = [...Map.groupBy(units, ({ kind, type, owner, seen }) => `${kind} ${type} ${owner} ${seen}`).values()];
  const lines = stacks.slice(0, MOST_STACKS).map((stack) => {
    const { kind, type, number, owner, seen } = stack[0];
    const name = view.legend?.unit_types[kind].find((it) => it.abbreviation === type)?.name ?? UNIT_NAMES[kind];
    const what = stack.length > 1 ? `${stack.length} × ${name}` : `${name}${number === null ? "" : ` #${number}`}`;
    const whose = owner && owner !== view.me?.id ? ` of ${view.countryName(owner)}` : "";
    return `${what}${whose}${seen === null ? "" : `, seen ${ago(view, seen)}`}`;
  });
  const rest = stacks.slice(MOST_STACKS).flat().length;
  return rest > 0 ? [...lines, `and ${rest} more`] : lines;
}

/**
 * @param {View} view
 * @param {number} turn
 */
function ago({ me }, turn) {
  const turns = (me?.turn ?? turn) - turn;
  return turns <= 0 ? "this turn" : turns === 1 ? "last turn" : `${turns} turns ago`;
}
