// Marking a rectangle of sectors, which goes into the command line.

import { areaText } from "./hexes.js";

/** @import { Console, Coord } from "../app.js" */
/** @import { GameMap } from "./index.js" */

/** Fires `change` when it is armed or disarmed. */
export class Area extends EventTarget {
  /** Whether the next drag marks an area without Shift. */
  isArmed = false;
  /** Whether one is being marked. */
  isOpen = false;

  /**
   * @param {GameMap} map
   * @param {Console | undefined} console
   */
  constructor(map, console) {
    super();
    this.map = map;
    this.console = console;
    this.isOffered = console !== undefined;
    // It stays in sight until the command that it was marked for has been given.
    console?.addEventListener("prompt", () => this.isOpen || this.clear());
  }

  /** @param {boolean} isArmed */
  arm(isArmed) {
    this.isArmed = isArmed;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Coord} at */
  begin(at) {
    this.isOpen = true;
    this.map.markings.area = { from: at, to: at };
    this.extend(at);
  }

  /** @param {Coord} at */
  extend(at) {
    const { area } = this.map.markings;
    if (!area) return;
    area.to = at;
    this.map.announce(`Area ${areaText(this.map.view, area.from, at)}. Enter ends it.`);
    this.map.stage.redraw();
  }

  finish() {
    const { area } = this.map.markings;
    this.isOpen = false;
    this.arm(false);
    if (!area) return;
    const text = areaText(this.map.view, area.from, area.to);
    // An area is no command by itself, so an empty line gets one that costs nothing.
    if (!this.console?.insert(text)) this.console?.propose(`census ${text}`);
    this.map.announce(`Area ${text} is in the command line.`);
  }

  cancel() {
    this.isOpen = false;
    this.arm(false);
    this.clear();
  }

  clear() {
    if (!this.map.markings.area) return;
    this.map.markings.area = null;
    this.map.stage.redraw();
  }
}
