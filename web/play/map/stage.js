// The canvas. It draws a frame only when something has changed or is moving.

import { element } from "../dom.js";
import { Camera, SIZES } from "./camera.js";
import { paintTile } from "./paint/index.js";
import { UNEXPLORED } from "./palette.js";
import { RULERS } from "./rulers.js";
import { Tiles } from "./tiles.js";

/** @import { Coord } from "../app.js" */
/** @import { Change, View } from "../view.js" */
/** @import { Wash } from "./paint/index.js" */

/**
 * Draws over the tiles at each frame, in CSS pixels. It returns true if it is moving, and needs another frame.
 * @typedef {(pen: CanvasRenderingContext2D, now: number) => boolean | void} Layer
 */

/** How long a frame may spend on tiles that can wait, while the camera moves and while it stands. */
const PAINT_MILLISECONDS = { moving: 7, standing: 40 };
/** How many scales keep their tiles. The earlier ones stand in while the newest is painted. */
const SCALES_KEPT = 3;
/** Past so many changed sectors, finding their tiles costs more than painting all. */
const MOST_TOUCHES = 2000;
/** Finer screens than this cost memory, and show no more. */
const MOST_DENSITY = 3;

export class Stage {
  canvas = element("canvas", { class: "map-canvas" });
  camera = new Camera();
  /** @type {Layer[]} */
  layers = [];
  #view;
  /** @type {Wash | null} */
  #wash = null;
  /** @type {Tiles[]} The one for the camera's scale is last. */
  #tiles = [];
  #isDue = false;
  /** @type {number | null} When the last frame was drawn, if the camera was moving then. */
  #movedAt = null;
  #look = "";
  /** Where the camera was at the last frame. */
  #place = "";

  /**
   * @param {View} view
   * @param {() => void} onResize
   */
  constructor(view, onResize) {
    this.#view = view;
    view.onChange((change) => this.#follow(change));
    new ResizeObserver(() => {
      this.measure();
      onResize();
      // A canvas is blank after a change of size, so this cannot wait for the next frame.
      this.#draw(performance.now());
    }).observe(this.canvas);
    this.#watchDensity();
  }

  #watchDensity() {
    const changed = () => {
      this.measure();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  /** Fits the canvas and the camera to the box and the world. */
  measure() {
    const { canvas, camera } = this;
    if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    const pixel = Math.min(devicePixelRatio, MOST_DENSITY);
    // The browser rounds each edge of a box to the screen's pixels. Any other size would be stretched, and blur.
    const { left, right, top, bottom } = canvas.getBoundingClientRect();
    canvas.width = Math.round(right * pixel) - Math.round(left * pixel);
    canvas.height = Math.round(bottom * pixel) - Math.round(top * pixel);
    if (pixel !== camera.pixel) this.#tiles = [];
    Object.assign(camera, { pixel, width: canvas.width / pixel, height: canvas.height / pixel });
    camera.smallest = Math.min(this.sizeToFit(this.#view.width, this.#view.height), 38);
    this.redraw();
  }

  /**
   * The largest size of a sector at which so much of the world is in view.
   * @param {number} width
   * @param {number} height
   */
  sizeToFit(width, height) {
    const [across, down] = [(this.camera.width - RULERS.width) / width, (this.camera.height - RULERS.height) / height];
    const most = 2 * Math.min(across, down / Math.sqrt(3));
    return SIZES.findLast((size) => size <= most) ?? SIZES[0];
  }

  /** @param {Wash | null} wash */
  setWash(wash) {
    this.#wash = wash;
    this.#touch();
  }

  /** @param {Change} change */
  #follow({ full, countries, sectors, units, facilities }) {
    const turn = this.#view.me?.turn ?? 0;
    if (full) {
      this.#tiles = [];
      this.measure();
    }
    const rows = [...sectors, ...units, ...facilities].flatMap((edit) => Object.values(edit).filter(Boolean));
    // Relations change the look of borders, and each turn fades what is remembered.
    const look = `${turn} ${this.#view.me?.capital}`;
    if (countries || look !== this.#look) this.#touch();
    else if (rows.length > 0) this.#touch(rows);
    this.#look = look;
  }

  /** @param {Coord[]} [sectors] All of them, if none are given. */
  #touch(sectors) {
    for (const tiles of this.#tiles) {
      if (!sectors || sectors.length > MOST_TOUCHES) tiles.touchAll();
      else for (const at of sectors) tiles.touch(at);
    }
    this.redraw();
  }

  redraw() {
    delete this.canvas.dataset.camera;
    this.animate();
  }

  /** Asks for a frame for the weather's sake, which leaves the map at rest. */
  animate() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame((now) => {
      this.#isDue = false;
      this.#draw(now);
    });
  }

  /** @param {number} now */
  #draw(now) {
    const { camera, canvas } = this;
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen || canvas.clientWidth === 0 || camera.width === 0) return;
    const isMoving = camera.advance(Math.max(now - (this.#movedAt ?? now - 16), 0));
    this.#movedAt = isMoving ? now : null;
    pen.reset();
    pen.fillStyle = UNEXPLORED;
    if (!this.#view.legend) return pen.fillRect(0, 0, canvas.width, canvas.height);
    const isPainted = this.#drawTiles(pen);
    pen.scale(camera.pixel, camera.pixel);
    Object.assign(pen, { lineJoin: "round", lineCap: "round" });
    const wanted = this.layers.map((layer) => {
      pen.save();
      const wantsFrame = layer(pen, now);
      pen.restore();
      return wantsFrame;
    });
    if (isMoving || !isPainted || wanted.includes(true)) this.redraw();
    if (!this.#isDue) this.#describeCamera();
  }

  /** Tells programs that drive the page where sectors are. It is there only while the map is at rest. */
  #describeCamera() {
    const { x, y, size, steps } = this.camera;
    const { width, height } = this.#view;
    this.canvas.dataset.camera = JSON.stringify({ x, y, size, ...steps, width, height });
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawTiles(pen) {
    const { camera } = this;
    const others = this.#tiles.filter(({ scale }) => scale.size !== camera.size).slice(1 - SCALES_KEPT);
    const tiles = this.#tiles.find(({ scale }) => scale.size === camera.size) ?? this.#newTiles();
    const place = `${camera.x} ${camera.y} ${camera.stretch}`;
    const allowed = place === this.#place ? PAINT_MILLISECONDS.standing : PAINT_MILLISECONDS.moving;
    this.#place = place;
    const isPainted = tiles.paint(camera, performance.now() + allowed, others.length === 0);
    const isCovered = tiles.covers(camera);
    this.#tiles = isCovered && camera.stretch === 1 ? [tiles] : [...others, tiles];
    if (!isCovered) pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const shown of isCovered ? [tiles] : this.#tiles) shown.show(pen, camera);
    return isPainted;
  }

  #newTiles() {
    const view = this.#view;
    return new Tiles(view, this.camera.scale, (pen, box, scale) => paintTile(pen, box, scale, view, this.#wash));
  }
}
