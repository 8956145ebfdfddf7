// The mouse and fingers: dragging, pinching, the wheel, clicks, and marking an area.

import { sectorNear } from "./hexes.js";

/** @import { Spot } from "./camera.js" */
/** @import { GameMap } from "./index.js" */

/** A press that strays less than this is a click. */
const SLACK = { mouse: 4, finger: 9 };
/** How much of the wheel's turning makes one step of zoom, by `deltaMode`: pixels, lines, pages. */
const NOTCHES = [70, 3, 1];
/** A drag that has rested this long before it ends is not flung. */
const REST_MILLISECONDS = 60;

export class Pointer {
  /** @type {Map<number, Spot>} Where each pointer that is down was last. */
  #pressed = new Map();
  /** @type {"click" | "drag" | "area"} */
  #gesture = "click";
  /** @type {{spot: Spot, time: number}[]} The last moments of a drag. */
  #trail = [];
  /** @type {Spot | null} */
  #hovered = null;
  #turned = 0;

  /** @param {GameMap} map */
  constructor(map) {
    this.map = map;
    this.camera = map.stage.camera;
    const { canvas } = map.stage;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    canvas.addEventListener("pointerleave", () => map.isKeyed || map.point(null));
    canvas.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
    // A click must leave the focus in a line that is being typed, so that the player can type on.
    canvas.addEventListener("mousedown", (event) => {
      if (document.activeElement?.matches("input, textarea")) event.preventDefault();
    });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  #spot({ clientX, clientY }) {
    const { left, top } = this.map.stage.canvas.getBoundingClientRect();
    return { left: clientX - left, top: clientY - top };
  }

  /** @param {Spot} spot */
  #sector(spot) {
    return sectorNear(this.camera.pointAt(spot));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    const spot = this.#spot(event);
    this.map.stage.canvas.setPointerCapture(event.pointerId);
    this.#pressed.set(event.pointerId, spot);
    this.#trail = [];
    this.camera.halt();
    if (this.#pressed.size > 1) {
      if (this.#gesture === "area") this.map.area.cancel();
      this.#gesture = "drag";
    } else if (this.map.area.isOffered && (event.shiftKey || this.map.area.isArmed)) {
      this.#gesture = "area";
      this.map.area.begin(this.#sector(spot));
    } else {
      this.#gesture = "click";
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { map, camera } = this;
    const spot = this.#spot(event);
    const last = this.#pressed.get(event.pointerId);
    // Browsers make up a move when the page changes under a mouse that rests, which must not take the keys' cursor.
    const hasMoved = spot.left !== this.#hovered?.left || spot.top !== this.#hovered.top;
    this.#hovered = spot;
    if (!last) return map.isKeyed && !hasMoved ? undefined : map.point(this.#sector(spot), spot);
    if (this.#gesture === "area") return map.area.extend(this.#sector(spot));
    const [right, down] = [spot.left - last.left, spot.top - last.top];
    const slack = event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger;
    if (this.#gesture === "click" && Math.hypot(right, down) < slack) return;
    this.#gesture = "drag";
    this.#pressed.set(event.pointerId, spot);
    camera.drag(right / this.#pressed.size, down / this.#pressed.size);
    const other = [...this.#pressed.values()].find((it) => it !== spot);
    if (other) {
      const apart = (/** @type {Spot} */ it) => Math.max(Math.hypot(it.left - other.left, it.top - other.top), 1);
      camera.pinch(apart(spot) / apart(last), { left: (spot.left + other.left) / 2, top: (spot.top + other.top) / 2 });
    } else {
      this.#trail = [...this.#trail.slice(-4), { spot, time: event.timeStamp }];
    }
    map.stage.canvas.classList.add("dragged");
    map.moved();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const { map, camera } = this;
    if (!this.#pressed.delete(event.pointerId)) return;
    const isCancelled = event.type === "pointercancel";
    camera.isPinched = false;
    map.stage.canvas.classList.remove("dragged");
    map.stage.redraw();
    if (this.#gesture === "area") return isCancelled ? map.area.cancel() : map.area.finish();
    if (isCancelled || this.#pressed.size > 0) return;
    if (this.#gesture === "click") return map.pick(this.#sector(this.#spot(event)));
    const [first, last] = [this.#trail.at(0), this.#trail.at(-1)];
    if (!first || !last || last.time <= first.time || event.timeStamp - last.time > REST_MILLISECONDS) return;
    const time = Math.max(last.time - first.time, 16);
    camera.fling({ left: (last.spot.left - first.spot.left) / time, top: (last.spot.top - first.spot.top) / time });
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl.
    this.#turned -= (event.deltaY / NOTCHES[event.deltaMode]) * (event.ctrlKey ? 5 : 1);
    if (Math.abs(this.#turned) < 1) return;
    this.camera.halt();
    this.camera.zoomBy(Math.sign(this.#turned), this.#spot(event));
    this.#turned = 0;
    this.map.moved();
  }
}
