// The card of the selected sector, and the orders that are given from it by pointing.

import { element, icon } from "../dom.js";
import { isSame, toCoord, toPoint } from "./answers.js";
import { details, offerButton, shortcutButton, subtitle, title, vitals } from "./card.js";
import { OrderForm } from "./form.js";
import { ICONS, focusKey, messageOf, newestOnly, once, remark } from "./parts.js";
import { canBeGiven, costs, drawRoute } from "./preview.js";
import { Sheet } from "./sheet.js";

/** @import { Card, Point, Preview, Request } from "./answers.js" */

/** The view carries no stocks, so a co-ruler's or a steward's moves show on the card only when it asks again. */
const REFRESH_MILLISECONDS = 10_000;
/** Changes of the world that come in a burst cause one refresh. */
const BURST_MILLISECONDS = 200;

/** @param {import("../app.js").App} app */
export function addOrders(app) {
  new SectorCard(app).watch();
}

function isByKeyboard() {
  return document.activeElement?.matches(":focus-visible") ?? false;
}

function isOnMapByKeyboard() {
  return isByKeyboard() && document.activeElement?.role === "application";
}

class SectorCard {
  #app;
  #sheet = new Sheet(() => this.#dismiss());
  /** @type {Point | null} */
  #at = null;
  /** @type {OrderForm | null} */
  #form = null;
  /** The key of the button that began the order, which gets the focus back. */
  #opener = "";
  /** @type {import("./card.js").Actions} */
  #actions = {
    begin: (request) => this.#begin(request),
    run: (line, answers = []) => void this.#run(line, answers),
    show: (at) => this.#app.map.show(toCoord(at)),
  };

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    app.layout.overMap.append(this.#sheet.node);
  }

  watch() {
    const { map, view, console } = this.#app;
    map.addEventListener("select", () => void this.#select(map.selected && toPoint(map.selected)));
    let isDue = false;
    const refreshSoon = () => {
      if (isDue || !this.#at || document.hidden) return;
      isDue = true;
      setTimeout(() => {
        isDue = false;
        void this.#refresh();
      }, BURST_MILLISECONDS);
    };
    let turn = view.me?.turn;
    view.addEventListener("change", () => {
      // An order's result from before the update may no longer be true.
      if (view.me?.turn !== turn) this.#sheet.clearResult();
      turn = view.me?.turn;
      refreshSoon();
    });
    console.addEventListener("prompt", refreshSoon);
    document.addEventListener("visibilitychange", refreshSoon);
    setInterval(refreshSoon, REFRESH_MILLISECONDS);
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented) return;
      if (this.#form) this.#closeForm();
      else if (this.#sheet.hasFocus) this.#dismiss();
    });
  }

  #dismiss() {
    if (isByKeyboard()) this.#app.map.focus();
    this.#app.map.selected = null;
  }

  /** @param {Point | null} at */
  async #select(at) {
    if (isSame(at, this.#at)) return;
    this.#closeForm();
    this.#at = at;
    this.#sheet.clearResult();
    this.#sheet.details.node.scrollTop = 0;
    drawRoute(this.#app.map, null);
    if (!at) this.#sheet.node.hidden = true;
    // Enter on the map goes on into the card, and Escape comes back.
    const wasEntered = isOnMapByKeyboard();
    await this.#refresh();
    if (at && wasEntered && isOnMapByKeyboard()) this.#sheet.focus();
  }

  async #refresh() {
    await Promise.all([this.#fetchCard(), this.#form?.refresh()]);
  }

  #fetchCard = newestOnly(async () => {
    const { ask } = this.#app;
    const at = this.#at;
    if (!at) return;
    try {
      const card = /** @type {Card} */ (await ask("sector", { at }));
      // Land that is there to be explored has that order ready on its card.
      const request = card.offers[0]?.request;
      const isOpenLand = request?.order === "explore" && request.to;
      const ready = isOpenLand ? /** @type {Preview} */ (await ask("preview", request)) : null;
      if (at === this.#at) this.#show(card, ready);
    } catch (error) {
      if (at === this.#at) this.#showFailure(at, messageOf(error));
    }
  });

  /**
   * @param {Card} card
   * @param {Preview | null} ready The preview of exploring this sector.
   */
  #show(card, ready) {
    const sheet = this.#sheet;
    const actions = this.#actions;
    this.#showHeading(card.at, card.letter ?? "?", title(card), subtitle(card));
    sheet.vitals.show([card.own, ready], () => (ready ? costs(ready) : vitals(card)));
    sheet.offers.show([card.offers, card.shortcuts, ready], () => [
      ready && canBeGiven(ready) && this.#exploreButton(ready),
      ...card.offers.map((offer) => {
        const isReady = canBeGiven(ready) && offer.request.order === "explore";
        return offerButton(isReady ? { ...offer, label: "options" } : offer, actions);
      }),
      ...card.shortcuts.map((shortcut) => shortcutButton(shortcut, actions)),
    ]);
    sheet.details.show(card, () => details(card, actions));
    if (!this.#form) drawRoute(this.#app.map, ready);
  }

  /**
   * @param {Point} at
   * @param {string} why
   */
  #showFailure(at, why) {
    this.#showHeading(at, "?", "Sector", "");
    this.#sheet.vitals.show(why, () => [remark("bad", why)]);
    for (const slot of [this.#sheet.offers, this.#sheet.details]) slot.show(why, () => []);
  }

  /**
   * @param {Point} at
   * @param {string} letter
   * @param {string} name
   * @param {string} standing
   */
  #showHeading(at, letter, name, standing) {
    this.#sheet.heading.show([at, letter, name, standing], () => [
      element("code", { class: "sector-letter", "aria-hidden": "true" }, letter),
      element("h2", {}, name, " ", element("span", {}, String(at))),
      element("p", { class: "faint" }, standing),
    ]);
    this.#sheet.node.hidden = false;
  }

  /** @param {Preview} ready */
  #exploreButton({ line, answers }) {
    const onclick = once(() => this.#actions.run(line ?? "", answers));
    const attributes = { type: "button", class: "primary", title: line, "data-key": "explore ", onclick };
    return element("button", attributes, icon(ICONS.explore ?? ""), "Explore");
  }

  /** @param {Request} request */
  #begin(request) {
    const wantsFocus = isByKeyboard();
    this.#opener = document.activeElement?.getAttribute("data-key") ?? "";
    this.#form = new OrderForm(this.#app, request, {
      give: (preview, given) => this.#give(preview, given),
      close: () => this.#closeForm(),
    });
    this.#sheet.clearResult();
    this.#sheet.setForm(this.#form.node);
    this.#sheet.node.focus({ preventScroll: true });
    void this.#form.open(wantsFocus);
  }

  #closeForm() {
    const form = this.#form;
    if (!form) return;
    const hadFocus = this.#sheet.hasFocus || isOnMapByKeyboard();
    this.#form = null;
    form.close();
    this.#sheet.setForm(null);
    if (hadFocus && !focusKey(this.#sheet.node, this.#opener)) this.#sheet.node.focus({ preventScroll: true });
    void this.#fetchCard();
  }

  /**
   * Gives an order, and then selects the sector where the player is likely to go on.
   * @param {Preview} preview
   * @param {Request} request
   */
  async #give({ line, answers }, { order, units, to }) {
    const selected = this.#at;
    await this.#run(line ?? "", answers, async () => {
      let next = order === "attack" || order === "build" ? to : null;
      if (order === "march" || order === "navigate") {
        // The units may have been stopped on the way.
        const moved = await this.#app.ask("preview", { order, units: units?.slice(0, 1) }).catch(() => null);
        next = moved?.start;
      }
      if (next && selected === this.#at && !this.#form) this.#actions.show(next);
    });
  }

  /**
   * @param {string} line
   * @param {string[]} answers
   * @param {() => Promise<void>} [moveOn] Called once the command has ended, before its result is shown.
   */
  async #run(line, answers, moveOn) {
    this.#sheet.showResult(line, []);
    const output = await this.#app.console.run(line, answers).catch((error) => [messageOf(error)]);
    await moveOn?.();
    this.#sheet.showResult(line, output);
    await this.#refresh();
  }
}
