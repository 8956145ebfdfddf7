// A panel's frame: its tabs, its line for what went wrong, and keeping the open tab up to date.

import { element } from "../dom.js";
import { Desk } from "./desk.js";

/** @import { App, Panel } from "../app.js" */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {HTMLElement} body
 * @property {() => Promise<void>} load Asks the server, and shows the answer. If it rejects, the reason is shown in
 *   place of the body.
 * @property {(argument: string) => void} [open] Takes what `openPanel` was given after the tab's name.
 */
/** @typedef {(desk: Desk) => Tab} TabMaker */

/** The least time from the end of one refresh to the next. */
const REST_MILLISECONDS = 700;
/** After a slow answer the rest is this many times as long as the answer took. */
const REST_FACTOR = 4;

/**
 * @param {App} app
 * @param {Omit<Panel, "body" | "open" | "close">} panel
 * @param {TabMaker[]} makers
 */
export function addTabbedPanel(app, panel, makers) {
  const trouble = element("p", { class: "panel-trouble", role: "alert" });
  const refusal = element("div", { class: "panel-tab", hidden: true });
  const refresher = new Refresher(load);
  const desk = new Desk(app, { refresh: () => refresher.now(), complain: (text) => (trouble.textContent = text) });
  const tabs = makers.map((make) => make(desk));
  let current = tabs[0];

  const buttons = tabs.map((tab, index) => {
    const id = `${panel.id}-tab-${index}`;
    tab.body.classList.add("panel-tab");
    if (tabs.length > 1) {
      tab.body.role = "tabpanel";
      tab.body.setAttribute("aria-labelledby", id);
    }
    return element("button", { type: "button", role: "tab", id, onclick: () => choose(tab), onkeydown }, tab.name);
  });
  const strip = element("div", { class: "panel-tabs", role: "tablist", hidden: tabs.length === 1 }, buttons);
  const body = element("div", { class: "panel" }, strip, trouble, refusal, ...tabs.map((tab) => tab.body));
  desk.followLinksIn(body);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const index = tabs.indexOf(current);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    choose(tabs.at(next) ?? current);
    buttons.at(next)?.focus();
  }

  /** @param {Tab} chosen */
  function choose(chosen) {
    current = chosen;
    trouble.textContent = "";
    refusal.hidden = true;
    for (const [index, tab] of tabs.entries()) {
      tab.body.hidden = tab !== chosen;
      buttons[index].ariaSelected = String(tab === chosen);
      buttons[index].tabIndex = tab === chosen ? 0 : -1;
    }
    refresher.now();
  }

  /** @type {Set<Tab>} */
  const loaded = new Set();
  let isStale = false;
  async function load() {
    const tab = current;
    const why = await tab.load().then(
      () => null,
      (/** @type {Error} */ error) => error.message,
    );
    if (why === null) loaded.add(tab);
    if (tab !== current) return;
    // What has been shown stays while the line is down, since a letter may be half written.
    if (isStale) trouble.textContent = "";
    isStale = why !== null && loaded.has(tab);
    if (isStale) trouble.textContent = `This may be out of date. ${why}`;
    tab.body.hidden = why !== null && !isStale;
    refusal.hidden = !tab.body.hidden;
    if (why !== null) refusal.replaceChildren(desk.empty(why));
  }

  app.view.onChange(() => refresher.soon());
  app.console.addEventListener("prompt", () => refresher.soon());
  document.addEventListener("visibilitychange", () => refresher.soon());
  app.layout.addPanel({
    ...panel,
    body,
    open(argument) {
      const [word, ...rest] = argument?.split(" ") ?? [];
      const named = tabs.length > 1 ? tabs.find((tab) => tab.name === word) : undefined;
      const given = named ? rest.join(" ") : argument;
      refresher.isOpen = true;
      choose(named ?? current);
      if (given) current.open?.(given);
    },
    close: () => (refresher.isOpen = false),
  });
}

/** Runs one load at a time, and only while its panel can be seen. */
class Refresher {
  isOpen = false;
  #load;
  /** @type {"no" | "soon" | "now"} */
  #wanted = "no";
  #isLoading = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} Set during the rest that follows a load. */
  #rest;

  /** @param {() => Promise<void>} load */
  constructor(load) {
    this.#load = load;
  }

  /** The player has asked for something. */
  now() {
    this.#wanted = "now";
    this.#advance();
  }

  /** The game may have changed. */
  soon() {
    if (this.#wanted === "no") this.#wanted = "soon";
    this.#advance();
  }

  async #advance() {
    const mayWait = this.#wanted === "soon" && (this.#rest !== undefined || document.hidden);
    if (!this.isOpen || this.#isLoading || this.#wanted === "no" || mayWait) return;
    clearTimeout(this.#rest);
    this.#wanted = "no";
    this.#isLoading = true;
    const began = performance.now();
    await this.#load();
    this.#isLoading = false;
    const wake = () => {
      this.#rest = undefined;
      this.#advance();
    };
    this.#rest = setTimeout(wake, Math.max(REST_MILLISECONDS, REST_FACTOR * (performance.now() - began)));
    this.#advance();
  }
}
