// What the page says unasked: the first step, the game's phase, and the alarm of an attack.

import { element, icon } from "../dom.js";

/** @import { App } from "../app.js" */
/** @typedef {{title: string, text: string, action?: [label: string, line: string]}} Notice */

/**
 * @param {import("./index.js").PageLayout} layout
 * @param {App} app
 * @param {import("../connection.js").Connection} connection
 */
export function addNotices({ banner, alarms }, app, connection) {
  const { view } = app;
  let shown = "";
  /** The alerts since the alarm was last dismissed, and those that came while the tab was hidden. */
  let [alerts, unseen] = [0, 0];

  function showTitle() {
    const name = [view.me?.name, connection.hello?.game].filter(Boolean).join(" · ");
    const unread = view.me?.unread ? `(${view.me.unread}) ` : "";
    document.title = unseen > 0 ? `Under attack! ${name}` : unread + name;
  }

  function dismiss() {
    alerts = 0;
    alarms.replaceChildren();
  }

  view.onChange(() => {
    showTitle();
    const notice = view.me && noticeFor(view.me);
    if (JSON.stringify(notice) === shown) return;
    shown = JSON.stringify(notice);
    banner.replaceChildren(...(notice ? drawNotice(notice, app) : []));
  });

  connection.on("alert", (/** @type {{text: string, at: [number, number] | null}} */ { text, at }) => {
    if (document.hidden) unseen++;
    showTitle();
    const show = () => {
      dismiss();
      app.layout.showMap();
      if (at) app.map.show({ x: at[0], y: at[1] });
    };
    const title = ++alerts > 1 ? `Under attack (${alerts} reports)` : "Under attack";
    const close = { type: "button", class: "quiet", "aria-label": "Dismiss the alert", onclick: dismiss };
    alarms.replaceChildren(
      icon("M12 4l9 16H3zM12 10v5M12 17.5v.1"),
      element("p", {}, element("strong", {}, title), " ", text),
      ...(at ? [element("button", { type: "button", onclick: show }, `Show ${at}`)] : []),
      element("button", close, icon("M6 6l12 12M18 6L6 18")),
    );
  });

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) unseen = 0;
    showTitle();
  });
}

/**
 * @param {import("../view.js").Me} me
 * @returns {Notice | null}
 */
function noticeFor({ phase, status, ending }) {
  if (phase === "ended") return { title: "The game is over.", text: ending ?? "", action: ["Results", "standings"] };
  if (phase === "waiting") return { title: "The game has not begun.", text: "Until it does, you can look around." };
  if (phase === "paused") return { title: "The game is paused.", text: "Reports and mail still work." };
  if (status !== "sanctuary") return null;
  const text = "Nobody can attack you here, but you cannot grow. Leave it when you are ready to play.";
  return { title: "You are in sanctuary.", text, action: ["Begin", "break"] };
}

/**
 * @param {Notice} notice
 * @param {App} app
 */
function drawNotice({ title, text, action }, app) {
  const words = element("p", {}, element("strong", {}, title), " ", text);
  if (!action) return [words];
  const [label, line] = action;
  const onclick = (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && app.console.run(line).catch(() => app.console.propose(line));
  const command = element("code", {}, line);
  return [words, element("button", { type: "button", class: "primary", onclick }, label, " ", command)];
}
