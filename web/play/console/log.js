// The scrollback. Lines lie in blocks, which the browser lays out only while they are in sight.

import { element, icon } from "../dom.js";
import { drawParagraph, drawRow, isTabular } from "./lines.js";

/** @import { Entry } from "./lines.js" */
/** @typedef {{node: HTMLElement, entries: Entry[], isTable: boolean, columns: number}} Block */

/** Enough for a report on every sector of a large country. Twice as many are kept while the player reads old ones. */
const MOST_LINES = 20_000;
const BLOCK_LINES = 100;
/** How much outlives a reload, in characters. */
const SAVED_SIZE = 400_000;
const SIDEWAYS_PIXELS = 80;
const PREFACE = "Every order is a command. Type it below, or point at the map and see it typed for you.";

export class Log {
  #view;
  /** @type {Block[]} */
  #blocks = [];
  #count = 0;
  #isFollowing = true;
  #lastTop = 0;
  #content = element("div", { class: "log-content" }, element("header", {}, element("h2", {}, "The console"), PREFACE));
  /** It is no live region, which would read out every row: the announcer speaks for it. */
  scroller = element(
    "div",
    { class: "log", role: "log", "aria-live": "off", "aria-label": "Output", tabindex: 0 },
    this.#content,
  );
  #latest = element(
    "button",
    { type: "button", class: "log-latest", hidden: true, onclick: () => this.follow() },
    icon("M12 5v14M6 13l6 6 6-6"),
    "New output",
  );
  node = element("div", { class: "log-frame" }, this.scroller, this.#latest);

  /** @param {import("../view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.scroller.addEventListener("scroll", () => this.#notePosition());
    this.scroller.addEventListener("keydown", (event) => this.#press(event));
    const observer = new ResizeObserver(() => this.#isFollowing && this.follow());
    observer.observe(this.scroller);
    observer.observe(this.#content);
  }

  /** @param {Entry[]} entries */
  add(entries) {
    this.#notePosition();
    const touched = new Set(entries.map((entry) => this.#append(entry)));
    for (const { node, entries, columns, isTable } of touched) {
      const width = isTable ? `${columns}ch` : "none";
      node.style.setProperty("contain-intrinsic-size", `auto ${width} auto ${entries.length}lh`);
    }
    this.#trim();
    if (this.#isFollowing) this.follow();
    else this.#latest.hidden = false;
  }

  /** Goes to the end, and stays there as output comes. */
  follow() {
    this.#isFollowing = true;
    this.#latest.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#lastTop = this.scroller.scrollTop;
  }

  /** @param {-1 | 1} direction */
  turnPage(direction) {
    this.scroller.scrollTop += direction * this.scroller.clientHeight * 0.9;
  }

  /** The last entries. */
  save() {
    const entries = this.#blocks.flatMap((block) => block.entries);
    let size = 0;
    const last = entries.findLastIndex(({ text, looks }) => {
      size += text.length + 30 * (1 + (looks?.length ?? 0));
      return size > SAVED_SIZE;
    });
    return entries.slice(last + 1);
  }

  /** @param {Entry} entry */
  #append(entry) {
    const isTable = isTabular(entry, this.#blocks.at(-1)?.isTable ?? false);
    const block = this.#blockFor(isTable);
    block.entries.push(entry);
    block.columns = Math.max(block.columns, entry.text.length);
    this.#count++;
    block.node.append(isTable ? drawRow(entry, this.#view) : drawParagraph(entry, this.#view));
    return block;
  }

  /** @param {boolean} isTable */
  #blockFor(isTable) {
    const last = this.#blocks.at(-1);
    const goesOn = last?.isTable === isTable;
    if (goesOn && last.entries.length < BLOCK_LINES) return last;
    const node = element("div", { class: "log-block" });
    if (goesOn) {
      last.node.classList.add("is-full");
      last.node.after(node);
    } else {
      this.#content.append(isTable ? element("div", { class: "log-table", tabindex: -1 }, node) : node);
    }
    /** @type {Block} */
    const block = { node, entries: [], isTable, columns: 0 };
    this.#blocks.push(block);
    return block;
  }

  #trim() {
    while (this.#count > MOST_LINES * (this.#isFollowing ? 1 : 2)) {
      const [{ node, entries, isTable }] = this.#blocks.splice(0, 1);
      this.#count -= entries.length;
      (isTable && !node.nextSibling ? node.parentElement : node)?.remove();
    }
  }

  /** Only a move upwards stops the following: the end also moves away when output comes. */
  #notePosition() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    if (scrollHeight - scrollTop - clientHeight < 4) {
      this.#isFollowing = true;
      this.#latest.hidden = true;
    } else if (scrollTop < this.#lastTop) {
      this.#isFollowing = false;
    }
    this.#lastTop = scrollTop;
  }

  /**
   * The links and tables are no stops for Tab. Enter goes to the last link in sight, and the arrows to the others.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target } = event;
    const link = target instanceof HTMLAnchorElement ? target : null;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const by = key === "ArrowLeft" ? -SIDEWAYS_PIXELS : SIDEWAYS_PIXELS;
      for (const table of this.#inSight(this.#content.children)) table.scrollLeft += by;
    } else if (key === "Enter" && link) {
      link.click();
    } else if (key === "Enter") {
      const blocks = this.#inSight(this.#blocks.map(({ node }) => node));
      this.#inSight(blocks.flatMap((block) => [...block.querySelectorAll("a")])).at(-1)?.focus();
    } else if (link && (key === "ArrowUp" || key === "ArrowDown")) {
      const links = [...this.#content.querySelectorAll("a")];
      links[links.indexOf(link) + (key === "ArrowUp" ? -1 : 1)]?.focus();
    } else if (link && key === "Escape") {
      this.scroller.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @template {Element} Part
   * @param {Iterable<Part>} parts
   */
  #inSight(parts) {
    const frame = this.scroller.getBoundingClientRect();
    return [...parts].filter((part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return bottom > frame.top && top < frame.bottom;
    });
  }
}
