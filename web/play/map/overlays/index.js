// The overlay that is on: keeping it fresh, and its legend.

import { element, icon } from "../../dom.js";
import { CLOSE } from "../controls.js";

/** @import { Console } from "../../app.js" */
/** @import { GameMap } from "../index.js" */
/** @import { Wash } from "../paint/index.js" */
/** @import { Layer } from "../stage.js" */

/**
 * @typedef {object} Overlay
 * @property {string} name
 * @property {string[]} commands What tells the same in text.
 * @property {() => Promise<any>} load Asks the server.
 * @property {(answer: any) => Shown} show
 * @property {HTMLElement} [controls] Stays in the legend from one answer to the next. Its `input` loads the next.
 * @property {() => boolean} [isOutdated] Whether it must be loaded again, though nothing in the view has changed.
 */

/**
 * @typedef {object} Shown
 * @property {(Node | false)[]} legend
 * @property {(index: number) => string | undefined} [note] What it says of a sector.
 * @property {Wash} [wash]
 * @property {Layer} [layer]
 */

/** The view carries no stocks, so what a steward or a co-ruler moves shows only when the overlay asks again. */
const REFRESH_MILLISECONDS = 10_000;
/** How often it looks whether it is out of date. Changes that come in a burst cause one question. */
const PAUSE_MILLISECONDS = 400;

/** Fires `change` when `current` does. */
export class Overlays extends EventTarget {
  /** @type {Overlay | null} */
  current = null;
  legend = element("section", { class: "map-legend", "aria-label": "Legend", hidden: true });
  #map;
  #console;
  #body = element("div", { class: "map-legend-body" });
  /** @type {Shown | null} */
  #shown = null;
  /** The last answer as text. The same answer again repaints nothing. */
  #answer = "";
  #loadedAt = 0;
  #isStale = false;
  #isLoading = false;
  #timer = 0;
  /** Counts the choices, so that a slow answer to an earlier one is dropped. */
  #choices = 0;

  /**
   * @param {GameMap} map
   * @param {Console | undefined} console
   */
  constructor(map, console) {
    super();
    this.#map = map;
    this.#console = console;
    const outdate = () => (this.#isStale = true);
    let turn = 0;
    map.view.onChange(({ full, sectors, units }) => {
      if (full) this.#answer = "";
      if (full || sectors.length + units.length > 0 || turn !== map.view.me?.turn) outdate();
      turn = map.view.me?.turn ?? 0;
    });
    console?.addEventListener("prompt", outdate);
    this.legend.addEventListener("input", () => {
      outdate();
      void this.#refresh();
    });
  }

  /** @type {Layer} */
  draw = (pen, now) => this.#shown?.layer?.(pen, now);

  /** @param {number} index */
  note(index) {
    return this.#shown?.note?.(index);
  }

  /**
   * Turns an overlay on, in place of any other. If the server refuses it, this rejects and nothing changes.
   * @param {Overlay | null} overlay
   */
  async choose(overlay) {
    const choice = ++this.#choices;
    const answer = await overlay?.load();
    if (choice !== this.#choices) return;
    this.current = overlay;
    this.#answer = "";
    this.legend.hidden = !overlay;
    clearInterval(this.#timer);
    if (overlay) {
      this.#timer = setInterval(() => this.#refresh(), PAUSE_MILLISECONDS);
      this.legend.replaceChildren(this.#heading(overlay), this.#body, overlay.controls ?? "", this.#commands(overlay));
      this.#take(overlay, answer);
    } else {
      this.#display(null);
    }
    this.dispatchEvent(new Event("change"));
  }

  async #refresh() {
    const overlay = this.current;
    if (!overlay || this.#isLoading || document.hidden || this.#map.node.clientWidth === 0) return;
    const isOld = performance.now() - this.#loadedAt > REFRESH_MILLISECONDS;
    if (!(overlay.isOutdated?.() ?? (this.#isStale || isOld))) return;
    this.#isStale = false;
    this.#isLoading = true;
    try {
      const answer = await overlay.load();
      if (overlay === this.current) this.#take(overlay, answer);
    } catch (error) {
      if (overlay !== this.current) return;
      this.#answer = "";
      this.#display({ legend: [element("p", { class: "map-error" }, /** @type {Error} */ (error).message)] });
    } finally {
      this.#isLoading = false;
    }
  }

  /**
   * @param {Overlay} overlay
   * @param {unknown} answer
   */
  #take(overlay, answer) {
    this.#loadedAt = performance.now();
    const text = JSON.stringify(answer);
    if (text !== this.#answer) this.#display(overlay.show(answer));
    this.#answer = text;
  }

  /** @param {Shown | null} shown */
  #display(shown) {
    if (shown?.wash || this.#shown?.wash) this.#map.stage.setWash(shown?.wash ?? null);
    this.#shown = shown;
    this.#body.replaceChildren(...(shown?.legend.filter((part) => part !== false) ?? []));
    this.#map.stage.redraw();
  }

  /** @param {Overlay} overlay */
  #heading({ name }) {
    const onclick = () => {
      if (this.legend.querySelector(":focus-visible")) this.#map.focus();
      void this.choose(null);
    };
    const close = element("button", { type: "button", class: "quiet", "aria-label": "Turn the overlay off", onclick });
    close.append(icon(CLOSE));
    return element("header", {}, element("h2", {}, name), close);
  }

  /** @param {Overlay} overlay */
  #commands({ commands }) {
    const buttons = commands.map((command) => {
      const onclick = () => this.#console?.propose(command);
      return element("button", { type: "button", title: "Put this into the command line", onclick }, command);
    });
    return element("p", { class: "map-commands" }, element("span", {}, "In text"), buttons);
  }
}
