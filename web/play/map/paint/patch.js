// The sectors that show in one tile, with their neighbours and their outlines.

import { CORNERS, NEIGHBOURS, scatter } from "../hexes.js";

/** @import { Sector, View } from "../../view.js" */
/** @import { Scale } from "../hexes.js" */
/** @import { Box } from "../tiles.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

/**
 * @typedef {object} Cell
 * @property {number} x
 * @property {number} y
 * @property {number} left Of its centre, in the tile.
 * @property {number} top
 * @property {number} index The sector's number in the view.
 * @property {number} place Its number in the patch.
 * @property {Sector | undefined} sector
 * @property {boolean} isLand
 * @property {boolean} isSea
 * @property {number} owner 0 for none.
 * @property {number[][]} [sides] Kept by `Patch.sides`.
 */

/** The least size of a sector at which it is a hexagon, and at which its coast winds. */
export const SHAPED = 8;
const WINDING = 20;
/** Where along a side a coast bends. */
const BENDS = [0.15, 0.32, 0.5, 0.68, 0.85];
/** The rings of sectors around the tile that are drawn, since they reach into it, and those that are only looked at. */
const DRAWN_RINGS = 1;
const RINGS = DRAWN_RINGS + 2;

export class Patch {
  /** @type {Cell[]} */
  #all = [];
  #columns;
  /** @type {Cell[]} Those to draw, from north to south. */
  cells = [];

  /**
   * @param {View} view
   * @param {Box} box
   * @param {Scale} scale
   */
  constructor(view, box, scale) {
    this.view = view;
    this.scale = scale;
    /** A sector's width, in the tile's pixels. */
    this.unit = 2 * scale.across;
    const west = Math.floor(box.left / this.unit) - RINGS;
    const north = Math.floor(box.top / scale.down) - RINGS;
    this.#columns = Math.ceil((box.left + box.width) / this.unit) + RINGS - west + 1;
    const rows = Math.ceil((box.top + box.height) / scale.down) + RINGS - north + 1;
    const isDrawn = (/** @type {number} */ at, /** @type {number} */ count) =>
      Math.min(at, count - 1 - at) >= RINGS - DRAWN_RINGS;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < this.#columns; column++) {
        const y = north + row;
        const x = 2 * (west + column) + (y & 1);
        const index = view.index(x, y);
        const sector = view.sectors.get(index);
        const isSea = sector?.terrain === "sea";
        const cell = {
          x, y, index, sector, isSea,
          left: x * scale.across - box.left,
          top: y * scale.down - box.top,
          place: this.#all.length,
          isLand: sector !== undefined && !isSea,
          owner: sector?.owner ?? 0,
        };
        this.#all.push(cell);
        if (isDrawn(row, rows) && isDrawn(column, this.#columns)) this.cells.push(cell);
      }
    }
    this.land = this.cells.filter((cell) => cell.isLand);
  }

  /**
   * @param {Cell} cell
   * @param {number} side
   */
  beyond({ x, place }, side) {
    const [dx, dy] = NEIGHBOURS[side];
    return this.#all[place + dy * this.#columns + ((x + dx) >> 1) - (x >> 1)];
  }

  /**
   * The sides of a cell whose neighbours pass a test.
   * @param {Cell} cell
   * @param {(neighbour: Cell) => boolean} passes
   */
  sidesTo(cell, passes) {
    const sides = [];
    for (let side = 0; side < 6; side++) if (passes(this.beyond(cell, side))) sides.push(side);
    return sides;
  }

  /**
   * @param {Cell} cell
   * @param {(neighbour: Cell) => boolean} passes
   */
  touches(cell, passes) {
    return NEIGHBOURS.some((_, side) => passes(this.beyond(cell, side)));
  }

  /**
   * Each side of a cell as left, top, left, top... A coast has its corners worn off, and winds between them.
   * @param {Cell} cell
   */
  sides(cell) {
    if (cell.sides) return cell.sides;
    const corners = CORNERS.map((_, corner) => this.#corner(cell, corner));
    cell.sides = corners.map((from, side) => {
      const to = corners[(side + 1) % 6];
      if (this.scale.size < WINDING || !cell.isLand || !this.beyond(cell, side).isSea) return [...from, ...to];
      const [right, down] = [to[0] - from[0], to[1] - from[1]];
      const [bulge, twist] = [scatter(cell.index, side) - 0.3, scatter(cell.index, side + 50) - 0.5];
      const bends = BENDS.flatMap((share) => {
        const out = 0.2 * bulge * Math.sin(share * Math.PI) + 0.13 * twist * Math.sin(2 * share * Math.PI);
        return [from[0] + right * share + down * out, from[1] + down * share - right * out];
      });
      return [...from, ...bends, ...to];
    });
    return cell.sides;
  }

  /**
   * @param {Cell} cell
   * @param {number} corner
   */
  #corner(cell, corner) {
    const [dx, dy] = CORNERS[corner];
    const [left, top] = [cell.left + dx * this.scale.across, cell.top + dy * this.scale.down];
    if (!cell.isLand) return [left, top];
    const [one, other] = [this.beyond(cell, (corner + 5) % 6), this.beyond(cell, corner)];
    if (!one.isSea && !other.isSea) return [left, top];
    // A cape draws back towards its land, and a cove fills towards its sea.
    const [towards, share] = one.isSea && other.isSea ? [cell, 0.07] : [one.isSea ? one : other, 0.2];
    return [left + (towards.left - left) * share, top + (towards.top - top) * share];
  }

  /**
   * Adds a cell's outline to a path.
   * @param {CanvasPath} path
   * @param {Cell} cell
   */
  trace(path, cell) {
    const { across, down, size } = this.scale;
    if (size < SHAPED) return path.rect(cell.left - across, cell.top - (down >> 1), 2 * across, down);
    const sides = this.sides(cell);
    path.moveTo(sides[0][0], sides[0][1]);
    for (const points of sides) for (let at = 2; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
  }

  /**
   * The sides of some cells that face neighbours which pass a test, or null if there are none.
   * @param {Cell[]} cells
   * @param {(neighbour: Cell, cell: Cell) => boolean} passes
   */
  edges(cells, passes) {
    /** @type {Path2D | null} */
    let path = null;
    for (const cell of cells) {
      for (let side = 0; side < 6; side++) {
        if (!passes(this.beyond(cell, side), cell)) continue;
        const points = this.sides(cell)[side];
        path ??= new Path2D();
        path.moveTo(points[0], points[1]);
        for (let at = 2; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
      }
    }
    return path;
  }

  /**
   * Fills a cell. Seams are left between cells only where they are large enough to show as a grid.
   * @param {Pen} pen
   * @param {Cell} cell
   * @param {string} colour
   */
  fill(pen, cell, colour) {
    const { across, down, size } = this.scale;
    pen.fillStyle = colour;
    if (size < SHAPED) return pen.fillRect(cell.left - across, cell.top - (down >> 1), 2 * across, down);
    pen.beginPath();
    this.trace(pen, cell);
    pen.fill();
  }
}

/**
 * @param {Pen} pen
 * @param {Path2D | null} path
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dashes]
 */
export function stroke(pen, path, colour, width, dashes = []) {
  if (!path) return;
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}
