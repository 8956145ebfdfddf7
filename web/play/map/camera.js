// Which part of the world is in view, and its gliding from one part to another.
// The camera looks at an endless plane that repeats the world, so nothing here wraps.

/** @import { Coord } from "../app.js" */
/** @import { Scale } from "./hexes.js" */
/** @typedef {{left: number, top: number}} Spot A point of the map's box, in CSS pixels. */

/** The widths of a sector at which zooming comes to rest. */
export const SIZES = [2, 4, 6, 8, 10, 12, 16, 20, 24, 30, 38, 48, 60, 76, 96, 120];
/** The milliseconds in which a zoom, a glide and a fling lose all but 1/e of what is left of them. */
const ZOOM_EASE = 45;
const GLIDE_EASE = 80;
const FLING_EASE = 260;

export const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  /** The point at the middle of the box. */
  x = 0;
  y = 0;
  /** The box, in CSS pixels. */
  width = 0;
  height = 0;
  pixel = 1;
  /** The one of `SIZES` that is shown, or being zoomed to. */
  size = 48;
  smallest = SIZES[0];
  /** What is shown, as a multiple of `size`. */
  stretch = 1;
  /** Whether fingers hold the zoom between two sizes. */
  isPinched = false;
  /** @type {Spot} What stays in place during a zoom. */
  #pivot = { left: 0, top: 0 };
  /** @type {Coord | null} */
  #goal = null;
  /** @type {Spot | null} In pixels a millisecond. */
  #speed = null;

  /** @returns {Scale} In whole pixels, so that every sector is drawn equally sharp. */
  get scale() {
    const across = Math.max(Math.round((this.size * this.pixel) / 2), 1);
    return { size: this.size, across, down: Math.round(across * Math.sqrt(3)), pixel: this.pixel };
  }

  /** The CSS pixels of a step in x and in y, as they are shown at this moment. */
  get steps() {
    const { across, down, pixel } = this.scale;
    return { across: (across * this.stretch) / pixel, down: (down * this.stretch) / pixel };
  }

  /** @returns {Spot} */
  get middle() {
    return { left: this.width / 2, top: this.height / 2 };
  }

  /**
   * @param {Coord} point
   * @returns {Spot}
   */
  spotOf({ x, y }) {
    const { across, down } = this.steps;
    return { left: this.width / 2 + (x - this.x) * across, top: this.height / 2 + (y - this.y) * down };
  }

  /**
   * @param {Spot} spot
   * @returns {Coord}
   */
  pointAt({ left, top }) {
    const { across, down } = this.steps;
    return { x: this.x + (left - this.width / 2) / across, y: this.y + (top - this.height / 2) / down };
  }

  /**
   * Moves the world by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.x -= right / this.steps.across;
    this.y -= down / this.steps.down;
  }

  halt() {
    this.#goal = null;
    this.#speed = null;
  }

  /** @param {Spot} speed */
  fling(speed) {
    this.#speed = STILLNESS.matches ? null : speed;
  }

  /**
   * Glides until a point of the world lies at a spot.
   * @param {Coord} point
   */
  bring(point, spot = this.middle) {
    const { across, down, pixel } = this.scale;
    this.#speed = null;
    this.#goal = {
      x: point.x - ((spot.left - this.width / 2) * pixel) / across,
      y: point.y - ((spot.top - this.height / 2) * pixel) / down,
    };
  }

  /**
   * Shows a point in the middle, at once.
   * @param {Coord} point
   * @param {number} size
   */
  jump({ x, y }, size) {
    this.halt();
    Object.assign(this, { x, y, size, stretch: 1 });
  }

  /**
   * Starts to zoom to the one of `SIZES` that is nearest to a size.
   * @param {number} size
   */
  zoomTo(size, pivot = this.middle) {
    const distance = (/** @type {number} */ it) => Math.abs(Math.log(it / size));
    const [nearest] = SIZES.filter((it) => it >= this.smallest).sort((one, other) => distance(one) - distance(other));
    this.#pivot = pivot;
    this.#rescale(nearest, (this.size * this.stretch) / nearest);
  }

  /** @param {number} notches Positive for nearer. */
  zoomBy(notches, pivot = this.middle) {
    this.zoomTo(SIZES[Math.min(Math.max(SIZES.indexOf(this.size) + notches, 0), SIZES.length - 1)], pivot);
  }

  /**
   * @param {number} factor
   * @param {Spot} pivot
   */
  pinch(factor, pivot) {
    const shown = Math.min(Math.max(this.size * this.stretch * factor, this.smallest), Math.max(...SIZES));
    this.isPinched = true;
    this.zoomTo(shown, pivot);
    this.#rescale(this.size, shown / this.size);
  }

  /**
   * @param {number} size
   * @param {number} stretch
   */
  #rescale(size, stretch) {
    const fixed = this.pointAt(this.#pivot);
    this.size = size;
    this.stretch = stretch;
    const moved = this.pointAt(this.#pivot);
    this.x += fixed.x - moved.x;
    this.y += fixed.y - moved.y;
  }

  /**
   * Lets time pass, and returns whether the camera is still on its way.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    const left = (/** @type {number} */ ease) => (STILLNESS.matches ? 0 : Math.exp(-milliseconds / ease));
    if (this.stretch !== 1 && !this.isPinched) {
      const stretch = this.stretch ** left(ZOOM_EASE);
      this.#rescale(this.size, Math.abs(stretch - 1) < 0.004 ? 1 : stretch);
    }
    if (this.#goal) {
      const { x, y } = this.#goal;
      const hasArrived = Math.hypot(this.x - x, this.y - y) * left(GLIDE_EASE) * this.size < 1 && this.stretch === 1;
      const share = hasArrived ? 0 : left(GLIDE_EASE);
      this.x = x + (this.x - x) * share;
      this.y = y + (this.y - y) * share;
      if (hasArrived) this.#goal = null;
    }
    if (this.#speed) {
      const [share, speed] = [left(FLING_EASE), this.#speed];
      this.drag(speed.left * FLING_EASE * (1 - share), speed.top * FLING_EASE * (1 - share));
      this.#speed = { left: speed.left * share, top: speed.top * share };
      if (Math.hypot(speed.left, speed.top) < 0.03) this.#speed = null;
    }
    return (this.stretch !== 1 && !this.isPinched) || this.#goal !== null || this.#speed !== null;
  }
}
