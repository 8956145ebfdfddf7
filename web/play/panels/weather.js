// The weather and its forecast, and the grid that runs on it.

import { element } from "../dom.js";
import { gauge, lineChart } from "./chart.js";
import { capitalised, figure, section, show, tiles } from "./desk.js";

/** @import { TabMaker } from "./frame.js" */

/** @typedef {{name: string, title: string, unit: string, at: [number, number], forecast: number[]}} Reading */
/**
 * @typedef {object} Grid
 * @property {{name: string, count: number, megawatts: number}[]} sources
 * @property {number[]} supply
 * @property {number} demand
 * @property {number} coming_demand
 * @property {number} charge
 * @property {number} capacity
 * @property {string} storage
 * @property {number} electrification
 * @property {number} work_bonus
 */
/**
 * @typedef {object} Outlook
 * @property {number} hour
 * @property {number} step_hours
 * @property {string} conditions
 * @property {string[]} warnings
 * @property {Reading[]} weather
 * @property {Grid} grid
 */

/** @type {Record<string, string>} */
const TONES = { cloud: "faint", sun: "brass", wind: "good", river: "cool" };

/** @param {number} hours Since a midnight. */
function timeOfDay(hours) {
  const minutes = Math.round(hours * 60);
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * @param {Outlook} outlook
 * @param {{title: string, unit: string, values: number[], digits?: 0 | 1}} series
 * @param {Pick<import("./chart.js").Chart, "tone" | "height" | "level">} look
 */
function forecast({ hour, step_hours }, { title, unit, values, digits = 0 }, look) {
  if (values.length < 2) return null;
  const times = values.map((_, index) => hour + index * step_hours);
  const hours = Math.round(times[times.length - 1] - hour);
  const apart = hours > 12 ? 6 : hours > 6 ? 3 : 1;
  const marks = [];
  for (let at = Math.ceil(hour / apart) * apart; at <= hour + hours; at += apart)
    marks.push({ at, label: timeOfDay(at) });
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  /** @type {(value: number) => string} */
  const when = (value) => `${figure(value, digits)} ${unit} at ${timeOfDay(times[values.indexOf(value)])}`;
  const description = `${title} in the next ${hours} hours: lowest ${when(lowest)}, highest ${when(highest)}.`;
  return lineChart({ times, values, marks, description, label: highest > 0 ? when(highest) : undefined, ...look });
}

/** @type {TabMaker} */
export function weatherTab(desk) {
  const body = element("div");
  async function load() {
    /** @type {Outlook} */
    const outlook = await desk.app.ask("dashboard");
    const capital = outlook.weather[0].at.join(",");
    const draw = (/** @type {Reading} */ { name, title, unit: plain, at, forecast: values }) => {
      const unit = plain.replace("m2", "m²").replace("m3", "m³");
      const place = at.join(",") !== capital && element("small", {}, desk.linked(` at ${at.join(",")}`));
      const present = element(
        "p",
        {},
        element("strong", {}, figure(values[0])),
        " ",
        element("small", {}, `${unit} now`),
      );
      return element(
        "section",
        { class: "panel-reading" },
        element("header", {}, element("h3", {}, title, place), present),
        forecast(outlook, { title, unit, values }, { tone: TONES[name] }),
      );
    };
    show(
      body,
      element(
        "p",
        {},
        desk.linked(`${capitalised(outlook.conditions)} at ${capital}. The charts look ahead from now.`),
      ),
      outlook.warnings.map((warning) => element("p", {}, element("strong", {}, desk.linked(warning)))),
      outlook.weather.map(draw),
      !outlook.weather.some(({ name }) => name === "river") && element("p", { class: "faint" }, "You hold no river."),
      desk.source("dashboard", `forecast ${capital}`),
    );
  }
  return { name: "Weather", body, load };
}

/** @type {TabMaker} */
export function gridTab(desk) {
  const body = element("div");
  async function load() {
    /** @type {Outlook} */
    const outlook = await desk.app.ask("dashboard");
    const { sources, supply, demand, coming_demand, charge, capacity, storage, electrification, work_bonus } =
      outlook.grid;
    const spare = supply[0] - demand;
    /** @type {(text: string, share: number) => HTMLElement} */
    const gauged = (text, share) => element("span", {}, text, gauge(share));
    const series = { title: "Supply", unit: "MW", values: supply, digits: /** @type {const} */ (1) };
    const level = { value: demand, label: `Demand ${megawatts(demand)}` };
    show(
      body,
      tiles([
        ["Supply", megawatts(supply[0]), `${megawatts(Math.abs(spare))} ${spare < 0 ? "short" : "spare"}`],
        ["Demand", megawatts(demand), `${megawatts(coming_demand)} next turn`],
        ["Storage", `${figure(charge, 1)} MWh`, gauged(storage, charge / capacity)],
        [
          "Electrification",
          `${figure(electrification)}%`,
          gauged(`work ${work_bonus < 0 ? "" : "+"}${figure(work_bonus, 1)}%`, electrification / 100),
        ],
      ]),
      sources.length === 0
        ? desk.empty("You have no facilities. `info Electricity` says how to build them, and why.")
        : [
            section(
              "Supply by source",
              element("table", { class: "panel-race" }, element("tbody", {}, sourceRows(sources))),
            ),
            section("Supply ahead, in MW", forecast(outlook, series, { tone: "good", height: 160, level })),
          ],
      desk.source("dashboard", "facility *"),
    );
  }
  return { name: "Grid", body, load };
}

/** @param {number} power */
function megawatts(power) {
  return `${figure(power, 1)} MW`;
}

/** @param {Grid["sources"]} sources */
function sourceRows(sources) {
  const most = Math.max(...sources.map((source) => source.megawatts));
  return sources.map(({ name, count, megawatts: power }) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        capitalised(name),
        element("small", {}, ` × ${figure(count)}`),
        gauge(power / most),
      ),
      element("td", { class: "number" }, megawatts(power)),
    ),
  );
}
