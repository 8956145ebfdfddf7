// The page on which a stranger watches a game of bots: the whole map, the clock, and the countries by size.

import { Connection } from "./connection.js";
import { element } from "./dom.js";
import { PHASES, countdown, reading } from "./layout/topbar.js";
import { createMap } from "./map/index.js";
import { ownerColour } from "./map/palette.js";
import { View } from "./view.js";

const RETRY_MILLISECONDS = 4000;

const connection = new Connection(null, null);
const view = new View();
const title = element("h1", {}, "Empire");
const [date, update] = ["Date", "Update in"].map(reading);
const notice = element("p", { class: "watch-notice", role: "status" });
const standings = element("ol", {});
const pane = element("main", {}, notice);
document.body.append(element(
  "div",
  { class: "watch" },
  element("header", {}, title, element("dl", {}, date.node, update.node), element("a", { href: "/" }, "Front page")),
  pane,
  element("section", { "aria-label": "Countries by size" },
    element("h2", { class: "label" }, "Sectors held"), standings),
));
const map = createMap(pane, { view });

function showClock() {
  const { me, secondsToUpdate: seconds } = view;
  if (!me) return;
  date.show(me.date, `Turn ${me.turn}`);
  if (PHASES[me.phase]) update.show(PHASES[me.phase], "Phase");
  else if (seconds === null) update.show("Not set", "Update");
  else update.show(countdown(seconds), "Update in");
}

function showStandings() {
  const lands = [...Map.groupBy(map.names.regions, ({ owner }) => owner)].map(([owner, regions]) => (
    { owner, heart: regions[0].seat, count: regions.reduce((sum, { count }) => sum + count, 0) }
  ));
  lands.sort((one, other) => other.count - one.count || one.owner - other.owner);
  const focused = standings.querySelector("button:focus")?.getAttribute("value");
  standings.replaceChildren(...lands.map(({ owner, heart, count }) => {
    const button = element(
      "button",
      { type: "button", value: owner, title: "Show it on the map", onclick: () => map.visit(heart) },
      element("span", { class: "watch-name" }, view.countryName(owner), " ", element("small", {}, `#${owner}`)),
      " ",
      element("span", {}, count),
    );
    button.style.setProperty("--own", ownerColour(view, owner));
    button.style.setProperty("--share", `${(100 * count) / lands[0].count}%`);
    return element("li", {}, button);
  }));
  [...standings.querySelectorAll("button")].find(({ value }) => value === focused)?.focus();
}

view.onChange(({ full, countries, sectors }) => {
  notice.textContent = view.me?.ending ?? "";
  showClock();
  if (full || countries || sectors.some(({ before, after }) => before?.owner !== after?.owner)) showStandings();
});
setInterval(showClock, 1000);

const askToWatch = () => connection.enter({ type: "watch" });
connection.on("view", (message) => view.apply(message));
connection.on("hello", ({ game }) => {
  title.textContent = game;
  document.title = `Watching ${game}`;
});
// A watcher has no seat, so its state changes only when it is refused or the line drops.
connection.on("state", () => {
  notice.textContent = `${connection.reason?.why ?? ""} This page keeps trying.`;
  setTimeout(askToWatch, RETRY_MILLISECONDS);
});
askToWatch();
