// The panels of the drawer.

import { adviceTab, digestTab } from "./advice.js";
import { historyTab, overviewTab } from "./dashboard.js";
import { countriesTab, newsTab } from "./diplomacy.js";
import { addTabbedPanel } from "./frame.js";
import { letterTab } from "./letter.js";
import { mailTab } from "./mail.js";
import { manualTab } from "./manual.js";
import { stewardTab } from "./steward.js";
import { tableTab } from "./table.js";
import { FORCES, SECTORS } from "./tables.js";
import { gridTab, weatherTab } from "./weather.js";

const ICONS = {
  dashboard: "M4.2 18a9 9 0 1115.6 0zM12 14l4-5M7 13.5h.1M9 9h.1",
  advice: "M9.5 20.5h5M9 17h6v-1.5c0-1.5 3-2.7 3-6.5a6 6 0 10-12 0c0 3.8 3 5 3 6.5z",
  sectors: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  forces: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 13l3.5-3 3.5 3",
  mail: "M3 6h18v12H3zM3 7l9 7 9-7",
  diplomacy: "M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  manual: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
};

/**
 * `openPanel` takes a tab's name, for the mail also `Write NUMBER`, and for the manual the name of a page.
 * @param {import("../app.js").App} app
 */
export function addPanels(app) {
  /** @type {(id: keyof typeof ICONS, tabs: import("./frame.js").TabMaker[], isWide?: boolean) => void} */
  const add = (id, tabs, isWide = false) =>
    addTabbedPanel(app, { id, title: id[0].toUpperCase() + id.slice(1), icon: ICONS[id], isWide }, tabs);
  add("dashboard", [overviewTab, weatherTab, gridTab, historyTab]);
  add("advice", [adviceTab, stewardTab, digestTab]);
  add("sectors", SECTORS.map(tableTab), true);
  add("forces", FORCES.map(tableTab), true);
  add("mail", [mailTab(false), mailTab(true), letterTab], true);
  add("diplomacy", [countriesTab, newsTab]);
  add("manual", [manualTab], true);
  app.view.onChange(() => app.layout.setBadge("mail", app.view.me?.unread ?? 0));
}
