// The names of countries, written over their lands.

import { NEIGHBOURS, copyNear } from "./hexes.js";
import { LETTERED } from "./paint/pieces.js";
import { drawText } from "./paint/stamps.js";
import { PARCHMENT, SERIF, UNEXPLORED, mix, ownerColour, standingOf } from "./palette.js";

/** @import { Coord } from "../app.js" */
/** @import { View } from "../view.js" */
/** @import { Camera } from "./camera.js" */

/**
 * Sectors of one owner that touch each other.
 * @typedef {object} Region
 * @property {number} owner
 * @property {number} count
 * @property {Coord} middle
 * @property {Coord} seat Its sector that is nearest to the middle.
 * @property {Coord} shore Where its name can stand beside it, and hide the least land.
 * @property {number} width In steps of x.
 * @property {number} height
 */

const MOST_NAMES = 60;
/** A country's other regions are named too, if they have this many sectors. */
const LEAST_COLONY = 8;
const NOTES = { own: "", other: "", allied: " · ally", enemy: " · at war" };

export class Names {
  /** @type {Region[] | null} */
  #regions = null;
  /** @type {Map<string, OffscreenCanvas>} */
  #labels = new Map();

  /**
   * @param {View} view
   * @param {Camera} camera
   */
  constructor(view, camera) {
    this.view = view;
    this.camera = camera;
    view.onChange(({ full, countries, sectors }) => {
      if (full || sectors.some(({ before, after }) => before?.owner !== after?.owner)) this.#regions = null;
      if (full || countries) this.#labels.clear();
    });
  }

  /** The largest first. */
  get regions() {
    this.#regions ??= findRegions(this.view);
    return this.#regions;
  }

  /** @param {CanvasRenderingContext2D} pen */
  draw(pen) {
    const { view, camera } = this;
    const isNear = camera.size >= LETTERED;
    const named = new Set();
    /** @type {DOMRect[]} */
    const taken = [];
    for (const { owner, count, middle, shore } of this.regions) {
      if (taken.length >= MOST_NAMES) break;
      if (named.has(owner) && (count < LEAST_COLONY || count * camera.size ** 2 < 4000)) continue;
      const spot = camera.spotOf(copyNear(view, isNear ? shore : middle, camera));
      if (Math.abs(spot.left / camera.width - 0.5) > 0.6 || Math.abs(spot.top / camera.height - 0.5) > 0.6) continue;
      const label = this.#label(owner, Math.round(Math.min(10 + (Math.sqrt(count) * camera.size) / 50, 17)));
      const [width, height] = [label.width / camera.pixel, label.height / camera.pixel];
      const box = new DOMRect(Math.round(spot.left - width / 2), Math.round(spot.top - height / 2), width, height);
      if (taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      named.add(owner);
      pen.drawImage(label, box.x, box.y, width, height);
    }
  }

  /**
   * @param {number} owner
   * @param {number} height Of its letters.
   */
  #label(owner, height) {
    const { view, camera: { pixel } } = this;
    const key = `${owner} ${height} ${pixel}`;
    const known = this.#labels.get(key);
    if (known) return known;
    const text = view.countryName(owner).toUpperCase() + NOTES[standingOf(view, owner)];
    const type = { font: `700 ${height * pixel}px ${SERIF}`, letterSpacing: `${height * pixel * 0.14}px` };
    const label = new OffscreenCanvas(1, Math.ceil((height + 8) * pixel));
    const pen = label.getContext("2d");
    if (!pen) return label;
    label.width = Math.ceil(Object.assign(pen, type).measureText(text).width + 8 * pixel);
    drawText(Object.assign(pen, type), text, {
      x: label.width / 2,
      y: label.height / 2,
      font: type.font,
      colour: mix(ownerColour(view, owner), PARCHMENT, 0.7),
      halo: `${UNEXPLORED}d0`,
      haloWidth: 4 * pixel,
    });
    this.#labels.set(key, label);
    return label;
  }
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** @param {View} view */
function findRegions(view) {
  const found = new Set();
  /** @type {Region[]} */
  const regions = [];
  for (const [index, { x, y, owner }] of view.sectors) {
    if (!owner || found.has(index)) continue;
    found.add(index);
    // These coordinates do not wrap, so a region that lies across the world's edge stays in one piece.
    const members = [{ x, y }];
    for (const member of members) {
      for (const [dx, dy] of NEIGHBOURS) {
        const next = view.index(member.x + dx, member.y + dy);
        if (found.has(next) || view.sectors.get(next)?.owner !== owner) continue;
        found.add(next);
        members.push({ x: member.x + dx, y: member.y + dy });
      }
    }
    regions.push(describeRegion(view, owner, members));
  }
  return regions.sort((one, other) => other.count - one.count);
}

/**
 * @param {View} view
 * @param {number} owner
 * @param {Coord[]} members
 * @returns {Region}
 */
function describeRegion(view, owner, members) {
  const count = members.length;
  const [[west, east], [north, south]] = /** @type {const} */ (["x", "y"]).map((axis) =>
    [Math.min, Math.max].map((pick) => members.reduce((best, it) => pick(best, it[axis]), members[0][axis])),
  );
  const middle = { x: (west + east) / 2, y: (north + south) / 2 };
  const distance = (/** @type {Coord} */ { x, y }) => Math.hypot(x - middle.x, Math.sqrt(3) * (y - middle.y));
  const beside = members.flatMap(({ x, y }) => [{ x, y: y - 1 }, { x, y: y + 1 }])
    .filter(({ x, y }) => view.sectors.get(view.index(x - 1, y))?.owner !== owner);
  const hidden = (/** @type {Coord} */ { x, y }) => [-5, -3, -1, 1, 3, 5].reduce((sum, dx) => {
    const sector = view.sectors.get(view.index(x + dx, y));
    return sector && sector.terrain !== "sea" ? sum + 12 / Math.abs(dx) : sum;
  }, 0);
  const cost = (/** @type {Coord} */ at) =>
    hidden(at) + distance(at) + Math.abs(at.x - middle.x) + Number(at.y > middle.y);
  const [seat, shore] = [cheapest(members, distance) ?? middle, cheapest(beside, cost) ?? middle];
  return { owner, count, middle, seat, shore, width: east - west + 2, height: south - north + 1 };
}

/**
 * @param {Coord[]} places
 * @param {(at: Coord) => number} cost
 * @returns {Coord | undefined}
 */
function cheapest(places, cost) {
  const costs = places.map(cost);
  return places[costs.indexOf(costs.reduce((least, it) => Math.min(least, it), Infinity))];
}
