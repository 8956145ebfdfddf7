// The map's colours, and how each country is told from the others.

/** @import { View } from "../view.js" */
/** @typedef {"own" | "allied" | "enemy" | "other"} Standing */

export const UNEXPLORED = "#090e14";
export const SEA = "#10283a";
export const SHALLOWS = "#2f7187";
export const RIVER = "#5aa3c4";
export const SAND = "#d9cda4";
/** For what is drawn on land. */
export const INK = "#1c1a14";
export const PARCHMENT = "#f6f0de";
export const BRASS = "#f2c75f";
export const DANGER = "#ff7a63";
/** What remembered things fade into. */
export const HAZE = "#1b242e";

export const GROUND = {
  wilderness: "#6a7f57",
  plains: "#9a9862",
  mountain: "#7d7768",
  wasteland: "#574a43",
  settled: "#c2bc9c",
  unknown: "#6b7060",
};

export const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif';
export const SANS = 'system-ui, "Segoe UI", "Liberation Sans", sans-serif';
export const MONO = 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Okabe and Ito's, as in the recap, which the colour-blind can tell apart. The first is the player's. */
export const OWNERS = ["#e69f00", "#1482c6", "#d55e00", "#cc79a7", "#009e73", "#56b4e9", "#dcdfe3", "#f0e442"];

/**
 * @param {View} view
 * @param {number | null} owner
 */
export function ownerColour({ me, isWhole }, owner) {
  if (!owner) return "#9fadba";
  if (!me || isWhole) return OWNERS[(owner - 1) % OWNERS.length];
  return owner === me.id ? OWNERS[0] : OWNERS[1 + ((owner - (owner > me.id ? 2 : 1)) % (OWNERS.length - 1))];
}

/**
 * To a deity or a watcher, who has no relations, every country looks as a player's own does.
 * @param {View} view
 * @param {number | null} owner
 * @returns {Standing}
 */
export function standingOf({ me, isWhole, countries }, owner) {
  if (!me || isWhole || owner === me.id) return "own";
  const { ours, theirs } = countries.get(owner ?? -1) ?? {};
  if ([ours, theirs].some((relation) => /war/i.test(relation ?? ""))) return "enemy";
  return /allied/i.test(ours ?? "") ? "allied" : "other";
}

/**
 * How far a memory has faded, from 0 for what is in sight to 1.
 * @param {View} view
 * @param {number | null} seen
 */
export function fading({ me }, seen) {
  // The bmap keeps no dates.
  if (seen === 0) return 0.5;
  return seen === null ? 0 : Math.min(0.4 + 0.1 * Math.max((me?.turn ?? seen) - seen, 0), 1);
}

/** @type {Map<string, string>} */
const mixtures = new Map();

/**
 * @param {string} colour As #rrggbb.
 * @param {string} other
 * @param {number} share Of the other, which is rounded to a fiftieth.
 */
export function mix(colour, other, share) {
  const parts = Math.round(share * 50);
  if (parts === 0) return colour;
  const key = colour + other + parts;
  let mixture = mixtures.get(key);
  if (!mixture) {
    const to = channels(other);
    const mixed = channels(colour).map((from, index) => Math.round(from + ((to[index] - from) * parts) / 50));
    mixture = `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    mixtures.set(key, mixture);
  }
  return mixture;
}

/** @param {string} colour As #rrggbb. */
export function channels(colour) {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/**
 * The colour at a share of the way along evenly spaced colours.
 * @param {string[]} colours
 * @param {number} share
 */
export function along(colours, share) {
  const place = Math.min(Math.max(share, 0), 1) * (colours.length - 1);
  const before = Math.min(Math.floor(place), colours.length - 2);
  return mix(colours[before], colours[before + 1], place - before);
}

/**
 * Dark or light, whichever can be read on a colour.
 * @param {string} colour
 */
export function inkOn(colour) {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 122 ? INK : PARCHMENT;
}
