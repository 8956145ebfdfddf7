// The overlays of cloud, wind and daylight, as they are now or as forecast.

import { element } from "../../dom.js";
import { modulo } from "../../view.js";
import { STILLNESS } from "../camera.js";
import { copyNear, scatter } from "../hexes.js";
import { stroke } from "../paint/patch.js";
import { along, channels } from "../palette.js";
import { ramp, samples, swatch } from "./legend.js";

/** @import { Ask, Coord } from "../../app.js" */
/** @import { GameMap } from "../index.js" */
/** @import { Overlay } from "./index.js" */

/**
 * A grid over a part of the world: what was asked for, and the answer.
 * @typedef {object} Sky
 * @property {number} left
 * @property {number} top
 * @property {number} step
 * @property {number} hours
 * @property {string} date
 * @property {number} columns
 * @property {number} rows
 * @property {number[]} cloud
 * @property {number[]} daylight
 * @property {number[]} wind
 * @property {number[]} [gales] In a game with storms: 1 in a gale, and 2 in a storm.
 * @property {number} wind_heading
 */
/** @typedef {{sky: Sky, image: OffscreenCanvas, since: number}} Frame */

/** `colours` and `opacities` are evenly spaced from 0 to `most`. */
const KINDS = {
  Cloud: {
    field: /** @type {const} */ ("cloud"), map: "cloud", most: 1, figures: ["clear", "50%", "overcast"],
    colours: ["#b9c9d8", "#c9d6e2", "#dfe7ee", "#f4f7fa"], opacities: [0, 0.04, 0.22, 0.56],
    words: (/** @type {number} */ value) => `${Math.round(value * 100)}%`,
  },
  Wind: {
    field: /** @type {const} */ ("wind"), map: "wind", most: 60, figures: ["calm", "30", "60 km/h"],
    colours: ["#101838", "#2f5f9f", "#39b8b0", "#f6e66a"], opacities: [0.5, 0.3, 0.38, 0.55],
    words: (/** @type {number} */ value) => `${Math.round(value)} km/h`,
  },
  Daylight: {
    field: /** @type {const} */ ("daylight"), map: "sun", most: 1, figures: ["night", "500", "1000 W/m²"],
    colours: ["#030622", "#0a1640", "#2c4a78", "#d8e6ee", "#fff3cf"], opacities: [0.74, 0.52, 0.26, 0.12, 0.3],
    words: (/** @type {number} */ value) => `${Math.round(value * 1000)} W/m²`,
  },
};
/** How the overlay of wind shows each value of `gales` from 1 up. */
const GALES = [{ name: "gale", colour: "#ff9a3c" }, { name: "storm", colour: "#f0345c" }];
const GALE_OPACITY = 0.68;
const MOST_HOURS = 48;
/** About how many points of the grid lie across the map. */
const COLUMNS = 56;
/** How much is asked for beyond each edge, as a share of what is in view. */
const MARGIN = 0.25;
/** The sky of a running game is asked for this often, and drifts from each answer to the next in that time. */
const DRIFT_MILLISECONDS = 2400;
const JUMP_MILLISECONDS = 300;
/** Clouds are slow and soft, and need neither every frame nor every pixel. */
const FRAME_MILLISECONDS = 70;
const COARSENESS = 4;
const STREAK_SPACING = 58;

/**
 * @param {GameMap} map
 * @param {Ask} ask
 * @param {keyof typeof KINDS} name
 * @returns {Overlay}
 */
export function skyOverlay(map, ask, name) {
  return new SkyOverlay(map, ask, name);
}

class SkyOverlay {
  /** @type {Frame[]} The one that is fading out, and the newest. */
  #frames = [];
  #fade = DRIFT_MILLISECONDS;
  #askedAt = 0;
  /** @type {number | undefined} */
  #askedInTick;
  #timer = 0;
  #blend = new OffscreenCanvas(1, 1);
  #hours = element("input", { type: "range", min: 0, max: MOST_HOURS, value: 0, "aria-label": "Hours ahead" });
  #ahead = element("output", {}, "now");
  controls = element("p", { class: "map-forecast" }, "Forecast", this.#hours, this.#ahead);

  /**
   * @param {GameMap} map
   * @param {Ask} ask
   * @param {keyof typeof KINDS} name
   */
  constructor(map, ask, name) {
    this.map = map;
    this.ask = ask;
    this.name = name;
    this.kind = KINDS[name];
    this.commands = [`weather map ${this.kind.map}`];
    this.#hours.addEventListener("input", () => {
      this.#ahead.textContent = this.#hours.valueAsNumber === 0 ? "now" : `+${this.#hours.value} h`;
    });
  }

  /** The grid that would cover the map, with a margin. Its points stay in place as the map is panned. */
  #wanted(margin = MARGIN) {
    const { camera } = this.map.stage;
    const [width, height] = [camera.width / camera.steps.across, camera.height / camera.steps.down];
    const step = Math.max(Math.round(Math.max(width / 2, height) / COLUMNS), 1);
    const start = (/** @type {number} */ middle, /** @type {number} */ span) =>
      2 * step * Math.floor((middle - span * (0.5 + margin)) / (2 * step));
    const [wide, high] = [width, height].map((span) => Math.ceil(span * (1 + 2 * margin)) + 4 * step);
    return { left: start(camera.x, width), top: start(camera.y, height), width: wide, height: high, step };
  }

  isOutdated() {
    const { view, stage: { camera } } = this.map;
    const sky = this.#frames.at(-1)?.sky;
    if (!sky || sky.hours !== this.#hours.valueAsNumber || sky.step !== this.#wanted().step) return true;
    const corners = [camera.pointAt({ left: 0, top: 0 }), camera.pointAt({ left: camera.width, top: camera.height })];
    const isCovered = corners.every((corner) => valueAt(sky, this.kind.field, corner) !== undefined);
    const hasMoved = view.me?.clock_runs || view.me?.tick !== this.#askedInTick;
    return !isCovered || (hasMoved && performance.now() - this.#askedAt > DRIFT_MILLISECONDS - 200);
  }

  async load() {
    const asked = { ...this.#wanted(), hours: this.#hours.valueAsNumber };
    this.#askedAt = performance.now();
    this.#askedInTick = this.map.view.me?.tick;
    const sky = { ...asked, ...(await this.ask("sky", asked)) };
    this.#hours.max = String(Math.min(sky.most_hours, MOST_HOURS));
    return sky;
  }

  /** @param {Sky} sky */
  show(sky) {
    const { view, stage: { camera } } = this.map;
    const { field, colours, opacities, figures, words } = this.kind;
    const before = this.#frames.at(-1);
    const isDrift = /** @type {const} */ (["left", "top", "step", "hours"]).every((it) => before?.sky[it] === sky[it]);
    this.#fade = isDrift ? DRIFT_MILLISECONDS : JUMP_MILLISECONDS;
    this.#frames = [...this.#frames.slice(-1), { sky, image: this.#picture(sky), since: performance.now() }];
    const band = colours.map((colour, place) => `rgb(${channels(colour).join(" ")} / ${opacities[place]})`);
    const date = sky.hours > 0 ? `In ${sky.hours} h: ${sky.date}` : sky.date;
    const hasGales = this.name === "Wind" && sky.gales !== undefined;
    const gales = hasGales ? [samples(GALES.map((gale) => [gale.name, (pen) => void swatch(pen, gale.colour)]))] : [];
    return {
      legend: [element("p", {}, date), ...ramp(band, figures), ...gales],
      note: (/** @type {number} */ index) => {
        const y = Math.floor(index / (view.width / 2));
        const at = copyNear(view, { x: ((2 * index) % view.width) + (y % 2), y }, camera);
        const value = valueAt(sky, field, at);
        const gale = hasGales ? GALES[(valueAt(sky, "gales", at) ?? 0) - 1] : undefined;
        return value === undefined ? undefined : `${this.name}: ${words(value)}${gale ? `, ${gale.name}` : ""}`;
      },
      layer: (/** @type {CanvasRenderingContext2D} */ pen, /** @type {number} */ now) => this.#draw(pen, now),
    };
  }

  /**
   * A pixel for each point of the grid.
   * @param {Sky} sky
   */
  #picture(sky) {
    const { field, most, colours, opacities } = this.kind;
    const shades = Array.from({ length: 101 }, (_, percent) => {
      const place = (percent / 100) * (opacities.length - 1);
      const [low, high] = [opacities[Math.floor(place)], opacities[Math.ceil(place)]];
      return [...channels(along(colours, percent / 100)), 255 * (low + (high - low) * (place % 1))];
    });
    const pixels = new ImageData(sky.columns, sky.rows);
    for (const [place, value] of sky[field].entries()) {
      const gale = field === "wind" ? GALES[(sky.gales?.[place] ?? 0) - 1] : undefined;
      const shade = shades[Math.round(100 * Math.min(value / most, 1))];
      pixels.data.set(gale ? [...channels(gale.colour), 255 * GALE_OPACITY] : shade, 4 * place);
    }
    const image = new OffscreenCanvas(sky.columns, sky.rows);
    image.getContext("2d")?.putImageData(pixels, 0, 0);
    return image;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} now
   */
  #draw(pen, now) {
    const { stage } = this.map;
    const { camera } = stage;
    const newest = this.#frames[this.#frames.length - 1];
    const share = STILLNESS.matches ? 1 : Math.min(Math.max(now - newest.since, 0) / this.#fade, 1);
    const blend = Object.assign(this.#blend, {
      width: Math.ceil(camera.width / COARSENESS), height: Math.ceil(camera.height / COARSENESS),
    });
    const blender = blend.getContext("2d");
    if (!blender) return;
    blender.scale(blend.width / camera.width, blend.height / camera.height);
    Object.assign(blender, { globalCompositeOperation: "lighter", imageSmoothingQuality: "high" });
    for (const frame of share < 1 ? this.#frames : [newest]) {
      const { left, top, step, columns, rows } = frame.sky;
      const corner = camera.spotOf({ x: left - step, y: top - step / 2 });
      const [width, height] = [2 * step * columns * camera.steps.across, step * rows * camera.steps.down];
      blender.globalAlpha = frame === newest ? share : 1 - share;
      blender.drawImage(frame.image, corner.left, corner.top, width, height);
    }
    // The blend is smooth already, and smoothing it again would take most of a frame on a dense screen.
    pen.imageSmoothingEnabled = camera.pixel < 2;
    pen.drawImage(blend, 0, 0, camera.width, camera.height);
    const blows = this.name === "Wind";
    if (blows) this.#drawStreaks(pen, newest.sky, STILLNESS.matches ? 0 : now);
    clearTimeout(this.#timer);
    if (share < 1 || (blows && !STILLNESS.matches)) this.#timer = setTimeout(() => stage.animate(), FRAME_MILLISECONDS);
  }

  /**
   * Darts that fly with the wind, and are longer where it is stronger.
   * @param {CanvasRenderingContext2D} pen
   * @param {Sky} sky
   * @param {number} now
   */
  #drawStreaks(pen, sky, now) {
    const { camera } = this.map.stage;
    const origin = camera.spotOf({ x: 0, y: 0 });
    const heading = (sky.wind_heading * Math.PI) / 180;
    const [east, south] = [Math.sin(heading), -Math.cos(heading)];
    const shades = [0.15, 0.35, 0.6].map((opacity) => ({ opacity, path: new Path2D() }));
    const first = (/** @type {number} */ offset) => Math.floor(-offset / STREAK_SPACING) - 1;
    for (let row = first(origin.top); origin.top + row * STREAK_SPACING < camera.height; row++) {
      for (let column = first(origin.left); origin.left + column * STREAK_SPACING < camera.width; column++) {
        const [right, down, phase] = [0, 1, 2].map((purpose) => scatter(row * 4099 + column, purpose));
        const spot = {
          left: origin.left + (column + right) * STREAK_SPACING,
          top: origin.top + (row + down) * STREAK_SPACING,
        };
        const length = Math.min(valueAt(sky, "wind", camera.pointAt(spot)) ?? 0, 70) * 0.8;
        const age = modulo(now / 3000 + phase, 1);
        const [x, y] = [spot.left + east * length * age * 2, spot.top + south * length * age * 2];
        const { path } = shades[Math.min(Math.floor((0.5 - Math.abs(age - 0.5)) * 8), 2)];
        path.moveTo(x - east * length, y - south * length);
        path.lineTo(x, y);
        path.lineTo(x - east * 5 + south * 3, y - south * 5 - east * 3);
      }
    }
    for (const { opacity, path } of shades) stroke(pen, path, `rgb(255 255 255 / ${opacity})`, 1);
  }
}

/**
 * The value at the nearest point of the grid, if the grid goes so far.
 * @param {Sky} sky
 * @param {"cloud" | "daylight" | "wind" | "gales"} field
 * @param {Coord} at
 */
function valueAt(sky, field, { x, y }) {
  const [column, row] = [Math.round((x - sky.left) / (2 * sky.step)), Math.round((y - sky.top) / sky.step)];
  return column >= 0 && column < sky.columns ? sky[field]?.[row * sky.columns + column] : undefined;
}
