// The dashboard's overview, with the race for victory, and the country's history.

import { element } from "../dom.js";
import { countdown } from "../layout/topbar.js";
import { gauge, lineChart, roundSteps } from "./chart.js";
import { dollars, figure, section, show, tiles } from "./desk.js";

/** @import { Desk } from "./desk.js" */
/** @import { TabMaker } from "./frame.js" */

/** @typedef {{income: number, expenses: number, change: number, treasury: number}} Balance */
/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {number} score
 * @property {string} trend
 * @property {number} land
 * @property {number | null} share
 * @property {string} remark
 * @property {boolean} is_rounded
 */
/**
 * @typedef {object} Standings
 * @property {string | null} phase
 * @property {string} title
 * @property {Standing[] | null} rows
 * @property {string[] | null} ways
 * @property {string | null} remark
 */
/** @typedef {{updates: number[], figures: {name: string, title: string, values: number[]}[]}} History */

/** @type {Record<string, string>} */
const TRENDS = { rising: "↑", falling: "↓", steady: "→" };

/** @type {TabMaker} */
export function overviewTab(desk) {
  const { view, ask } = desk.app;
  const [clock, turn, rest] = [element("strong"), element("div"), element("div", { class: "panel-stack" })];
  const heading = element("p", {}, element("span", { class: "label" }, "Next update"), clock);
  const body = element("div", {}, element("div", { class: "panel-clock" }, heading, turn), rest);

  function showClock() {
    const { secondsToUpdate: seconds, me } = view;
    const unset = typeof me?.done === "boolean" ? "When all are done" : "Not set";
    clock.textContent = me?.phase === "ended" ? "None" : seconds === null ? unset : countdown(seconds);
  }
  setInterval(() => body.checkVisibility() && showClock(), 1000);

  async function load() {
    /** @type {[Balance | null, Standings | Error]} A country in sanctuary has no budget, and the rest still shows. */
    const [balance, standings] = await Promise.all([
      ask("balance").catch(() => null),
      ask("standings").catch((why) => why),
    ]);
    const { me } = view;
    showClock();
    const mayFinish = me && me.done !== null && me.status === "active" && me.phase === "running";
    const finish = () => desk.button("Done", "done", { class: "primary", "data-key": "done" });
    show(turn, mayFinish && (me.done ? desk.button("Not done yet", "done no", { "data-key": "done" }) : finish()));
    show(
      rest,
      me &&
        tiles([
          ["BTUs", figure(me.btus), element("span", {}, `of ${figure(me.max_btus)}`, gauge(me.btus / me.max_btus))],
          ["Treasury", dollars(me.money), balance && `${signed(balance.change)} at the update`],
        ]),
      balance && books(desk, balance),
      section(
        "The race for victory",
        standings instanceof Error ? desk.empty(standings.message) : race(desk, standings),
      ),
      desk.source("update", "budget", "standings"),
    );
  }
  return { name: "Overview", body, load };
}

/** @param {number} amount */
function signed(amount) {
  return `${amount > 0 ? "+" : ""}${dollars(amount)}`;
}

/**
 * @param {Desk} desk
 * @param {Balance} balance
 */
function books(desk, { income, expenses, treasury }) {
  /** @type {(label: string, amount: string) => HTMLElement} */
  const row = (label, amount) =>
    element("tr", {}, element("th", { scope: "row" }, label), element("td", { class: "number" }, amount));
  const rows = [
    row("Income", signed(income)),
    row("Expenses", signed(-expenses)),
    row("New treasury", dollars(treasury)),
  ];
  return section(
    "At the update",
    element("table", { class: "panel-books" }, element("tbody", {}, rows)),
    treasury < 0 &&
      element("p", { class: "is-bad" }, desk.linked("You will be in debt. `info Money` says what can be cut.")),
  );
}

/**
 * @param {Desk} desk
 * @param {Standings} standings
 */
function race(desk, { phase, title, rows, ways, remark }) {
  /** @type {(text: string | null) => HTMLElement | null} */
  const note = (text) => (text ? element("p", { class: "faint" }, desk.linked(text)) : null);
  /** @type {(row: Standing, index: number) => HTMLElement} */
  const draw = ({ id, name, score, trend, land, share, remark }, index) =>
    element(
      "tr",
      { class: id === desk.app.view.me?.id && "is-ours" },
      element("td", { class: "number faint" }, index + 1),
      element("th", { scope: "row" }, name, " ", element("small", {}, remark), gauge(score / (rows?.[0].score ?? 1))),
      element(
        "td",
        { class: "number" },
        figure(score, 1),
        " ",
        trend && element("span", { role: "img", "aria-label": trend, title: trend }, TRENDS[trend]),
      ),
      element("td", { class: "number" }, figure(land), share !== null && element("small", {}, ` ${share}%`)),
    );
  const headings = ["#", "Country", "Score", "Land"].map((name) =>
    element("th", { class: name !== "Country" && "number" }, name),
  );
  return [
    note(phase),
    note(title),
    rows &&
      element(
        "table",
        { class: "panel-race" },
        element("thead", {}, element("tr", {}, headings)),
        element("tbody", {}, rows.map(draw)),
      ),
    note(rows?.some((row) => row.is_rounded) ? "Other countries' figures are rounded." : null),
    ways && element("h4", { class: "label" }, "To win"),
    ways &&
      element(
        "ul",
        {},
        ways.map((way) => element("li", {}, way)),
      ),
    note(remark),
  ];
}

/** @type {TabMaker} */
export function historyTab(desk) {
  const { view, ask } = desk.app;
  const whose = element("select", { "aria-label": "Whose history", hidden: true, onchange: desk.refresh });
  const contents = element("div", { class: "panel-stack" });
  let chosen = "score";
  /** @type {{key: string, history: History} | undefined} Only an update adds to a history. */
  let kept;

  async function load() {
    const { me } = view;
    whose.hidden = !me?.deity && me?.phase !== "ended";
    const countries = [...view.countries.values()].filter(({ status }) => !["deity", "visitor"].includes(status));
    show(
      whose,
      countries.map(({ id, name }) => element("option", { value: id, selected: id === me?.id }, name)),
    );
    const country = whose.hidden || !whose.value ? undefined : Number(whose.value);
    const key = `${country} ${me?.turn} ${me?.phase} ${me?.status}`;
    if (kept?.key !== key) kept = { key, history: await ask("history", { country }) };
    const { updates, figures } = kept.history;
    const source = desk.source(`history ${chosen} ${country ?? ""}`.trim());
    const series = figures.find(({ name }) => name === chosen);
    if (updates.length < 2 || !series) {
      return show(contents, desk.empty("There is nothing to chart yet. Each update adds a point."), source);
    }
    show(contents, section(`${series.title}, by update`, course(updates, series)), picker(figures), source);
  }

  /** @param {History["figures"]} figures */
  function picker(figures) {
    const buttons = figures.map(({ name, title, values }) => {
      const onclick = () => {
        chosen = name;
        desk.refresh();
      };
      const attributes = { type: "button", "aria-pressed": String(name === chosen), "data-key": name, onclick };
      return element(
        "button",
        attributes,
        element("span", { class: "label" }, title),
        " ",
        written(name, values.at(-1)),
      );
    });
    return element("div", { class: "panel-figures", role: "group", "aria-label": "Figure to chart" }, buttons);
  }
  return { name: "History", body: element("div", {}, whose, contents), load };
}

/** @param {string} name */
function written(name, value = 0) {
  return name === "money" ? dollars(value) : figure(value, 1);
}

/**
 * @param {number[]} times
 * @param {History["figures"][number]} series
 */
function course(times, { name, title, values }) {
  const [first, last] = [times[0], times[times.length - 1]];
  const highest = values.reduce((one, other) => Math.max(one, other));
  const rounds = roundSteps(first, last, 7).filter((at) => Number.isInteger(at) && at >= first && at <= last);
  const description =
    `${title} went from ${written(name, values[0])} at update ${first} to ${written(name, values.at(-1))} at update ` +
    `${last}. The highest was ${written(name, highest)}, at update ${times[values.indexOf(highest)]}.`;
  const marks = rounds.map((at) => ({ at, label: String(at) }));
  return lineChart({ times, values, marks, description, tone: "brass", height: 200, label: written(name, highest) });
}
