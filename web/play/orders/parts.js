// The small pieces that the card and the order's form are both made of.

import { element } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

/** Line drawings for the orders, by command. */
export const ICONS = /** @type {Record<string, string>} */ ({
  explore: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M15.5 8.5l-2 5l-5 2l2-5z",
  designate: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM9 15l3-7l3 7M10 13h4",
  move: "M3 8h9v9H3zM15 12.5h6M18 9.5l3 3l-3 3",
  distribute: "M12 10a2 2 0 1 0 0 4a2 2 0 0 0 0-4M12 10V4M10.3 13L5 17M13.7 13l5.3 4M10 5.5L12 3.5l2 2",
  threshold: "M6 4v16h12V4M3 10h4M10 10h4M17 10h4",
  build: "M4 20l8.5-8.5M9.5 6.5L13 3l8 8l-3.5 3.5z",
  march: "M6 21V4M6 5h12l-3 4l3 4H6",
  navigate: "M3 16h18l-3 4H6zM12 16V3l6 10h-6",
  attack: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  fire: "M12 6a6 6 0 1 0 0 12a6 6 0 0 0 0-12M12 2v7M12 15v7M2 12h7M15 12h7",
  bomb: "M12 3v17M3 14l9-6l9 6M8.5 21l3.5-2l3.5 2",
});

/** @param {string} words */
export const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * A row of figures, each under its label.
 * @param {[string, Child][]} pairs
 */
export function figures(pairs) {
  const pair = (/** @type {[string, Child]} */ [label, value]) =>
    element("div", {}, element("dt", { class: "label" }, label), element("dd", {}, value));
  return pairs.length > 0 && element("dl", { class: "sector-figures" }, pairs.map(pair));
}

/**
 * A remark whose first word says how grave it is to those who cannot see its colour.
 * @param {"bad" | "warn"} tone
 * @param {string} text
 */
export function remark(tone, text) {
  const prefix = element("span", { class: "spoken" }, tone === "bad" ? "Problem: " : "Note: ");
  return element("p", { class: `sector-remark ${tone}` }, prefix, prose(text));
}

/**
 * The server's words, with the commands that it has put in backquotes set as code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/** A part of the page that is drawn afresh when what it shows has changed, and keeps the focus and the scrolling. */
export class Slot {
  #shown = "";

  /** @param {string} className */
  constructor(className) {
    this.node = element("div", { class: className });
  }

  /**
   * @param {unknown} data All that the drawing depends on.
   * @param {() => Child[]} draw Gives a `data-key` to whatever can have the focus.
   */
  show(data, draw) {
    const shown = JSON.stringify(data) ?? "";
    if (shown === this.#shown) return;
    this.#shown = shown;
    const focused = this.node.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const { scrollTop } = this.node;
    this.node.replaceChildren(...element("div", {}, draw()).childNodes);
    this.node.scrollTop = scrollTop;
    if (focused && !focusKey(this.node, focused)) this.node.closest("section")?.focus({ preventScroll: true });
  }
}

/**
 * Gives the focus to the control that has this `data-key`, and tells whether there is one.
 * @param {Element} within
 * @param {string} key
 */
export function focusKey(within, key) {
  const found = within.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
  return found !== null;
}

/**
 * Makes a task that runs once at a time. However often it is called for meanwhile, it then runs just once more, so a
 * moving pointer asks only about where it has come to.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>} Resolves when a run that began after the call has ended.
 */
export function newestOnly(task) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;
  const run = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await task();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    isWanted = true;
    return (running ??= run());
  };
}

/**
 * A listener for a button that gives an order at once. It ignores the second half of a double click, by which time
 * another button may have come under the pointer.
 * @param {() => void} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
