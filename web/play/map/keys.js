// The map by keyboard: a cursor that moves from sector to sector.

import { copyNear, sectorNear } from "./hexes.js";

/** @import { Coord } from "../app.js" */
/** @import { GameMap } from "./index.js" */

/** @type {Record<string, number[] | undefined>} The letters are those of a path. */
const STEPS = {
  y: [-1, -1], u: [1, -1], g: [-2, 0], j: [2, 0], b: [-1, 1], n: [1, 1],
  arrowleft: [-2, 0], arrowright: [2, 0], arrowup: [0, -1], arrowdown: [0, 1],
  pageup: [0, -8], pagedown: [0, 8],
};

export const KEYS_HELP = "Arrows or y u g j b n move the cursor, and with Shift mark an area. Enter selects. " +
  "Plus and minus zoom, h goes home, and Escape cancels.";

export class Keys {
  /** @type {Coord | null} Where the cursor was when the map lost the focus. */
  #left = null;

  /** @param {GameMap} map */
  constructor(map) {
    this.map = map;
    const { canvas } = map.stage;
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#obey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && this.#go(this.#cursor));
    canvas.addEventListener("blur", () => {
      this.#left = map.markings.cursor;
      map.point(null);
    });
    map.addEventListener("select", () => (this.#left = null));
  }

  /** It starts at the selection, or else in the middle. */
  get #cursor() {
    const { markings, view, stage } = this.map;
    const last = this.#left ?? markings.selected;
    return markings.cursor ?? (last ? copyNear(view, last, stage.camera) : sectorNear(stage.camera));
  }

  /**
   * Returns whether the key meant something.
   * @param {KeyboardEvent} event
   */
  #obey({ key, shiftKey }) {
    const { map } = this;
    const from = this.#cursor;
    const step = STEPS[key.toLowerCase()];
    if (step) {
      if (map.area.isOffered && !map.area.isOpen && shiftKey) map.area.begin(from);
      // Straight up or down, the cursor zigzags between two columns.
      const aside = (step[0] + step[1]) % 2 === 0 ? 0 : from.y % 2 === 0 ? 1 : -1;
      this.#go({ x: from.x + step[0] + aside, y: from.y + step[1] });
    } else if (key === "Enter" || key === " ") {
      if (map.area.isOpen) map.area.finish();
      else if (map.area.isArmed) map.area.begin(from);
      else map.pick(from);
    } else if (["+", "=", "-"].includes(key)) {
      map.stage.camera.zoomBy(key === "-" ? -1 : 1, map.stage.camera.spotOf(from));
      map.stage.redraw();
    } else if (key === "h" || key === "Home") {
      map.speak(map.goHome());
    } else {
      return key === "Escape" && map.escape();
    }
    return true;
  }

  /** @param {Coord} at */
  #go(at) {
    this.map.uncover(at);
    this.map.speak(at);
    if (this.map.area.isOpen) this.map.area.extend(at);
  }
}
