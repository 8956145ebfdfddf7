// An order in the making: its form, the pointing at its target, and the previews that the server gives on the way.

import { element, icon } from "../dom.js";
import { isSame, toCoord, toPoint } from "./answers.js";
import * as fields from "./fields.js";
import { ICONS, Slot, capitalized, messageOf, newestOnly, remark } from "./parts.js";
import { canBeGiven, costs, drawRoute } from "./preview.js";

/** @import { Choice, Point, Preview, Request } from "./answers.js" */

/**
 * @typedef {object} Outlets
 * @property {(preview: Preview, request: Request) => Promise<void>} give Runs the order, and resolves at its end.
 * @property {() => void} close
 */

const UNITS_LABELS = /** @type {Record<string, string>} */ ({ navigate: "Ships", bomb: "Planes" });
const RAIDS = [{ value: "", label: "strategic: the whole sector" }, { value: "pin", label: "pinpoint: one target" }];
/** The orders that are usually given several times over, whose forms stay open. */
const REPEATED = ["explore", "fire", "threshold"];
/** A second click on the target confirms, but for these, which may begin a war. */
const WARLIKE = ["attack", "fire", "bomb"];

/** The largest amount that a query carries. */
const LARGEST_NUMBER = 2 ** 31 - 1;

/** Whether a click sends explorers without a confirmation. It lasts from one form to the next. */
let exploresAtOnce = false;

export class OrderForm {
  #app;
  #outlets;
  /** @type {Request} Its `to` is the target that has been picked. */
  #request;
  /** @type {Point | null} Where the pointer is, which is previewed until a target is picked. */
  #hovered = null;
  /** @type {Preview | null} */
  #preview = null;
  /** @type {Request | null} The request that the preview answers. */
  #previewed = null;
  #isOpen = true;
  #isAiming = false;
  #isConfirming = false;
  #clicks = Promise.resolve();
  #fields;
  #choices = new Slot("order-choices");
  #costs = new Slot("order-costs");
  #hint = element("button", { type: "button", class: "quiet order-hint", onclick: () => this.#app.map.focus() });
  /** @type {HTMLInputElement} */
  #target = element("input", {
    type: "text",
    placeholder: "x,y",
    autocomplete: "off",
    "aria-label": "Target",
    oninput: () => this.#readTarget(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && this.#enterTarget(event),
  });
  #targetRow = fields.row("Target", this.#target, this.#hint);
  #confirm = element("button", { class: "primary", "aria-disabled": "true" });
  #edit = element("button", { type: "button", disabled: true, onclick: () => this.#takeToConsole() }, "Edit line");

  /**
   * @param {import("../app.js").App} app
   * @param {Request} request
   * @param {Outlets} outlets
   */
  constructor(app, request, outlets) {
    this.#app = app;
    this.#outlets = outlets;
    this.#request = { ...request };
    this.#fields = this.#makeFields();
    this.#target.value = String(request.to ?? "");
    this.#targetRow.hidden = true;
    this.#confirm.append(icon(ICONS[request.order] ?? ""), capitalized(request.order));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#submit();
    };
    const leave = REPEATED.includes(request.order) ? "Close" : "Cancel";
    const cancel = { type: "button", class: "quiet", title: "Escape", onclick: outlets.close };
    const rows = [this.#targetRow, ...this.#fields.map(({ node }) => node)];
    this.node = element(
      "form",
      { class: "order-form", "aria-label": `Order: ${request.order}`, novalidate: true, onsubmit },
      this.#choices.node,
      element("div", { class: "order-fields" }, rows),
      this.#costs.node,
      element("div", { class: "order-buttons" }, this.#confirm, this.#edit, element("button", cancel, leave)),
    );
  }

  /**
   * Fetches what the form shows, and then puts the focus where the first decision is made.
   * @param {boolean} isByKeyboard
   */
  async open(isByKeyboard) {
    await this.refresh();
    if (!this.#isOpen || !isByKeyboard) return;
    const first = this.node.querySelector(".order-choice input, .order-row:not([hidden]) :is(input, select)");
    const isReady = this.#request.to && canBeGiven(this.#preview);
    (first instanceof HTMLElement && !isReady ? first : this.#confirm).focus();
  }

  close() {
    this.#isOpen = false;
    this.#aim(false);
    drawRoute(this.#app.map, null);
    this.#app.map.mark("order-targets", null);
    this.#app.map.mark("order-target", null);
  }

  /** Asks again for all that the form shows, since the world may have changed. */
  async refresh() {
    await Promise.all([this.#fetchChoices(), this.#fetchPreview()]);
  }

  #makeFields() {
    const { order, from } = this.#request;
    const change = (/** @type {Partial<Request>} */ change) => this.#change(change);
    const sources = [{ value: "here", label: String(from) }, { value: "", label: "the nearest sector that can" }];
    const sector = { value: "", label: "the sector" };
    const made = [
      order === "explore" &&
        fields.tick("Go at each click, without asking", exploresAtOnce, (is) => (exploresAtOnce = is)),
      fields.menu(order === "explore" ? "Send" : "Goods", ({ items, item }) => [items, item], (item) =>
        change({ item, amount: null, max: false }),
      ),
      fields.units(UNITS_LABELS[order] ?? "Units", "units", change),
      fields.units("Escorts", "escorts", change),
      fields.menu("Aim at", ({ ships }, { ship }) => [ships.length > 0 ? [sector, ...ships] : [], ship], (ship) =>
        change({ ship: ship === "" ? null : Number(ship) }),
      ),
      order === "bomb" &&
        fields.menu("Raid", (_, now) => [RAIDS, now.pinpoint ? "pin" : ""], (pin) => change({ pinpoint: pin !== "" })),
      fields.amount(change, order !== "threshold"),
      order === "distribute" && fields.tick("For all my sectors", false, (everywhere) => change({ everywhere })),
      order === "explore" && from &&
        fields.menu("From", (_, now) => [sources, now.from && "here"], (here) => change({ from: here ? from : null })),
    ];
    return made.flatMap((field) => field || []);
  }

  /** @param {Partial<Request>} change */
  #change(change) {
    this.#request = { ...this.#request, ...change };
    if ("to" in change && document.activeElement !== this.#target) this.#target.value = String(change.to ?? "");
    return this.#fetchPreview();
  }

  #fetchChoices = newestOnly(async () => {
    const { order, from } = this.#request;
    if (order !== "designate" && order !== "build") return;
    // The preview, which is asked for at the same time, says what is wrong.
    const choices = /** @type {Choice[] | null} */ (await this.#app.ask("choices", { order, from }).catch(() => null));
    const change = (/** @type {Partial<Request>} */ change) => this.#change(change);
    if (choices) this.#choices.show(choices, () => fields.choiceList(choices, this.#request, change));
  });

  #fetchPreview = newestOnly(async () => {
    const request = this.#request;
    const amount = request.amount ?? 0;
    if (!Number.isInteger(amount) || Math.abs(amount) > LARGEST_NUMBER) {
      return this.#refuse("The amount must be a whole number, and no more than there is.");
    }
    const asked = { ...request, to: request.to ?? this.#hovered };
    try {
      const preview = await this.#app.ask("preview", asked);
      if (this.#isOpen && request === this.#request) this.#show(preview, asked);
    } catch (error) {
      this.#refuse(messageOf(error));
    }
  });

  /**
   * @param {Preview} preview
   * @param {Request} asked
   */
  #show(preview, asked) {
    const { map } = this.#app;
    this.#preview = preview;
    this.#previewed = this.#request;
    for (const field of this.#fields) field.show(preview, this.#request);
    const isPicked = Boolean(this.#request.to);
    this.#targetRow.hidden = !preview.is_aimed;
    this.#target.placeholder = String(asked.to ?? "x,y");
    this.#hint.textContent = isPicked ? "or point at another" : "or point at the map";
    // A screen reader hears of a target that has been picked, and not of every sector that the pointer crosses.
    this.#costs.node.setAttribute("aria-live", isPicked || !preview.is_aimed ? "polite" : "off");
    this.node.classList.toggle("is-aimed", preview.is_aimed);
    const isWaiting = preview.is_aimed && !asked.to && !preview.why_not;
    const invitation = isWaiting && element("p", { class: "faint" }, "Choose a target to see the way and its cost.");
    this.#costs.show([preview, isWaiting], () => [...costs(preview), invitation]);
    this.#confirm.setAttribute("aria-disabled", String(!canBeGiven(preview) || (preview.is_aimed && !isPicked)));
    this.#edit.disabled = !preview.line;
    this.#aim(preview.is_aimed);
    map.mark("order-targets", { sectors: preview.targets.map(toCoord), soft: true });
    map.mark("order-target", this.#request.to ? { sectors: [toCoord(this.#request.to)] } : null);
    drawRoute(map, preview);
  }

  /** @param {string} why */
  #refuse(why) {
    if (!this.#isOpen) return;
    this.#preview = null;
    this.#costs.show(why, () => [remark("bad", why)]);
    this.#confirm.setAttribute("aria-disabled", "true");
    this.#edit.disabled = true;
    drawRoute(this.#app.map, null);
  }

  /** @param {boolean} isAiming */
  #aim(isAiming) {
    if (isAiming === this.#isAiming) return;
    this.#isAiming = isAiming;
    /** @type {import("../app.js").Tool} */
    const tool = {
      hover: (at) => {
        this.#hovered = toPoint(at);
        if (!this.#request.to) void this.#fetchPreview();
      },
      pick: (at) => this.#pick(toPoint(at)),
      cancel: this.#outlets.close,
    };
    this.#app.map.setTool(isAiming ? tool : null);
  }

  /** @param {Point} to */
  #pick(to) {
    const { order } = this.#request;
    const isAgain = isSame(to, this.#request.to);
    this.#target.value = String(to);
    if (order === "explore" && exploresAtOnce) {
      // Each click waits for the one before, whose explorers may have used up the mobility.
      this.#clicks = this.#clicks.then(() => this.#change({ to })).then(() => this.#submit());
    } else if (isAgain && !WARLIKE.includes(order)) {
      void this.#submit();
    } else if (isAgain) {
      this.#confirm.focus();
    } else {
      void this.#change({ to, ship: null });
    }
  }

  #readTarget() {
    const [, x, y] = /^\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*$/.exec(this.#target.value) ?? [];
    this.#hovered = null;
    return this.#change({ to: x && y ? [Number(x), Number(y)] : null });
  }

  /** @param {Event} event */
  async #enterTarget(event) {
    event.preventDefault();
    if (this.#target.value.trim() === "") return this.#app.map.focus();
    await this.#readTarget();
    if (!this.#request.to) this.#refuse("Write the target as x,y, as in 2,0, or point at it on the map.");
    else if (canBeGiven(this.#preview)) this.#confirm.focus();
    const end = this.#preview?.route.at(-1);
    if (end) this.#app.map.uncover(toCoord(end));
  }

  async #submit() {
    if (this.#isConfirming) return;
    this.#isConfirming = true;
    try {
      const shown = this.#previewed === this.#request && this.#preview?.line;
      await this.#fetchPreview();
      const [preview, request] = [this.#preview, this.#request];
      if (!this.#isOpen || !preview || !canBeGiven(preview) || (preview.is_aimed && !request.to)) return;
      if (shown && shown !== preview.line) {
        const why = remark("warn", "Things have changed, and the order with them. Confirm it again.");
        return this.#costs.show(null, () => [why, ...costs(preview)]);
      }
      if (!REPEATED.includes(request.order)) this.#outlets.close();
      await this.#outlets.give(preview, request);
      if (this.#isOpen && request.order === "explore" && request === this.#request) {
        this.#hovered = null;
        this.#target.value = "";
        await this.#change({ to: null });
      }
    } finally {
      this.#isConfirming = false;
    }
  }

  #takeToConsole() {
    const line = this.#preview?.line;
    if (!line) return;
    this.#outlets.close();
    this.#app.console.propose(line);
  }
}
