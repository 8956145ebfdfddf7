// The map: what joins its canvas, its pointer and keys, and its overlays, and what the rest of the page sees of it.

import { element } from "../dom.js";
import { Area } from "./area.js";
import { clearSpot } from "./clearing.js";
import { mapButtons } from "./controls.js";
import { describe } from "./describe.js";
import { coordText, copyNear, sectorNear } from "./hexes.js";
import { keyMenu } from "./key.js";
import { KEYS_HELP, Keys } from "./keys.js";
import { Markings } from "./marks.js";
import { Names } from "./names.js";
import { overlayMenu } from "./overlays/chooser.js";
import { Overlays } from "./overlays/index.js";
import { Pointer } from "./pointer.js";
import { drawRulers, veilRepeats } from "./rulers.js";
import { Stage } from "./stage.js";
import { wholeWorld } from "./whole.js";

/** @import { Ask, Console, Coord, Marks, Tool } from "../app.js" */
/** @import { View } from "../view.js" */
/** @import { Spot } from "./camera.js" */
/** @typedef {{view: View, ask?: Ask, console?: Console}} Parts A watcher has only the view. */

/** The least and the most size of a sector when the map goes home. */
const HOME_SIZES = [38, 60];

/**
 * @param {HTMLElement} container
 * @param {Parts} parts
 */
export function createMap(container, parts) {
  return new GameMap(container, parts);
}

export class GameMap extends EventTarget {
  /** Whether the keyboard put the cursor where it is. */
  isKeyed = false;
  #console;
  /** @type {Tool | null} */
  #tool = null;
  #tip = element("div", { class: "map-tip", "aria-hidden": "true", hidden: true });
  #voice = element("p", { class: "spoken map-voice", "aria-live": "polite" });
  /** @type {Set<Element>} What may lie over the map. */
  #covers = new Set();
  #coverWatcher = new ResizeObserver(() => this.#keepSelection());
  /** Whether the selection is kept in view as cards come and go. Moving the map ends that. */
  #keepsSelection = false;
  /** The country and world that the camera has been placed for. */
  #placedFor = "";

  /**
   * @param {HTMLElement} container
   * @param {Parts} parts
   */
  constructor(container, { view, ask, console }) {
    super();
    this.view = view;
    this.#console = console;
    this.stage = new Stage(view, () => (this.#placedFor ? this.#keepSelection() : this.#place()));
    const { camera, canvas, layers } = this.stage;
    this.names = new Names(view, camera);
    this.markings = new Markings(view, camera);
    this.area = new Area(this, console);
    this.overlays = new Overlays(this, console);
    layers.push(
      this.overlays.draw,
      (pen) => veilRepeats(pen, view, camera),
      (pen) => this.names.draw(pen),
      (pen, now) => this.markings.draw(pen, now),
      (pen) => drawRulers(pen, view, camera, this.markings.cursor),
    );
    new Pointer(this);
    new Keys(this);
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: "Map" });
    canvas.setAttribute("aria-describedby", "map-keys");
    const help = element("p", { id: "map-keys", hidden: true }, KEYS_HELP);
    const buttons = mapButtons(this);
    const menus = element("div", { class: "map-menus" }, ask && overlayMenu(this, this.overlays, ask), keyMenu(view));
    const { legend } = this.overlays;
    this.node = element("div", { class: "map" }, canvas, help, this.#voice, buttons, menus, legend, this.#tip);
    container.prepend(this.node);
    this.keepClearOf(buttons, menus, legend);
    view.onChange(({ full }) => {
      if (full) this.#place();
      if (!this.#tip.hidden && this.markings.cursor) this.#fillTip(this.markings.cursor);
    });
  }

  get selected() {
    return this.markings.selected;
  }

  set selected(at) {
    const next = at && this.view.wrap(at);
    if ((next && coordText(next)) === (this.selected && coordText(this.selected))) return;
    this.markings.selected = next;
    this.stage.redraw();
    this.dispatchEvent(new Event("select"));
  }

  /** @param {Coord} at */
  show(at) {
    this.selected = at;
    this.#keepsSelection = true;
    this.uncover(at);
  }

  /**
   * @param {string} name
   * @param {Marks | null} marks
   */
  mark(name, marks) {
    if (marks) this.markings.named.set(name, marks);
    else if (!this.markings.named.delete(name)) return;
    this.stage.redraw();
  }

  /** @param {Tool | null} tool */
  setTool(tool) {
    this.#tool = tool;
    this.stage.canvas.classList.toggle("aiming", tool !== null);
  }

  focus() {
    this.stage.canvas.focus({ focusVisible: true });
  }

  /** @param {Element[]} covers Elements that may lie over the map, from under which a shown sector is moved. */
  keepClearOf(...covers) {
    for (const cover of covers) {
      this.#covers.add(cover);
      this.#coverWatcher.observe(cover);
    }
  }

  /**
   * Moves the map, if it must, so that a sector can be seen.
   * @param {Coord} at
   */
  uncover(at) {
    const { camera, canvas } = this.stage;
    if (canvas.clientWidth === 0) return;
    const copy = copyNear(this.view, at, camera);
    const spot = camera.spotOf(copy);
    const clear = clearSpot(spot, Math.max(camera.size, 40), canvas, [...this.#covers]);
    if (clear === spot) return;
    camera.bring(copy, clear);
    this.stage.redraw();
  }

  /** Glides to the capital, or for one who has none to the whole world. Returns the sector that comes to the middle. */
  goHome() {
    return this.visit(this.#home.at, this.#home.size);
  }

  /**
   * Glides to a point, and returns the sector there.
   * @param {Coord} at
   */
  visit(at, size = Math.max(this.stage.camera.size, HOME_SIZES[0])) {
    const { camera } = this.stage;
    const copy = copyNear(this.view, at, camera);
    camera.zoomTo(size);
    camera.bring(copy);
    this.moved();
    return sectorNear(copy);
  }

  get #home() {
    const { me } = this.view;
    const own = this.names.regions.find(({ owner }) => owner === me?.id);
    const capital = me?.capital && !this.view.isWhole ? { x: me.capital[0], y: me.capital[1] } : own?.middle;
    if (!capital) return wholeWorld(this.view, this.stage.camera.smallest);
    const fitting = this.stage.sizeToFit((own?.width ?? 0) + 6, (own?.height ?? 0) + 4);
    return { at: capital, size: Math.min(Math.max(fitting, HOME_SIZES[0]), HOME_SIZES[1]) };
  }

  /** Starts at home, once there is a view and a box to show it in. A view that is only sent again moves nothing. */
  #place() {
    const { view, stage } = this;
    const key = `${view.me?.id} ${view.me?.capital} ${view.width} ${view.height}`;
    if (view.legend && stage.camera.width > 0 && key !== this.#placedFor) {
      this.#placedFor = key;
      stage.camera.jump(this.#home.at, this.#home.size);
    }
    this.#keepSelection();
  }

  #keepSelection() {
    if (this.#keepsSelection && this.selected) this.uncover(this.selected);
  }

  /** The player has moved the camera. */
  moved() {
    this.#keepsSelection = false;
    this.point(null);
    this.stage.redraw();
  }

  /**
   * The pointer or the keyboard's cursor has come to a sector, or has left the map.
   * @param {Coord | null} at
   * @param {Spot} [spot] Where to show the tip.
   */
  point(at, spot) {
    const before = this.markings.cursor;
    this.isKeyed = false;
    this.#tip.hidden = !at || !spot;
    if (at && spot) this.#showTip(at, spot);
    if (at?.x === before?.x && at?.y === before?.y) return;
    this.markings.cursor = at;
    this.stage.redraw();
    if (at) this.#tool?.hover?.(this.view.wrap(at));
  }

  /**
   * Puts the cursor on a sector, and says what is there.
   * @param {Coord} at
   */
  speak(at) {
    const { place, name, facts } = this.#describe(at);
    this.point(at, { left: 0, top: 0 });
    this.isKeyed = true;
    this.#tip.classList.add("docked");
    this.announce([`${place} ${name}`, ...facts].join(". "));
  }

  /** @param {string} words */
  announce(words) {
    this.#voice.textContent = words;
  }

  /** @param {Coord} at */
  #describe(at) {
    const words = describe(this.view, at);
    const note = this.overlays.note(this.view.index(at.x, at.y));
    return note ? { ...words, facts: [note, ...words.facts] } : words;
  }

  /** @param {Coord} at */
  #fillTip(at) {
    const { place, name, facts } = this.#describe(at);
    this.#tip.replaceChildren(
      element("p", {}, element("code", {}, place), " ", element("strong", {}, name)),
      ...facts.map((fact) => element("p", {}, fact)),
    );
  }

  /**
   * @param {Coord} at
   * @param {Spot} spot
   */
  #showTip(at, { left, top }) {
    const { camera } = this.stage;
    const tip = this.#tip;
    this.#fillTip(at);
    // Beside the pointer it would hide the cost of a tool's route.
    tip.classList.toggle("docked", this.#tool !== null);
    const x = left + 18 + tip.offsetWidth > camera.width ? left - 12 - tip.offsetWidth : left + 18;
    const y = top + 22 + tip.offsetHeight > camera.height ? top - 14 - tip.offsetHeight : top + 22;
    tip.style.setProperty("--place", `${Math.round(Math.max(x, 0))}px ${Math.round(y)}px`);
  }

  /**
   * A sector has been clicked, tapped or entered.
   * @param {Coord} at
   */
  pick(at) {
    const sector = this.view.wrap(at);
    this.area.clear();
    if (this.#tool) return this.#tool.pick(sector);
    this.#console?.insert(coordText(sector));
    this.#keepsSelection = true;
    this.selected = sector;
    // A watcher has no card, and a finger no hover.
    if (!this.#console) this.point(at, this.stage.camera.spotOf(at));
  }

  /** Ends the innermost thing that is under way, and returns whether there was one. */
  escape() {
    if (this.area.isArmed || this.markings.area) this.area.cancel();
    else if (this.#tool) this.#tool.cancel();
    else if (this.selected) this.selected = null;
    else return false;
    return true;
  }
}
