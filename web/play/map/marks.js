// What is drawn over the map for the moment: the selection, the cursor, an area, routes, and changes of owner.

import { STILLNESS } from "./camera.js";
import { areaText, copyNear, traceHex } from "./hexes.js";
import { stroke } from "./paint/patch.js";
import { drawText } from "./paint/stamps.js";
import { BRASS, DANGER, MONO, PARCHMENT, UNEXPLORED, ownerColour } from "./palette.js";

/** @import { Coord, Marks } from "../app.js" */
/** @import { Change, View } from "../view.js" */
/** @import { Camera, Spot } from "./camera.js" */

const SHADOW = `${UNEXPLORED}b0`;
const FLASH_MILLISECONDS = 1600;
const MOST_FLASHES = 150;

export class Markings {
  /** @type {Map<string, Marks>} */
  named = new Map();
  /** @type {Coord | null} */
  selected = null;
  /** @type {Coord | null} The sector under the pointer or the keyboard's cursor, on the endless plane. */
  cursor = null;
  /** @type {{from: Coord, to: Coord} | null} On the endless plane. */
  area = null;
  /** @type {{at: Coord, colour: string, since: number}[]} */
  #flashes = [];

  /**
   * @param {View} view
   * @param {Camera} camera
   */
  constructor(view, camera) {
    this.view = view;
    this.camera = camera;
    view.onChange((change) => this.#noteOwners(change));
  }

  /** @param {Change} change */
  #noteOwners({ sectors }) {
    const since = performance.now();
    for (const { before, after } of sectors) {
      if (!before || !after || (before.owner ?? 0) === (after.owner ?? 0)) continue;
      const isLost = before.owner === this.view.me?.id && !this.view.isWhole;
      this.#flashes.push({ at: after, colour: isLost ? DANGER : ownerColour(this.view, after.owner), since });
    }
    this.#flashes = this.#flashes.slice(-MOST_FLASHES);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} now
   */
  draw(pen, now) {
    for (const { sectors = [], soft } of this.named.values()) {
      if (soft) stroke(pen, this.#outline(sectors, 0.86), `${PARCHMENT}c0`, 1.5, [4, 4]);
      else this.#ring(pen, sectors, BRASS, 2.5);
    }
    if (this.area) this.#drawArea(pen, this.area);
    if (this.cursor) {
      const path = new Path2D();
      traceHex(path, this.camera.spotOf(this.cursor), this.#steps);
      pen.fillStyle = "#ffffff1c";
      pen.fill(path);
      stroke(pen, path, `${PARCHMENT}d0`, 1.5);
    }
    if (this.selected) this.#ring(pen, [this.selected], "#ffffff", 2.5);
    for (const marks of this.named.values()) this.#drawRoute(pen, marks);
    return this.#drawFlashes(pen, now);
  }

  /** Those of the camera, but never so small that a mark is lost. */
  get #steps() {
    const { across, down } = this.camera.steps;
    return { across: Math.max(across, 5), down: Math.max(down, 8.66) };
  }

  /**
   * @param {Coord[]} sectors
   * @param {number} share
   */
  #outline(sectors, share) {
    const path = new Path2D();
    const { view, camera } = this;
    for (const at of sectors) traceHex(path, camera.spotOf(copyNear(view, at, camera)), this.#steps, share);
    return path;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Coord[]} sectors
   * @param {string} colour
   * @param {number} width
   */
  #ring(pen, sectors, colour, width) {
    const path = this.#outline(sectors, 1);
    stroke(pen, path, SHADOW, width + 3);
    stroke(pen, path, colour, width);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {{from: Coord, to: Coord}} area
   */
  #drawArea(pen, { from, to }) {
    const start = this.camera.spotOf({ x: Math.min(from.x, to.x) - 0.5, y: Math.min(from.y, to.y) - 0.5 });
    const end = this.camera.spotOf({ x: Math.max(from.x, to.x) + 0.5, y: Math.max(from.y, to.y) + 0.5 });
    const path = new Path2D();
    path.roundRect(start.left, start.top, end.left - start.left, end.top - start.top, 3);
    pen.fillStyle = `${BRASS}30`;
    pen.fill(path);
    stroke(pen, path, SHADOW, 4);
    stroke(pen, path, BRASS, 2, [7, 5]);
    this.#plaque(pen, areaText(this.view, from, to), { left: (start.left + end.left) / 2, top: start.top - 15 }, BRASS);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Marks} marks
   */
  #drawRoute(pen, { route = [], refused, label }) {
    if (route.length < 2) return;
    // It is laid out from its end, which is where the player is looking.
    /** @type {Coord} */
    let last = this.camera;
    const spots = route.toReversed().map((at) => this.camera.spotOf((last = copyNear(this.view, at, last))));
    const [end, before] = spots;
    const width = Math.min(Math.max(this.camera.size / 13, 2), 4.5);
    const line = new Path2D();
    for (const { left, top } of spots.toReversed()) line.lineTo(left, top);
    const heading = Math.atan2(end.top - before.top, end.left - before.left);
    const head = new Path2D();
    for (const [turn, length] of refused ? CROSS : ARROW) {
      head.moveTo(end.left, end.top);
      const reach = width * length;
      head.lineTo(end.left + Math.cos(heading + turn) * reach, end.top + Math.sin(heading + turn) * reach);
    }
    const start = spots[spots.length - 1];
    head.moveTo(start.left, start.top);
    head.arc(start.left, start.top, width / 2, 0, 2 * Math.PI);
    const colour = refused ? DANGER : PARCHMENT;
    for (const path of [line, head]) stroke(pen, path, SHADOW, width + 3.5);
    stroke(pen, line, colour, width, refused ? [width, width * 2] : []);
    stroke(pen, head, colour, width);
    const beyond = (end.top > before.top ? 1 : -1) * (this.#steps.down * 0.67 + 13);
    if (label) this.#plaque(pen, label, { left: end.left, top: end.top + beyond }, colour);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} text
   * @param {Spot} centre
   * @param {string} colour
   */
  #plaque(pen, text, { left, top }, colour) {
    const font = `600 12px ${MONO}`;
    pen.font = font;
    const half = pen.measureText(text).width / 2 + 7;
    const x = Math.min(Math.max(left, half), this.camera.width - half);
    const y = Math.max(top, 32);
    const box = new Path2D();
    box.roundRect(x - half, y - 10, 2 * half, 20, 5);
    pen.fillStyle = `${UNEXPLORED}f0`;
    pen.fill(box);
    stroke(pen, box, `${colour}90`, 1);
    drawText(pen, text, { x, y: y + 0.5, font, colour });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} now
   */
  #drawFlashes(pen, now) {
    this.#flashes = this.#flashes.filter(({ since }) => now - since < FLASH_MILLISECONDS);
    for (const { at, colour, since } of this.#flashes) {
      const age = Math.max(now - since, 0) / FLASH_MILLISECONDS;
      pen.globalAlpha = (1 - age) ** 2;
      pen.fillStyle = `${PARCHMENT}b0`;
      pen.fill(this.#outline([at], 1));
      stroke(pen, this.#outline([at], STILLNESS.matches ? 1 : 1 + Math.sqrt(age)), colour, 3);
    }
    return this.#flashes.length > 0;
  }
}

/** The strokes of a route's end, as a turn from its heading and a length in widths of its line. */
const ARROW = [[2.55, 3.4], [-2.55, 3.4]];
const CROSS = [1, 3, 5, 7].map((eighths) => [(eighths * Math.PI) / 4, 2.4]);
