// The page's start: the login, and then the game's parts, which meet only here.

import { Connection } from "./connection.js";
import { CommandConsole } from "./console/index.js";
import { PageLayout } from "./layout/index.js";
import { addNotices } from "./layout/notices.js";
import { fillTopBar } from "./layout/topbar.js";
import { Login } from "./login/index.js";
import { createMap } from "./map/index.js";
import { addOrders } from "./orders/index.js";
import { addPanels } from "./panels/index.js";
import { browserStore, leaveHandover, tabStore, takeHandover } from "./storage.js";
import { View } from "./view.js";

/** @import { Welcome } from "./connection.js" */

const handover = takeHandover();
const connection = new Connection(tabStore.get("token") ?? browserStore.get("token"), handover?.seat ?? null);
const login = new Login(connection);
/** @type {{country: number, console: CommandConsole} | null} */
let game = null;

/** @param {Welcome} welcome */
function openGame(welcome) {
  const { ask } = connection;
  const view = new View();
  connection.on("view", (message) => view.apply(message));
  const layout = new PageLayout();
  const console = new CommandConsole(layout.consolePane, {
    connection,
    view,
    welcome,
    saved: handover?.country === welcome.country ? handover.console : null,
    showPlace(at) {
      layout.showMap();
      map.show(at);
    },
    needRoom: () => layout.showConsole(),
  });
  const map = createMap(layout.mapPane, { view, ask, console });
  /** @type {import("./app.js").App} */
  const app = { view, ask, console, map, layout };
  addPanels(app);
  fillTopBar(layout, app, { connection, name: welcome.name, logOut });
  addNotices(layout, app, connection);
  addOrders(app);
  map.keepClearOf(...layout.overMap.children, ...document.querySelectorAll(".drawer"));
  return { country: welcome.country, console };
}

async function logOut() {
  game?.console.forgetHistory();
  game = null;
  forgetToken();
  await connection.logOut();
  location.reload();
}

/** Another tab may have logged in since, and its token stays. */
function forgetToken() {
  const token = tabStore.get("token");
  if (token === null || token === browserStore.get("token")) browserStore.set("token", null);
  tabStore.set("token", null);
}

connection.on("welcome", (/** @type {Welcome} */ welcome) => {
  tabStore.set("token", welcome.token);
  if (login.wantsToStay) browserStore.set("token", welcome.token);
  game ??= openGame(welcome);
  if (game.country === welcome.country) return game.console.takeSeat(welcome);
  // Every part holds things of the last country, so the page starts afresh, and hears its new seat from the start.
  const seat = { id: welcome.seat, heard: 0 };
  describePage = () => ({ seat });
  document.body.hidden = true;
  location.reload();
});
connection.on("state", () => connection.token === null && forgetToken());

/** @type {() => object | null} */
let describePage = () => {
  if (!game) return connection.token ? handover : null;
  return { seat: connection.seat, country: game.country, console: game.console.save() };
};
leaveHandover(() => describePage());
login.start();
