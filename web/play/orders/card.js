// What the card says of a sector, and the buttons that begin its orders.

import { element, icon } from "../dom.js";
import { ICONS, capitalized, figures, once, remark } from "./parts.js";

/** @import { Card, Forecast, Offer, Own, Point, Report, Request, Unit } from "./answers.js" */
/** @typedef {import("../dom.js").Child} Child */

/**
 * What the card's buttons do.
 * @typedef {object} Actions
 * @property {(request: Request) => void} begin
 * @property {(line: string, answers?: string[]) => void} run
 * @property {(at: Point) => void} show
 */

const STANDINGS = { own: "Unowned", free: "Free land", foreign: "Not yours", landmark: "", uncharted: "Never seen" };

/** @param {Card} card */
export function title(card) {
  return capitalized(card.name ?? (card.standing === "uncharted" ? "uncharted" : "unknown land"));
}

/** @param {Card} card */
export function subtitle({ standing, owner, own, report }) {
  const facts = [
    owner ?? STANDINGS[standing],
    own?.is_capital && "seat of government",
    own?.becoming && `becoming ${own.becoming}`,
    own?.loyal_to && `occupied, loyal to ${own.loyal_to}`,
    report && standing !== "uncharted" && (report.in_sight ? "in sight" : "out of sight"),
  ];
  const words = facts.filter(Boolean).join(" · ");
  return owner ? words : capitalized(words);
}

/**
 * The figures that stay in view when the sheet is low.
 * @param {Card} card
 * @returns {Child[]}
 */
export function vitals({ own }) {
  if (!own) return [];
  const famine = own.forecast?.famine;
  return [
    figures([
      ["Efficiency", `${own.effic}%`],
      ["Mobility", own.mobil],
      ["Working", `${own.work}%`],
      ["Work left", own.avail],
    ]),
    famine && remark("bad", `${famine.victims} will starve at the update, for want of ${famine.food_needed} food.`),
  ];
}

/**
 * @param {Offer} offer
 * @param {Actions} actions
 * @param {string} [unit] The name of the one unit that the order is for.
 */
export function offerButton({ label, request }, actions, unit) {
  const words = capitalized(unit ? request.order : label);
  const attributes = {
    type: "button",
    title: `The command is: ${request.order}`,
    "aria-label": unit && `${words}: ${unit}`,
    "data-key": `${label} ${unit ?? ""}`,
    onclick: () => actions.begin(request),
  };
  return element("button", attributes, icon(ICONS[request.order] ?? ""), words);
}

/**
 * @param {Card["shortcuts"][number]} shortcut
 * @param {Actions} actions
 */
export function shortcutButton({ label, line }, actions) {
  const onclick = once(() => actions.run(line));
  const attributes = { type: "button", class: "sector-shortcut", "data-key": line, onclick };
  return element("button", attributes, label, element("code", {}, line));
}

/**
 * @param {Card} card
 * @param {Actions} actions
 * @returns {Child[]}
 */
export function details(card, actions) {
  const { own, report, units, sightings } = card;
  return [
    own?.forecast && forecast(own.forecast, card),
    own && stocks(own, card, actions),
    units.length > 0 &&
      part("Units", list(units.map((row) => unit(row, actions))), card.more_units > 0 && `and ${card.more_units} more`),
    own && ground(own),
    report && lastReport(report, card),
    sightings.length > 0 && part("Seen here", list(sightings.map(sighting))),
  ];
}

/**
 * @param {string} heading
 * @param {Child[]} children
 */
function part(heading, ...children) {
  return element("div", { class: "sector-part" }, element("h3", { class: "label" }, heading), children);
}

/** @param {Child[][]} rows */
function list(rows) {
  return element("ul", { class: "sector-list" }, rows.map((row) => element("li", {}, row)));
}

/**
 * @param {Forecast} forecast
 * @param {Card} card
 */
function forecast({ name, effic, makes, limit }, card) {
  const strong = (/** @type {string} */ text) => element("strong", {}, text);
  const isSteady = name === card.name && effic === card.own?.effic;
  const growth = [isSteady ? "Stays at " : "Will be ", strong(`${effic}%`), name !== card.name && ` ${name}`];
  const uses = makes?.uses.filter(([, amount]) => amount > 0).map(([item, amount]) => `${amount} ${item}`) ?? [];
  const output = makes && [
    ", and makes ",
    strong(`${makes.amount} ${makes.name}`),
    uses.length > 0 && ` from ${uses.join(", ")}`,
    makes.dollars > 0 && ` for $${makes.dollars}`,
  ];
  const could = makes && makes.most > makes.amount && ` It could make ${makes.most}.`;
  const why = (limit || could) && element("p", { class: "faint" }, limit, could);
  return part("Next update", element("p", {}, growth, output, "."), why);
}

/**
 * @param {Own} own
 * @param {Card} card
 * @param {Actions} actions
 */
function stocks({ stocks, centre }, card, actions) {
  /**
   * A figure that begins an order about its commodity, where the card offers that order.
   * @param {string} order
   * @param {string} item
   * @param {string} label
   * @param {Child[]} text
   */
  const figure = (order, item, label, ...text) => {
    const offer = card.offers.find(({ request }) => request.order === order);
    const onclick = () => offer && actions.begin({ ...offer.request, item });
    const attributes = { type: "button", class: order, disabled: !offer, title: label, "aria-label": label, onclick };
    return element("button", { ...attributes, "data-key": `${order} of ${item}` }, text);
  };
  const rows = stocks.map(({ item, name, amount, threshold }) =>
    element(
      "li",
      {},
      figure("move", item, `${amount} ${name}: move some`, element("span", {}, name), element("b", {}, amount)),
      figure("threshold", item, `Threshold for ${name}: ${threshold || "none"}`, `/ ${threshold || "–"}`),
    ),
  );
  const link = { type: "button", class: "sector-link", "data-key": "centre" };
  const where = centre
    ? ["Distributes to ", element("button", { ...link, onclick: () => actions.show(centre) }, String(centre))]
    : ["No distribution centre"];
  if (rows.length === 0 && !centre) return null;
  const table = element("ul", { class: "sector-stocks" }, rows);
  return part("Stock / threshold", table, element("p", { class: "faint" }, where));
}

/**
 * @param {Unit} unit
 * @param {Actions} actions
 * @returns {Child[]}
 */
function unit({ kind, name, effic, mobil, state, offers }, actions) {
  const facts = [`${effic}%`, kind !== "nuke" && `mobility ${mobil}`, ...state].filter(Boolean).join(", ");
  return [
    element("div", {}, element("strong", {}, capitalized(name)), element("p", { class: "faint" }, facts)),
    ...offers.map((offer) => offerButton(offer, actions, name)),
  ];
}

/** @param {Own} own */
function ground({ resources, river, fallout, facilities }) {
  const features = [river > 0 && `A river of ${river} m³/s`, fallout > 0 && `Fallout ${fallout}`].filter(Boolean);
  const plants = facilities.map(({ name, number, megawatts }) => [
    element("div", {}, `${capitalized(name)} #${number}`),
    element("span", { class: "faint" }, `${megawatts} MW`),
  ]);
  return element(
    "div",
    { class: "sector-part sector-ground" },
    figures(resources),
    features.length > 0 && element("p", {}, features.join(" · ")),
    plants.length > 0 && list(plants),
  );
}

/** @param {number} age In updates. */
function ago(age) {
  if (age <= 0) return "since the last update";
  return age === 1 ? "1 update ago" : `${age} updates ago`;
}

/**
 * @param {Report} report
 * @param {Card} card
 */
function lastReport({ age, source, figures: seen }, card) {
  if (age === null) {
    const advice = "Nothing more is known. A spy, a lookout or a flight would tell more.";
    return card.standing === "foreign" && part("Last report", element("p", { class: "faint" }, advice));
  }
  return part("Last report", element("p", {}, `Seen ${ago(age)}, by ${source}.`), figures(seen));
}

/**
 * @param {Card["sightings"][number]} sighting
 * @returns {Child[]}
 */
function sighting({ name, effic, age }) {
  const facts = [effic !== null && `${effic}%`, `seen ${ago(age)}`].filter(Boolean).join(" · ");
  return [element("div", {}, element("strong", {}, capitalized(name)), element("p", { class: "faint" }, facts))];
}
