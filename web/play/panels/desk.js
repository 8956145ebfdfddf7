// What every tab works with: giving orders, and text whose places and commands lead somewhere.

import { drawText } from "../console/lines.js";
import { element } from "../dom.js";

/** @import { App, Coord } from "../app.js" */
/** @import { Child } from "../dom.js" */

export class Desk {
  /** @type {Set<string>} The orders that have not ended, so that a double click gives one once. */
  #underWay = new Set();

  /**
   * @param {App} app
   * @param {{refresh: () => void, complain: (text: string) => void}} frame
   */
  constructor(app, { refresh, complain }) {
    this.app = app;
    this.refresh = refresh;
    this.complain = complain;
  }

  /**
   * Gives an order through the console.
   * @param {string} line
   * @param {string[]} [answers]
   * @returns {Promise<string[] | null>} Its output, or null if it was not sent or its fate is unknown.
   */
  async order(line, answers) {
    if (this.#underWay.has(line)) return null;
    this.#underWay.add(line);
    this.complain("");
    try {
      return await this.app.console.run(line, answers);
    } catch (error) {
      this.complain(/** @type {Error} */ (error).message);
      return null;
    } finally {
      this.#underWay.delete(line);
      this.refresh();
    }
  }

  /**
   * A button that gives an order, and shows it as its title.
   * @param {string} label
   * @param {string} line
   * @param {Parameters<typeof element>[1]} [attributes]
   */
  button(label, line, attributes) {
    const onclick = () => this.order(line);
    return element("button", { type: "button", title: line, "data-key": line, onclick, ...attributes }, label);
  }

  /**
   * A text in which coordinates lead to the map, and commands in backticks to the command line.
   * @param {string} text
   */
  linked(text) {
    const parts = drawText({ kind: "prose", text }, this.app.view);
    for (const link of parts) {
      if (!(link instanceof HTMLElement)) continue;
      link.tabIndex = 0;
      link.dataset.key = link.dataset.place ?? link.dataset.command;
    }
    return parts;
  }

  /** @param {string} text What a tab says when it has nothing to show. */
  empty(text) {
    return element("p", { class: "panel-empty" }, this.linked(text));
  }

  /** @param {string[]} commands Those that tell what a tab does. */
  source(...commands) {
    const list = commands.map((command) => `\`${command}\``).join(" · ");
    return element("p", { class: "panel-source" }, this.linked(`At the command line: ${list}`));
  }

  /** @param {Coord} at */
  showPlace(at) {
    this.app.layout.showMap();
    this.app.map.show(at);
  }

  /** @param {HTMLElement} body */
  followLinksIn(body) {
    const follow = (/** @type {Event} */ { target }) => {
      const link = target instanceof Element && target.closest("[data-place], [data-command]");
      if (!(link instanceof HTMLElement)) return;
      const { place, command = "" } = link.dataset;
      const [x, y] = place?.split(",").map(Number) ?? [];
      const page = /^info (\S+)$/.exec(command)?.[1];
      if (place) this.showPlace({ x, y });
      else if (page) this.app.layout.openPanel("manual", page);
      else this.app.console.propose(command);
    };
    body.addEventListener("click", follow);
    body.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof Element) || event.target.role !== "link") return;
      event.preventDefault();
      follow(event);
    });
  }
}

/**
 * Gives a container these children. One that has not changed stays, with whatever is selected in it, and the focus
 * passes to the element that has the same `data-key`.
 * @param {HTMLElement} container
 * @param {(Child | Child[])[]} children
 */
export function show(container, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && container.contains(focused);
  const wanted = [...element("div", {}, ...children).childNodes];
  let old = container.firstChild;
  for (const [index, node] of wanted.entries()) {
    if (old && !old.isEqualNode(node) && !old.isEqualNode(wanted[index + 1] ?? null)) {
      const gone = old;
      old = old.nextSibling;
      gone.remove();
    }
    if (old?.isEqualNode(node)) old = old.nextSibling;
    else container.insertBefore(node, old);
  }
  while (container.childNodes.length > wanted.length) container.lastChild?.remove();
  if (!hadFocus || focused.isConnected) return;
  const heir = container.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`);
  container.tabIndex = -1;
  (heir instanceof HTMLElement ? heir : container).focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function section(title, ...children) {
  return element("section", {}, element("h3", {}, title), ...children);
}

/** @param {[label: string, value: Child, note?: Child][]} figures */
export function tiles(figures) {
  const tile = (/** @type {(typeof figures)[number]} */ [label, value, note]) =>
    element("div", {}, element("dt", { class: "label" }, label), element("dd", {}, value, element("small", {}, note)));
  return element("dl", { class: "panel-tiles" }, figures.map(tile));
}

const FORMATS = [0, 1, 2].map((digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }));

/**
 * @param {number} value
 * @param {0 | 1 | 2} digits The most that may follow the point.
 */
export function figure(value, digits = 0) {
  return FORMATS[digits].format(value).replace(/^-0$/, "0").replace("-", "−");
}

/** @param {number} amount */
export function dollars(amount) {
  return `${amount < 0 ? "−" : ""}$${figure(Math.abs(amount))}`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
