// The buttons and menus at the map's edge.

import { element, icon } from "../dom.js";

/** @import { GameMap } from "./index.js" */

export const CLOSE = "M6 6l12 12M18 6L6 18";
const ICONS = {
  nearer: "M12 5v14M5 12h14",
  farther: "M5 12h14",
  home: "M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5",
  area: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
};

/** @param {GameMap} map */
export function mapButtons(map) {
  /**
   * @param {string} name
   * @param {string} hint
   * @param {string} path
   * @param {() => void} onclick
   */
  const button = (name, hint, path, onclick) =>
    element("button", { type: "button", "aria-label": name, title: `${name} (${hint})`, onclick }, icon(path));
  const zoom = (/** @type {number} */ notches) => () => {
    map.stage.camera.zoomBy(notches);
    map.moved();
  };
  const area = button("Mark an area", "Shift and drag", ICONS.area, () => {
    map.area.arm(!map.area.isArmed);
    if (map.area.isArmed && area.matches(":focus-visible")) map.focus();
  });
  area.ariaPressed = "false";
  map.area.addEventListener("change", () => {
    area.ariaPressed = String(map.area.isArmed);
    map.stage.canvas.classList.toggle("marking", map.area.isArmed);
  });
  return element(
    "div",
    { class: "map-buttons", role: "group", "aria-label": "Map controls" },
    button("Zoom in", "+", ICONS.nearer, zoom(1)),
    button("Zoom out", "-", ICONS.farther, zoom(-1)),
    button("Go home", "h", ICONS.home, () => map.goHome()),
    map.area.isOffered && area,
  );
}

/**
 * A button that opens a card below it. The card closes at Escape, and when the pointer or the focus goes elsewhere.
 * @param {string} name
 * @param {string} path
 * @param {() => void} onOpen
 * @param {Node[]} contents
 */
export function menu(name, path, onOpen, contents) {
  const card = element("div", { class: "map-menu-card", hidden: true }, contents);
  const set = (/** @type {boolean} */ isOpen) => {
    if (isOpen) onOpen();
    card.hidden = !isOpen;
    button.ariaExpanded = String(isOpen);
  };
  const close = () => {
    if (card.contains(document.activeElement)) button.focus();
    set(false);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || card.hidden) return;
    event.preventDefault();
    event.stopPropagation();
    close();
  };
  const onclick = () => set(Boolean(card.hidden));
  const attributes = { type: "button", title: name, "aria-expanded": "false", onclick };
  const button = element("button", attributes, icon(path), element("span", {}, name));
  const node = element("div", { class: "map-menu", onkeydown }, button, card);
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => card.hidden || event.composedPath().includes(node) || set(false));
  }
  return { node, button, close };
}
