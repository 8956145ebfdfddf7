// The card's frame, which lies over a corner of the map, or on a phone along its foot.

import { element, icon } from "../dom.js";
import { Slot, prose } from "./parts.js";

const CLOSE = "M6 6l12 12M18 6L6 18";
const RAISE = "M6 15l6-6l6 6";
/** An order's result shows this many of its last lines. The console has them all. */
const RESULT_LINES = 3;

export class Sheet {
  heading = new Slot("sector-heading");
  vitals = new Slot("sector-vitals");
  offers = new Slot("sector-offers");
  details = new Slot("sector-details");
  #result = element("div", { class: "sector-result" });
  #summary = element("div", { class: "sector-summary" }, this.vitals.node, this.offers.node, this.details.node);
  #raise = element(
    "button",
    { type: "button", class: "quiet sector-raise", "aria-label": "Details", onclick: () => this.#toggle() },
    icon(RAISE),
  );
  /** @type {HTMLElement | null} */
  #form = null;

  /** @param {() => void} close */
  constructor(close) {
    const closer = { type: "button", class: "quiet", "aria-label": "Close the card", onclick: close };
    this.node = element(
      "section",
      { class: "sector-card", "aria-label": "Sector", tabindex: -1, hidden: true },
      element("header", {}, this.heading.node, this.#raise, element("button", closer, icon(CLOSE))),
      this.#result,
      this.#summary,
    );
    this.#raise.setAttribute("aria-expanded", String(!matchMedia("(max-width: 50rem), (max-height: 34rem)").matches));
    this.heading.node.addEventListener("click", () => this.#toggle());
  }

  get hasFocus() {
    return this.node.contains(document.activeElement);
  }

  /** Puts the focus on the first order, or else on the card. */
  focus() {
    (this.offers.node.querySelector("button") ?? this.node).focus({ preventScroll: true });
  }

  #toggle() {
    if (!this.#form) this.#raise.setAttribute("aria-expanded", String(this.#raise.ariaExpanded !== "true"));
  }

  /** @param {HTMLElement | null} form Takes the place of the figures and the buttons. */
  setForm(form) {
    this.#form?.remove();
    this.#form = form;
    this.#summary.hidden = this.#raise.hidden = form !== null;
    if (form) this.node.append(form);
  }

  /**
   * Shows an order and the end of what it printed. The console reads that aloud, so this does not.
   * @param {string} line
   * @param {string[]} output
   */
  showResult(line, output) {
    const lines = output.filter((text) => text.trim() !== "").slice(-RESULT_LINES);
    this.#result.replaceChildren(element("code", {}, line), ...lines.map((text) => element("p", {}, prose(text))));
  }

  clearResult() {
    this.#result.replaceChildren();
  }
}
