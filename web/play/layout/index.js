// The page's frame: the top bar, the rail, the map with the drawer over it, and the console.

import { element, icon } from "../dom.js";
import { createDivider } from "./divider.js";

/** @import { Panel } from "../app.js" */

/** Here the page shows one of the map, the console and a panel at a time. layout.css has the same width. */
const NARROW = matchMedia("(max-width: 50rem)");
/** A drawer that leaves less of the map than this many pixels is closed to show a sector. */
const LEAST_MAP = 340;
const MAP_ICON = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9.5v5M9.5 12h5";
const CONSOLE_ICON = "M3 5h18v14H3zM7 10l3 2.5L7 15M13 15h4";

/** The `Layout` of app.js. */
export class PageLayout {
  topBar = element("header", { class: "top-bar" });
  /** Under the top bar, for what holds until the player or the game changes it. */
  banner = element("div", { class: "banner", role: "status" });
  /** Over everything, for alarms. */
  alarms = element("div", { class: "alarms", role: "alert" });
  mapPane = element("div", { class: "map-pane" });
  overMap = element("div", { class: "over-map" });
  consolePane = element("section", { class: "console", "aria-label": "Console" });

  /** @type {Map<string, {panel: Panel, button: HTMLElement, badge: HTMLElement}>} */
  #panels = new Map();
  /** @type {Panel | null} */
  #open = null;
  #mapButton = railButton("Map", MAP_ICON, () => this.#show("map"));
  #consoleButton = railButton("Console", CONSOLE_ICON, () => this.#show("console"));
  #rail = element("nav", { class: "rail", "aria-label": "Panels" }, this.#mapButton, this.#consoleButton);
  #title = element("h2", { id: "drawer-title" });
  #contents = element("div", { class: "drawer-body" });
  #drawer = element(
    "section",
    { class: "drawer", hidden: true, tabindex: -1, "aria-labelledby": "drawer-title" },
    element(
      "header",
      {},
      this.#title,
      element(
        "button",
        { type: "button", class: "quiet", "aria-label": "Close the panel", onclick: () => this.#show("map") },
        icon("M6 6l12 12M18 6L6 18"),
      ),
    ),
    this.#contents,
  );
  #chart = element("section", { class: "map-region", "aria-label": "Map" }, this.mapPane, this.overMap);
  #root = element("div", { class: "game" });

  constructor() {
    const skip = (/** @type {Event} */ event) => {
      event.preventDefault();
      document.getElementById("command-line")?.focus();
    };
    const stage = element("div", { class: "stage" }, this.#drawer, this.#chart);
    this.#root.append(
      element("a", { class: "skip button primary", href: "#command-line", onclick: skip }, "Skip to the command line"),
      this.topBar,
      this.banner,
      this.#rail,
      element("main", {}, this.alarms, stage, createDivider(this.consolePane), this.consolePane),
    );
    document.body.append(this.#root);
    this.#mapButton.classList.add("is-narrow-only");
    this.#consoleButton.classList.add("is-narrow-only");
    for (const part of [this.#drawer, this.#rail]) part.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#noteCover()).observe(this.#drawer);
    NARROW.addEventListener("change", () => this.#noteCover());
    this.#fitAboveKeyboard();
    this.#show("map");
  }

  /** @param {Panel} panel */
  addPanel(panel) {
    const toggle = () => (this.#open === panel && !NARROW.matches ? this.#show("map") : this.openPanel(panel.id));
    const button = railButton(panel.title, panel.icon, toggle);
    const badge = element("span", { class: "badge", hidden: true });
    button.append(badge);
    this.#rail.append(button);
    this.#panels.set(panel.id, { panel, button, badge });
  }

  /**
   * @param {string} id
   * @param {string} [argument]
   */
  openPanel(id, argument) {
    const { panel, button } = this.#panels.get(id) ?? {};
    if (!panel) return;
    if (panel !== this.#open) {
      this.#show(panel);
      this.#title.textContent = panel.title;
      this.#contents.replaceChildren(panel.body);
      this.#contents.scrollTop = 0;
      this.#drawer.classList.toggle("is-wide", Boolean(panel.isWide));
      this.#drawer.focus({ preventScroll: true });
      button?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    panel.open(argument);
  }

  /**
   * @param {string} id
   * @param {number} count
   */
  setBadge(id, count) {
    const badge = this.#panels.get(id)?.badge;
    if (!badge) return;
    badge.hidden = count === 0;
    badge.textContent = count > 99 ? "99+" : String(count);
  }

  showMap() {
    if (NARROW.matches || this.#chart.offsetWidth - this.#drawer.offsetWidth < LEAST_MAP) this.#show("map");
  }

  /** Gives the console the whole of a narrow screen. */
  showConsole() {
    if (NARROW.matches) this.#show("console");
  }

  /** @param {"map" | "console" | Panel} what */
  #show(what) {
    const last = this.#open;
    const hadFocus = this.#drawer.contains(document.activeElement);
    this.#open = typeof what === "string" ? null : what;
    this.#root.dataset.shows = typeof what === "string" ? what : "panel";
    this.#drawer.hidden = !this.#open;
    this.#mapButton.ariaPressed = String(what === "map");
    this.#consoleButton.ariaPressed = String(what === "console");
    for (const { panel, button } of this.#panels.values()) button.ariaPressed = String(what === panel);
    this.#noteCover();
    if (!last) return;
    last.close();
    if (hadFocus) this.#panels.get(last.id)?.button.focus({ preventScroll: true });
  }

  /** What is wholly covered is no stop for Tab. */
  #noteCover() {
    this.#chart.inert = NARROW.matches && this.#root.dataset.shows !== "map";
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Escape" || event.defaultPrevented || !this.#open) return;
    event.preventDefault();
    this.#show("map");
  }

  /** Safari lays its keyboard over the page, where other browsers shrink the page. */
  #fitAboveKeyboard() {
    const viewport = window.visualViewport;
    viewport?.addEventListener("resize", () => {
      const isCovered = viewport.scale === 1 && viewport.height < innerHeight - 1;
      this.#root.style.setProperty("height", isCovered ? `${viewport.height}px` : null);
      if (isCovered) scrollTo(0, 0);
    });
  }
}

/**
 * @param {string} name
 * @param {string} drawing
 * @param {() => void} onclick
 */
function railButton(name, drawing, onclick) {
  const label = element("span", {}, name);
  return element("button", { type: "button", "aria-pressed": "false", onclick }, icon(drawing), label);
}
