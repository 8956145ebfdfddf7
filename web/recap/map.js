// The hex map. A sector's column and row are counted from the corner of the picture.

import { COLOURS, PATTERNS, SEA, story } from "./story.js";

/** @typedef {import("./story.js").World} World */

const ACROSS = story.width / 2;
/** A hexagon's corners, clockwise from the top, for a width of 1. */
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => [Math.sin((n * Math.PI) / 3), -Math.cos((n * Math.PI) / 3)].map((d) => d / Math.sqrt(3)));
/** The neighbour beyond the side that follows each corner, in x units and rows. */
const NEIGHBOURS = [[1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1]];
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** The least widths of a sector, in pixels, at which it gets borders, and a letter. */
const BORDERED = 5;
const LETTERED = 15;

/**
 * The middle of the longest stretch of lines that part the least land. The world wraps, and is best cut open there.
 * @param {number[]} land For each row or column, how many of its sectors touch land in the one before.
 */
function seam(land) {
  const least = Math.min(...land);
  let [best, longest, length] = [0, 0, 0];
  for (let line = 0; line < 2 * land.length; line++) {
    length = land[line % land.length] === least ? length + 1 : 0;
    if (length > longest) [best, longest] = [line + 1 - Math.ceil(length / 2), length];
  }
  return best % land.length;
}

export class HexMap {
  /** A sector's width, in CSS pixels. */
  size = 1;
  /** The coordinates of the picture's corner. */
  west = 0;
  north = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {World} world At its last frame.
   */
  constructor(canvas, world) {
    this.canvas = canvas;
    this.world = world;
    const [columns, rows] = [ACROSS, story.height].map((length) => Array.from({ length }, () => 0));
    const isLand = (/** @type {number} */ x, /** @type {number} */ y) => world.letters[this.index(x, y)] !== SEA;
    for (let y = 0; y < story.height; y++) {
      for (let x = y % 2; x < story.width; x += 2) {
        if (!isLand(x, y)) continue;
        if (isLand(x - 1, y - 1) || isLand(x + 1, y - 1)) rows[y]++;
        if (isLand(x - 2, y) || (y % 2 === 0 && (isLand(x - 1, y - 1) || isLand(x - 1, y + 1)))) columns[x >> 1]++;
      }
    }
    this.west = 2 * seam(columns);
    this.north = seam(rows);
  }

  /**
   * The number of the sector at a position in the picture.
   * @param {number} x
   * @param {number} y
   */
  index(x, y) {
    return ((y + this.north + story.height) % story.height) * ACROSS + (((x + this.west + story.width) % story.width) >> 1);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  centre(x, y) {
    return [(x / 2 + 0.75) * this.size, (y + 1) * ROW_HEIGHT * this.size];
  }

  /**
   * The sector under a point of the canvas, with its absolute coordinates.
   * @param {number} left
   * @param {number} top
   */
  sectorAt(left, top) {
    const y = Math.min(Math.max(Math.round(top / this.size / ROW_HEIGHT - 1), 0), story.height - 1);
    const odd = (y + this.north) % 2;
    const x = 2 * Math.min(Math.max(Math.round(left / this.size - 0.75 - odd / 2), 0), ACROSS - 1) + odd;
    return { index: this.index(x, y), x: (x + this.west) % story.width, y: (y + this.north) % story.height };
  }

  /** The land, by owner's number, as the positions in the picture. */
  land() {
    /** @type {Map<number, number[][]>} */
    const land = new Map([[0, []]]);
    for (let y = 0; y < story.height; y++) {
      for (let x = (y + this.north) % 2; x < story.width; x += 2) {
        const index = this.index(x, y);
        if (this.world.letters[index] === SEA) continue;
        const owner = this.world.owners[index];
        if (!land.has(owner)) land.set(owner, []);
        land.get(owner)?.push([x, y]);
      }
    }
    return land;
  }

  draw() {
    const { canvas } = this;
    const [wide, high] = [ACROSS + 1, (story.height + 1) * ROW_HEIGHT];
    this.size = Math.min((canvas.parentElement?.clientWidth ?? 0) / wide, Math.max(innerHeight * 0.7, 320) / high);
    canvas.style.width = `${wide * this.size}px`;
    canvas.width = wide * this.size * devicePixelRatio;
    canvas.height = high * this.size * devicePixelRatio;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });

    const style = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    const land = [...this.land()].map(([owner, sectors]) => ({ owner, sectors, place: this.world.places.get(owner) }));
    for (const { sectors, place } of land) {
      const name = place === undefined ? "land" : `colour-${place % COLOURS}`;
      this.fill(pen, sectors, colour(name), colour(`on-${name}`), Math.floor((place ?? 0) / COLOURS) % PATTERNS);
    }
    for (const { owner, sectors } of this.size >= BORDERED ? land : []) {
      this.outline(pen, sectors, owner, colour(owner === 0 ? "coast" : "border"));
    }
    /** @type {DOMRect[]} */
    const taken = [];
    for (const { sectors, place } of land.sort((one, other) => other.sectors.length - one.sectors.length)) {
      if (place !== undefined) this.label(pen, sectors, story.countries[place].name, colour, taken);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} sectors
   * @param {string} colour
   * @param {string} ink What shows on that colour.
   * @param {number} pattern 0 for none, 1 for a stripe that rises, 2 for one that falls.
   */
  fill(pen, sectors, colour, ink, pattern) {
    const { size } = this;
    pen.font = `600 ${size * 0.52}px ui-monospace, Menlo, Consolas, monospace`;
    for (const [x, y] of sectors) {
      const [left, top] = this.centre(x, y);
      pen.fillStyle = colour;
      if (size < BORDERED) {
        pen.fillRect(left - size / 2, top - size / 2, size, size);
        continue;
      }
      pen.beginPath();
      for (const [dx, dy] of CORNERS) pen.lineTo(left + dx * size * 0.985, top + dy * size * 0.985);
      pen.fill();
      pen.fillStyle = pen.strokeStyle = ink;
      if (pattern > 0) {
        const [dx, dy] = CORNERS[pattern];
        Object.assign(pen, { globalAlpha: 0.3, lineWidth: size / 5 });
        pen.stroke(new Path2D(`M${left + dx * size * 0.7} ${top + dy * size * 0.7} l${-dx * size * 1.4} ${-dy * size * 1.4}`));
      }
      const letter = String.fromCharCode(this.world.letters[this.index(x, y)]);
      pen.globalAlpha = 0.8;
      if (size >= LETTERED && letter !== "-") pen.fillText(letter === "c" ? "★" : letter, left, top);
      pen.globalAlpha = 1;
    }
  }

  /**
   * Draws the coasts and borders of one owner's land.
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} sectors
   * @param {number} owner
   * @param {string} colour
   */
  outline(pen, sectors, owner, colour) {
    const { size, world } = this;
    pen.beginPath();
    for (const [x, y] of sectors) {
      const [left, top] = this.centre(x, y);
      for (const [side, [dx, dy]] of NEIGHBOURS.entries()) {
        const beyond = this.index(x + dx, y + dy);
        if (world.owners[beyond] === owner && world.letters[beyond] !== SEA) continue;
        const [from, to] = [CORNERS[side], CORNERS[(side + 1) % 6]];
        pen.moveTo(left + from[0] * size, top + from[1] * size);
        pen.lineTo(left + to[0] * size, top + to[1] * size);
      }
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.min(size / 12, 1.5) });
    pen.stroke();
  }

  /**
   * Writes a country's name above its capital, unless that would cover another's.
   * @param {CanvasRenderingContext2D} pen
   * @param {number[][]} sectors
   * @param {string} name
   * @param {(name: string) => string} colour
   * @param {DOMRect[]} taken
   */
  label(pen, sectors, name, colour, taken) {
    const { letters, owners } = this.world;
    const capitals = sectors.filter(([x, y]) => "cs".includes(String.fromCharCode(letters[this.index(x, y)])));
    // A capital that was taken from another country has fewer of its owner's sectors around it.
    const support = (/** @type {number[]} */ [x, y]) =>
      NEIGHBOURS.filter(([dx, dy]) => owners[this.index(x + dx, y + dy)] === owners[this.index(x, y)]).length;
    const [x, y] = capitals.sort((one, other) => support(other) - support(one))[0] ?? sectors[sectors.length >> 1];
    const [middle, top] = this.centre(x, y);
    const height = this.size >= LETTERED ? 18 : 13;
    pen.font = `600 ${height * 0.68}px system-ui, sans-serif`;
    const width = pen.measureText(name).width + height * 0.6;
    const left = Math.min(Math.max(middle - width / 2, 0), this.canvas.width / devicePixelRatio - width);
    const box = new DOMRect(left, Math.max(top - this.size / 2 - height, 0), width, height);
    if (taken.some((it) => it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom)) return;
    taken.push(box);
    Object.assign(pen, { fillStyle: colour("card"), globalAlpha: 0.9 });
    pen.beginPath();
    pen.roundRect(box.x, box.y, width, height, 4);
    pen.fill();
    Object.assign(pen, { fillStyle: colour("ink"), globalAlpha: 1 });
    pen.fillText(name, box.x + width / 2, box.y + height / 2 + 0.5);
  }
}
