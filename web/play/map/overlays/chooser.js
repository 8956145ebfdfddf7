// The menu of overlays.

import { element } from "../../dom.js";
import { menu } from "../controls.js";
import { distributionOverlay } from "./distribution.js";
import { conditionOverlay, selectorOverlay } from "./figures.js";
import { rangesOverlay } from "./ranges.js";
import { skyOverlay } from "./sky.js";

/** @import { Ask } from "../../app.js" */
/** @import { GameMap } from "../index.js" */
/** @import { Overlay, Overlays } from "./index.js" */

const ICON = "M12 4l9 5-9 5-9-5zM3 14l9 5 9-5";
const SKIES = /** @type {const} */ (["Cloud", "Wind", "Daylight"]);
const EVERYDAY = {
  Sectors: {
    civil: "Civilians", milit: "Military", food: "Food", mobil: "Mobility", effic: "Efficiency", avail: "Work",
  },
  Resources: { fert: "Fertility", min: "Minerals", gold: "Gold", ocontent: "Oil", uran: "Uranium" },
};

/**
 * @param {GameMap} map
 * @param {Overlays} overlays
 * @param {Ask} ask
 */
export function overlayMenu(map, overlays, ask) {
  const { view } = map;
  const error = element("p", { class: "map-error", role: "alert" });
  const report = (/** @type {Error} */ { message }) => (error.textContent = message);
  const choose = (/** @type {Overlay | null} */ overlay, closes = true) => {
    error.textContent = "";
    overlays.choose(overlay).then(() => closes && close(), report);
  };
  /** @type {(title: string, makers: [string, () => Overlay][]) => HTMLElement} */
  const group = (title, makers) => {
    const chips = makers.map(([name, make]) => {
      const onclick = () => choose(overlays.current?.name === name ? null : make());
      const chip = element("button", { type: "button", "aria-pressed": "false", onclick }, name);
      overlays.addEventListener("change", () => (chip.ariaPressed = String(overlays.current?.name === name)));
      return chip;
    });
    const heading = element("p", { class: "label", "aria-hidden": "true" }, title);
    return element("div", { class: "map-chips", role: "group", "aria-label": title }, heading, chips);
  };

  // Arrow keys change a list's choice at each press, so the menu stays open for it.
  const onchange = () => choose(list.value ? selectorOverlay(view, ask, list.value, list.value) : null, false);
  /** @type {HTMLSelectElement} */
  const list = element("select", { onchange }, element("option", { value: "" }, "Choose…"));
  overlays.addEventListener("change", () => overlays.current?.name === list.value || (list.value = ""));
  const fillList = async () => {
    if (list.length > 1) return;
    /** @type {{name: string, meaning: string}[]} */
    const selectors = await ask("selectors");
    list.length = 1;
    list.append(...selectors.map(({ name, meaning }) => element("option", { value: name }, `${name}: ${meaning}`)));
  };

  const typed = element("input", {
    placeholder: "civ>500&food<20", "aria-label": "Condition",
    autocapitalize: "none", autocomplete: "off", spellcheck: "false",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    choose(typed.value.trim() ? conditionOverlay(view, ask, typed.value.trim()) : null);
  };

  const { node, close, button } = menu("Overlays", ICON, () => void fillList().catch(report), [
    ...Object.entries(EVERYDAY).map(([title, names]) =>
      group(title, Object.entries(names).map(([it, name]) => [name, () => selectorOverlay(view, ask, it, name)]))),
    group("Reach", [
      ["Distribution", () => distributionOverlay(view, ask)],
      ["Ranges", () => rangesOverlay(view, ask)],
    ]),
    group("Weather", SKIES.map((it) => [it, () => skyOverlay(map, ask, it)])),
    element("label", { class: "map-field" }, element("span", { class: "label" }, "Any selector"), list),
    element("form", { class: "map-field", onsubmit },
      element("span", { class: "label", "aria-hidden": "true" }, "Any condition"),
      typed,
      element("button", {}, "Show")),
    error,
  ]);
  overlays.addEventListener("change", () => button.classList.toggle("on", overlays.current !== null));
  return node;
}
