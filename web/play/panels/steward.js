// The steward's duties, reserves and last report.

import { element } from "../dom.js";
import { capitalised, section, show } from "./desk.js";

/** @import { Desk } from "./desk.js" */

/** @typedef {{name: string, covers: string, is_on: boolean}} Duty */
/**
 * @typedef {object} Steward
 * @property {boolean} is_allowed
 * @property {string} summary
 * @property {Duty[]} duties
 * @property {number} btu_reserve
 * @property {number} money_reserve
 * @property {string} aside
 * @property {{turn: number, date: string, text: string}[]} log
 */

/** @type {import("./frame.js").TabMaker} */
export function stewardTab(desk) {
  const [duties, report] = [element("div", { class: "panel-stack" }), element("div", { class: "panel-stack" })];
  const [btus, money] = [reserveForm(desk, "btus", "BTUs"), reserveForm(desk, "money", "Dollars")];
  const why = element(
    "p",
    { class: "faint" },
    desk.linked("The steward and `advise do` leave you at least this much."),
  );
  const body = element("div", {}, duties, section("Reserves", why, btus.form, money.form), report);

  async function load() {
    /** @type {Steward} */
    const steward = await desk.app.ask("steward");
    /** @type {(duty: Duty) => HTMLElement} */
    const draw = ({ name, covers, is_on }) => {
      const line = `steward ${is_on ? "off" : "on"} ${name === "all" ? "" : name}`.trim();
      const label = name === "all" ? "All duties" : capitalised(name);
      const attributes = { role: "switch", "aria-checked": String(is_on), "aria-label": label, "data-key": name };
      return element(
        "li",
        {},
        element("span", {}, element("strong", {}, label), element("small", {}, covers)),
        desk.button(is_on ? "On" : "Off", line, attributes),
      );
    };
    const all = { name: "all", covers: "", is_on: steward.duties.every((duty) => duty.is_on) };
    show(
      duties,
      element("p", {}, desk.linked(steward.summary)),
      steward.is_allowed && element("ul", { class: "panel-rows" }, [all, ...steward.duties].map(draw)),
    );
    btus.show(steward.btu_reserve);
    money.show(steward.money_reserve);
    const rounds = steward.log.flatMap(({ turn, date, text }) => [
      element("h4", { class: "label" }, `Turn ${turn}, ${date}`),
      ...errands(desk, text),
    ]);
    const none = element("p", { class: "faint" }, "Your steward has given no commands.");
    show(
      report,
      section("Last report", rounds.length > 0 ? rounds : none, element("p", { class: "faint" }, steward.aside)),
      desk.source("steward", "steward log"),
    );
  }
  return { name: "Steward", body, load };
}

/**
 * A round's reasons, each with its commands. In the log a reason stands at the margin, a command two spaces in, and
 * its output further in, which is left to `steward log`.
 * @param {Desk} desk
 * @param {string} text
 */
function errands(desk, text) {
  return [...text.matchAll(/((?:^\S.*\n)*)((?:^ .*\n)+)/gm)].map(([, reason, given]) => {
    const lines = given.split("\n").filter((line) => /^ {2}\S/.test(line));
    const drawn = lines.map((line) => element("code", {}, desk.linked(line.trim())));
    return element(
      "div",
      { class: "panel-errand" },
      element("p", {}, desk.linked(reason.replaceAll("\n", " "))),
      element("div", { class: "panel-remedy" }, element("div", {}, drawn)),
    );
  });
}

/**
 * @param {Desk} desk
 * @param {string} what The word for it in the command.
 * @param {string} label
 */
function reserveForm(desk, what, label) {
  const field = element("input", { type: "number", min: 0, step: 1, required: true, inputmode: "numeric" });
  const button = element("button", { title: `steward reserve ${what} NUMBER`, "aria-label": `Set ${label}` }, "Set");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    desk.order(`steward reserve ${what} ${field.valueAsNumber}`);
  };
  return {
    form: element("form", { class: "panel-reserve", onsubmit }, element("label", {}, label, field), button),
    /** @param {number} amount It does not replace a figure that is being typed. */
    show(amount) {
      if (field.value === field.defaultValue) field.value = String(amount);
      field.defaultValue = String(amount);
    },
  };
}
