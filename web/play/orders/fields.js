// The controls of an order's form. Each is made once and then kept in step, so that typing is never disturbed.

import { element } from "../dom.js";
import { Slot, capitalized, prose } from "./parts.js";

/** @import { Choice, Preview, Request } from "./answers.js" */
/** @typedef {(change: Partial<Request>) => void} Change */
/** @typedef {{node: HTMLElement, show: (preview: Preview, request: Request) => void}} Field */

/** A slider for an amount without a natural limit reaches this far, or to the amount. */
const OPEN_SLIDER = 1000;

/**
 * @param {string} label
 * @param {import("../dom.js").Child[]} controls
 */
export function row(label, ...controls) {
  const name = element("span", { class: "label", "aria-hidden": "true" }, label);
  return element("div", { class: "order-row" }, name, controls);
}

/**
 * A list to choose one from, which is hidden while there is no choice.
 * @param {string} label
 * @param {(preview: Preview, request: Request) => [import("./answers.js").Pick<string | number>[], unknown]} read
 *   Gives the entries, and the value of the one that is chosen.
 * @param {(value: string) => void} choose
 * @returns {Field}
 */
export function menu(label, read, choose) {
  const select = element("select", { "aria-label": label });
  select.addEventListener("change", () => choose(select.value));
  const node = row(label, select);
  node.hidden = true;
  let listed = "";
  /** @type {Field["show"]} */
  const show = (preview, request) => {
    const [picks, chosen] = read(preview, request);
    node.hidden = picks.length === 0;
    if (listed !== JSON.stringify(picks)) {
      listed = JSON.stringify(picks);
      select.replaceChildren(...picks.map(({ value, label }) => element("option", { value }, capitalized(label))));
    }
    select.value = String(chosen ?? "");
  };
  return { node, show };
}

/**
 * @param {Change} change
 * @param {boolean} hasMax Whether there is a most that is worth asking for.
 * @returns {Field}
 */
export function amount(change, hasMax) {
  const number = element("input", { type: "number", inputmode: "numeric", "aria-label": "Amount" });
  const typed = () => change({ amount: number.value === "" ? null : Number(number.value), max: false });
  number.addEventListener("input", typed);
  const slid = () => {
    number.value = slider.value;
    typed();
  };
  const slider = element("input", { type: "range", "aria-label": "Amount, by slider", oninput: slid });
  const max = element("button", { type: "button", hidden: !hasMax, onclick: () => change({ max: true }) }, "Max");
  const node = row("Amount", number, slider, max);
  node.hidden = true;
  /** @type {Field["show"]} */
  const show = (preview, request) => {
    node.hidden = !preview.amount && (node.hidden || !node.contains(document.activeElement));
    if (!preview.amount) return;
    const { value, least, most } = preview.amount;
    slider.min = String(least);
    if (document.activeElement !== slider) {
      slider.max = String(hasMax ? most : Math.max(OPEN_SLIDER, value));
      slider.value = String(value);
    }
    if (document.activeElement !== number || request.max) number.value = String(value);
    max.setAttribute("aria-pressed", String(Boolean(request.max)));
  };
  return { node, show };
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} toggle
 * @returns {Field}
 */
export function tick(label, checked, toggle) {
  const box = element("input", { type: "checkbox", checked });
  box.addEventListener("change", () => toggle(box.checked));
  return { node: element("label", { class: "order-tick" }, box, label), show() {} };
}

/**
 * A box to tick for each unit that could take part.
 * @param {string} label
 * @param {"units" | "escorts"} field
 * @param {Change} change
 * @returns {Field}
 */
export function units(label, field, change) {
  const boxes = new Slot("order-units");
  boxes.node.setAttribute("role", "group");
  boxes.node.setAttribute("aria-label", label);
  const node = row(label, boxes.node);
  node.hidden = true;
  const onchange = () => {
    const ticked = /** @type {NodeListOf<HTMLInputElement>} */ (boxes.node.querySelectorAll(":checked"));
    change({ [field]: [...ticked].map((box) => Number(box.value)) });
  };
  /** @type {Field["show"]} */
  const show = (preview, request) => {
    node.hidden = preview[field].length === 0;
    boxes.show(preview[field], () =>
      preview[field].map(({ value, label }) => {
        const checked = request[field]?.includes(value);
        const box = element("input", { type: "checkbox", value, checked, "data-key": value, onchange });
        return element("label", { class: "order-tick" }, box, label);
      }),
    );
  };
  return { node, show };
}

/**
 * The types that a sector might become or build, with the reason under each that it cannot.
 * @param {Choice[]} choices
 * @param {Request} request
 * @param {Change} change
 * @returns {import("../dom.js").Child[]}
 */
export function choiceList(choices, request, change) {
  const isLettered = request.order === "designate";
  const entry = (/** @type {Choice} */ { kind, name, label, detail, why_not }) => {
    const checked = kind === (request.kind ?? null) && name === (request.name ?? null);
    const onchange = () => change({ kind, name, to: null, amount: null, max: false });
    return element(
      "label",
      { class: `order-choice ${why_not ? "barred" : ""}` },
      element("input", { type: "radio", name: "choice", checked, "data-key": `${kind} ${name}`, onchange }),
      isLettered && element("code", { "aria-hidden": "true" }, name),
      element("strong", {}, capitalized(label)),
      element("span", { class: "faint" }, detail),
      why_not && element("small", {}, prose(why_not)),
    );
  };
  return [...new Set(choices.map(({ group }) => group))].map((group) => {
    const entries = choices.filter((choice) => choice.group === group).map(entry);
    return element("fieldset", {}, element("legend", { class: "label" }, group), entries);
  });
}
