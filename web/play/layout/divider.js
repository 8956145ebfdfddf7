// The line between the map and the console, which is dragged, or moved by the arrow keys, to share out the width.

import { element } from "../dom.js";
import { browserStore } from "../storage.js";

const STEP_PIXELS = 32;

/** @param {HTMLElement} pane The console. The style sheet keeps its width within bounds. */
export function createDivider(pane) {
  const divider = element("div", {
    class: "divider",
    role: "separator",
    tabindex: 0,
    "aria-orientation": "vertical",
    "aria-label": "Width of the console",
    title: "Drag to resize. Double-click for 80 columns.",
  });
  /** @param {number | null} pixels Null for the usual width. */
  function resize(pixels) {
    pane.style.setProperty("--console-width", pixels === null ? null : `${pixels}px`);
    browserStore.set("console-width", pixels);
  }
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) resize(pane.getBoundingClientRect().right - clientX);
  });
  divider.addEventListener("dblclick", () => resize(null));
  divider.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") resize(pane.offsetWidth + STEP_PIXELS);
    else if (key === "ArrowRight") resize(pane.offsetWidth - STEP_PIXELS);
    else if (key === "Enter") resize(null);
  });
  const notePercent = () => (divider.ariaValueNow = String(Math.round((100 * pane.offsetWidth) / innerWidth)));
  new ResizeObserver(notePercent).observe(pane);
  resize(browserStore.get("console-width"));
  return divider;
}
