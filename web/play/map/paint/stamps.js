// Small drawings that are made once for each scale, and then copied to wherever they are needed.

/** @import { Pen } from "./patch.js" */

/** A stamp is drawn as if a sector were this wide, around the point 0,0. */
const STAMP_SECTOR = 100;
const MOST_STAMPS = 1500;

/** @type {Map<string, OffscreenCanvas>} */
const stamps = new Map();

/**
 * @param {Pen} pen
 * @param {{left: number, top: number}} centre
 * @param {number} unit A sector's width, in the canvas's pixels.
 * @param {string} name Tells this drawing from every other.
 * @param {number} reach How far it goes from its centre, in the measure of `STAMP_SECTOR`.
 * @param {(pen: Pen) => void} draw
 */
export function stamp(pen, { left, top }, unit, name, reach, draw) {
  const key = `${unit} ${name}`;
  let canvas = stamps.get(key);
  if (!canvas) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    const half = Math.ceil((reach * unit) / STAMP_SECTOR) + 1;
    canvas = new OffscreenCanvas(2 * half, 2 * half);
    const own = canvas.getContext("2d");
    if (!own) return;
    own.setTransform(unit / STAMP_SECTOR, 0, 0, unit / STAMP_SECTOR, half, half);
    Object.assign(own, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
    draw(own);
    stamps.set(key, canvas);
  }
  pen.drawImage(canvas, Math.round(left) - canvas.width / 2, Math.round(top) - canvas.height / 2);
}

/**
 * Draws a line drawing from a box of 24 by 24.
 * @param {Pen} pen
 * @param {string} path
 * @param {{x?: number, y?: number, side: number, colour: string, weight?: number, fill?: string}} look
 */
export function drawIcon(pen, path, { x = 0, y = 0, side, colour, weight = 1.8, fill }) {
  const outline = new Path2D(path);
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / 24, side / 24);
  Object.assign(pen, { strokeStyle: colour, lineWidth: weight, fillStyle: fill ?? "transparent" });
  pen.fill(outline);
  pen.stroke(outline);
  pen.restore();
}

/**
 * Writes text that is centred on a point.
 * @param {Pen} pen
 * @param {string} text
 * @param {{x?: number, y?: number, font: string, colour: string, halo?: string, haloWidth?: number}} look
 */
export function drawText(pen, text, { x = 0, y = 0, font, colour, halo, haloWidth = 3 }) {
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: haloWidth, lineJoin: "round" });
    pen.strokeText(text, x, y);
  }
  pen.fillText(text, x, y);
}
