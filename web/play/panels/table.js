// A table that the server picks, sorts and cuts into pages.

import { element, icon } from "../dom.js";
import { figure, show } from "./desk.js";
import { MEANINGS } from "./tables.js";

/** @import { Desk } from "./desk.js" */
/** @import { Listing, Sheet } from "./tables.js" */

/** @typedef {string | number | null} Cell */
/** @typedef {{columns: {name: string, is_number: boolean}[], rows: Cell[][], total: number}} Page */

const PAGE_ROWS = 100;
/** The columns in which -1 stands for none. In a table of sightings it does so in all. */
const CARRIERS = ["ship", "plane"];

/**
 * @param {Listing} listing
 * @returns {import("./frame.js").TabMaker}
 */
export function tableTab(listing) {
  return (desk) => new TableTab(desk, listing);
}

class TableTab {
  #condition = "";
  #sort = "";
  #isDescending = false;
  #offset = 0;
  /** Whether the next answer is for other rows, which are read from the top. */
  #hasMoved = false;
  #sheets = element("div", { class: "panel-choices", role: "group", "aria-label": "Columns" });
  #mistake = element("p", { class: "is-bad", role: "alert" });
  #head = element("tr");
  #rows = element("tbody");
  #table = element("table", {}, element("thead", {}, this.#head), this.#rows);
  #empty = element("div");
  #scroller = element("div", { class: "panel-scroller" }, this.#table, this.#empty);
  #foot = element("div", { class: "panel-bar" });
  #desk;
  #listing;
  #sheet;
  /** @type {HTMLInputElement} */
  #field;

  /**
   * @param {Desk} desk
   * @param {Listing} listing
   */
  constructor(desk, listing) {
    this.#desk = desk;
    this.#listing = listing;
    this.#sheet = listing.sheets[0];
    this.name = this.#table.ariaLabel = listing.name;
    this.#field = element("input", {
      type: "search",
      "aria-label": "Condition",
      placeholder: `?${listing.example}`,
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      oninput: () => this.#field.value === "" && this.#filter(),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#filter();
    };
    const form = element("form", { onsubmit }, this.#field, element("button", {}, "Filter"));
    const tools = element("div", { class: "panel-bar" }, this.#sheets, form);
    this.body = element("div", { class: "panel-table" }, tools, this.#mistake, this.#scroller, this.#foot);
  }

  #filter() {
    this.#condition = this.#field.value
      .trim()
      .replace(/^\?/, "")
      .replace(/\s*([<>=#&/])\s*/g, "$1");
    this.#turnTo(0);
  }

  /** @param {number} offset */
  #turnTo(offset) {
    this.#offset = offset;
    this.#hasMoved = true;
    this.#desk.refresh();
  }

  async load() {
    const [sheet, condition, offset] = [this.#sheet, this.#condition, this.#offset];
    const names = sheet.columns.split(" ");
    if (this.#desk.app.view.me?.deity && !names.includes("owner")) names.splice(1, 0, "owner");
    const sort = !names.includes(this.#sort) ? [] : this.#sort === "sect" ? ["yloc", "xloc"] : [this.#sort];
    const columns = [...names.filter((name) => name !== "sect"), "xloc", "yloc"];
    const query = { name: sheet.table, condition, columns, sort, descending: this.#isDescending, offset };
    show(this.#sheets, this.#listing.sheets.length > 1 && this.#listing.sheets.map((each) => this.#choice(each)));
    /** @type {Page | Error} */
    const page = await this.#desk.app.ask("table", { ...query, limit: PAGE_ROWS, in_words: true }).catch((why) => why);
    if (page instanceof Error && !condition) {
      const isEarly = this.#desk.app.view.me?.status === "sanctuary";
      throw isEarly ? new Error("This table opens once you have left sanctuary. Type `break` to begin.") : page;
    }
    const mistake = page instanceof Error ? page.message : "";
    if (this.#mistake.textContent !== mistake) this.#mistake.textContent = mistake;
    this.#field.ariaInvalid = String(page instanceof Error);
    this.#scroller.hidden = this.#foot.hidden = page instanceof Error;
    if (page instanceof Error) return;
    if (offset > 0 && page.rows.length === 0) return this.#turnTo(0);

    const isNumber = (/** @type {string} */ name) => page.columns[columns.indexOf(name)]?.is_number ?? false;
    show(
      this.#head,
      names.map((name) => this.#heading(name, isNumber(name))),
    );
    const draw = (/** @type {Cell[]} */ cells) => {
      const place = cells.slice(-2).join(",");
      const link = element("a", { role: "link", tabindex: 0, "data-key": `${cells[0]} ${place}` }, place);
      const valueOf = (/** @type {string} */ name) => cells[columns.indexOf(name)];
      const cell = (/** @type {string} */ name) => {
        if (name === "sect") return element("th", { scope: "row" }, link);
        const isUnchanged = name === "newdes" && valueOf(name) === valueOf("des");
        return this.#cell(sheet, name, isUnchanged ? null : valueOf(name), isNumber(name));
      };
      return element("tr", { "data-place": place }, names.map(cell));
    };
    show(this.#rows, page.rows.map(draw));
    this.#table.hidden = page.total === 0;
    const none = condition ? "Nothing meets that condition. `info Syntax` explains conditions." : this.#listing.ifEmpty;
    show(this.#empty, page.total === 0 && this.#desk.empty(none));
    show(this.#foot, this.#desk.source(sheet.command + (condition && ` ?${condition}`)), this.#pager(offset, page));
    if (this.#hasMoved) this.#scroller.scrollTop = 0;
    this.#hasMoved = false;
  }

  /** @param {Sheet} sheet */
  #choice(sheet) {
    const onclick = () => {
      this.#sheet = sheet;
      this.#desk.refresh();
    };
    const isChosen = String(sheet === this.#sheet);
    return element("button", { type: "button", "aria-pressed": isChosen, "data-key": sheet.name, onclick }, sheet.name);
  }

  /**
   * @param {string} name
   * @param {boolean} isNumber Figures are first sorted with the greatest on top.
   */
  #heading(name, isNumber) {
    const onclick = () => {
      this.#isDescending = name === this.#sort ? !this.#isDescending : isNumber && name !== "uid";
      this.#sort = name;
      this.#turnTo(0);
    };
    const order = name === this.#sort && (this.#isDescending ? "descending" : "ascending");
    const arrow = order && icon(this.#isDescending ? "M12 5v14M6 13l6 6 6-6" : "M12 19V5M6 11l6-6 6 6");
    const button = element("button", { type: "button", title: MEANINGS[name], "data-key": name, onclick }, name, arrow);
    return element("th", { scope: "col", class: isNumber && "number", "aria-sort": order }, button);
  }

  /**
   * @param {Sheet} sheet
   * @param {string} name
   * @param {Cell} value
   * @param {boolean} isNumber
   */
  #cell({ table }, name, value, isNumber) {
    const isNone = value === null || (value === -1 && (table.startsWith("seen-") || CARRIERS.includes(name)));
    const isFaint = isNone || (value === 0 && name !== "uid") || value === "none";
    const kind = `${isNumber ? "number" : ""} ${isFaint ? "is-faint" : ""}`.trim() || null;
    if (isNone) return element("td", { class: kind }, "–");
    // Commas would make figures look like coordinates.
    if (typeof value === "number")
      return element("td", { class: kind }, Number.isInteger(value) ? value : value.toFixed(1));
    const meaning = name.endsWith("des") ? this.#desk.app.view.designationName(value) : undefined;
    if (!meaning) return element("td", { class: kind }, value);
    return element(
      "td",
      { title: meaning },
      element("code", {}, value),
      name === "des" && element("small", {}, ` ${meaning}`),
    );
  }

  /**
   * @param {number} offset
   * @param {Page} page
   */
  #pager(offset, { rows, total }) {
    if (total <= PAGE_ROWS) return total > 0 && element("p", { class: "faint" }, `${total} in all`);
    const last = Math.floor((total - 1) / PAGE_ROWS) * PAGE_ROWS;
    /** @type {(name: string, drawing: string, to: number) => HTMLElement} */
    const turn = (name, drawing, to) => {
      const attributes = { "aria-label": name, title: name, "data-key": name, "aria-disabled": String(to === offset) };
      return element(
        "button",
        { type: "button", class: "quiet", ...attributes, onclick: () => this.#turnTo(to) },
        icon(drawing),
      );
    };
    return element(
      "nav",
      { class: "panel-pager", "aria-label": "Pages" },
      turn("First page", "M7 6v12M17 6l-6 6 6 6", 0),
      turn("Previous page", "M15 6l-6 6 6 6", Math.max(offset - PAGE_ROWS, 0)),
      `${figure(offset + 1)}–${figure(offset + rows.length)} of ${figure(total)}`,
      turn("Next page", "M9 6l6 6-6 6", Math.min(offset + PAGE_ROWS, last)),
      turn("Last page", "M17 6v12M7 6l6 6-6 6", last),
    );
  }
}
