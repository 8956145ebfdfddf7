// The painted world at one scale, kept in square tiles so that panning only copies pixels.

import { modulo } from "../view.js";

/** @import { Coord } from "../app.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Scale } from "./hexes.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Box In pixels from the sector 0,0. */
/** @typedef {(pen: OffscreenCanvasRenderingContext2D, box: Box, scale: Scale) => void} Painter */
/** @typedef {{canvas: OffscreenCanvas, isStale: boolean}} Tile */
/** @typedef {{key: number, box: Box, left: number, top: number}} Slot A tile, and its place on the endless plane. */

const SIDE = 256;
/** How many sectors away a change can show: it may turn a neighbour's river, or its coast. */
const REACH = 2.2;
/** How many times as many tiles are kept as are in view. */
const SPARE = 2.5;

export class Tiles {
  /** @type {Map<number, Tile>} The least recently shown come first. */
  #tiles = new Map();

  /**
   * @param {{width: number, height: number}} world
   * @param {Scale} scale
   * @param {Painter} painter
   */
  constructor(world, scale, painter) {
    this.scale = scale;
    this.painter = painter;
    this.width = world.width * scale.across;
    this.height = world.height * scale.down;
  }

  /** @param {Coord} at */
  touch({ x, y }) {
    const { across, down } = this.scale;
    const box = { left: (x - 2 * REACH) * across, top: (y - REACH) * down };
    for (const { key } of this.#slots({ ...box, width: 4 * REACH * across, height: 2 * REACH * down })) {
      const tile = this.#tiles.get(key);
      if (tile) tile.isStale = true;
    }
  }

  touchAll() {
    for (const tile of this.#tiles.values()) tile.isStale = true;
  }

  /**
   * Whether every tile in view has been painted.
   * @param {Camera} camera
   */
  covers(camera) {
    return this.#slots(this.#inView(camera)).every(({ key }) => this.#tiles.has(key));
  }

  /**
   * Paints what is missing or stale, from the middle outwards, and then what a pan would need next.
   * Returns whether all of that was done by the deadline.
   * @param {Camera} camera
   * @param {number} deadline
   * @param {boolean} mustCover Whether tiles that are missing from view are painted however long that takes.
   */
  paint(camera, deadline, mustCover) {
    const box = this.#inView(camera);
    const [left, top] = [box.left + (box.width - SIDE) / 2, box.top + (box.height - SIDE) / 2];
    const distance = (/** @type {Slot} */ slot) => Math.hypot(slot.left - left, slot.top - top);
    const shown = this.#slots(box).sort((one, other) => distance(one) - distance(other));
    const near = this.#slots({
      left: box.left - SIDE / 2, top: box.top - SIDE / 2, width: box.width + SIDE, height: box.height + SIDE,
    });
    if (mustCover) for (const slot of shown) if (!this.#tiles.has(slot.key)) this.#paint(slot);
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= near.length * SPARE) break;
      this.#tiles.delete(key);
    }
    for (const slot of [...shown, ...near]) {
      if (this.#tiles.get(slot.key)?.isStale === false) continue;
      this.#paint(slot);
      if (performance.now() > deadline) return false;
    }
    return true;
  }

  /**
   * Copies the tiles that there are to the screen, stretched if the camera has another scale.
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  show(pen, camera) {
    const box = this.#inView(camera);
    const [wider, higher] = [pen.canvas.width / box.width, pen.canvas.height / box.height];
    for (const slot of this.#slots(box)) {
      const tile = this.#tiles.get(slot.key);
      if (!tile) continue;
      this.#tiles.delete(slot.key);
      this.#tiles.set(slot.key, tile);
      const [left, right] = [0, slot.box.width].map((it) => Math.round((slot.left + it - box.left) * wider));
      const [top, bottom] = [0, slot.box.height].map((it) => Math.round((slot.top + it - box.top) * higher));
      pen.drawImage(tile.canvas, left, top, right - left, bottom - top);
    }
  }

  /** @param {Slot} slot */
  #paint({ key, box }) {
    const canvas = this.#tiles.get(key)?.canvas ?? new OffscreenCanvas(box.width, box.height);
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen) return;
    pen.reset();
    this.painter(pen, box, this.scale);
    // A canvas puts off its work until it is read. Reading it here lets the deadline count that work.
    new OffscreenCanvas(1, 1).getContext("2d")?.drawImage(canvas, 0, 0);
    this.#tiles.set(key, { canvas, isStale: false });
  }

  /**
   * @param {Camera} camera
   * @returns {Box}
   */
  #inView(camera) {
    const { across, down } = this.scale;
    const width = Math.round((camera.width / camera.steps.across) * across);
    const height = Math.round((camera.height / camera.steps.down) * down);
    const [left, top] = [camera.x * across - width / 2, camera.y * down - height / 2].map(Math.round);
    return { left, top, width, height };
  }

  /**
   * @param {Box} box
   * @returns {Slot[]}
   */
  #slots(box) {
    const columns = cuts(box.left, box.width, this.width);
    return cuts(box.top, box.height, this.height).flatMap((row) =>
      columns.map((column) => ({
        key: row.within * this.width + column.within,
        box: { left: column.within, top: row.within, width: column.length, height: row.length },
        left: column.start,
        top: row.start,
      })),
    );
  }
}

/**
 * The tiles along a stretch of one axis. The last in each turn round the world is cut short.
 * @param {number} from
 * @param {number} span
 * @param {number} period
 */
function cuts(from, span, period) {
  const found = [];
  let start = Math.floor(from) - (modulo(Math.floor(from), period) % SIDE);
  while (start < from + span) {
    const within = modulo(start, period);
    const length = Math.min(SIDE, period - within);
    found.push({ start, within, length });
    start += length;
  }
  return found;
}
