// The top bar: who and when, what there is to spend, and the state of the line.

import { element, icon } from "../dom.js";
import { createHelp } from "./help.js";

/** @import { App } from "../app.js" */
/** @import { Connection } from "../connection.js" */

const STATES = { live: "Connected", joining: "Connecting", down: "Reconnecting", ended: "Offline", out: "Offline" };
/** @type {Record<string, string>} */
export const PHASES = { waiting: "Not begun", paused: "Paused", ended: "Game over" };
const HELP_ICON = "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.3M12 17v.1";
const SOON_SECONDS = 60;
const figures = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/**
 * @param {import("./index.js").PageLayout} layout
 * @param {App} app
 * @param {{connection: Connection, name: string, logOut: () => void}} session
 */
export function fillTopBar({ topBar }, app, { connection, name, logOut }) {
  const { view } = app;
  const country = element("h1", {}, name);
  const [date, update, btus, money] = ["Date", "Update in", "BTUs", "Treasury"].map(reading);
  const unread = element("span", {});
  const mail = element(
    "button",
    { type: "button", class: "top-mail", hidden: true, onclick: () => app.layout.openPanel("mail") },
    icon("M3 6h18v12H3zM3 7l9 7 9-7"),
    unread,
  );
  const doneLine = () => (view.me?.done ? "done no" : "done");
  const done = element(
    "button",
    { type: "button", hidden: true, onclick: (event) => event.detail < 2 && sayDone() },
    icon("M5 12.5l4.5 4.5L19 7.5"),
    element("span", {}, "Done"),
  );
  const line = element("p", { class: "top-line" });
  const help = createHelp();
  topBar.append(
    element("div", { class: "top-country" }, country),
    element("dl", {}, date.node, update.node, btus.node, money.node),
    element(
      "div",
      { class: "top-actions" },
      mail,
      done,
      line,
      tool("Keys and help", HELP_ICON, help.open),
      tool("Log out", "M10 4H5v16h5M10 12h10M16 8l4 4-4 4", logOut),
    ),
    help.dialog,
  );

  let isSaying = false;
  /** Said twice in a solo game, it would end two turns. If it fails, the console has said why. */
  async function sayDone() {
    if (isSaying) return;
    isSaying = true;
    await app.console.run(doneLine()).catch(() => {});
    isSaying = false;
  }

  function showCountdown() {
    const seconds = view.secondsToUpdate;
    const phase = PHASES[view.me?.phase ?? ""];
    if (phase) update.show(phase, "Phase");
    else if (seconds === null) update.show(view.me?.done === null ? "Not set" : "When done", "Update");
    else update.show(countdown(seconds), "Update in");
    update.node.classList.toggle("is-urgent", !phase && seconds !== null && seconds < SOON_SECONDS);
  }

  view.onChange(() => {
    const { me } = view;
    if (!me) return;
    country.textContent = country.title = me.name;
    date.show(me.date, `Turn ${me.turn}`);
    btus.show(figures.format(me.btus));
    btus.node.title = `Bureaucratic time units, which orders cost: ${me.btus} of at most ${me.max_btus}`;
    money.show(`${me.money < 0 ? "−" : ""}$${figures.format(Math.abs(me.money))}`);
    money.node.classList.toggle("is-urgent", me.money < 0);
    mail.hidden = me.unread === 0;
    mail.ariaLabel = mail.title = `Unread mail: ${me.unread}`;
    unread.textContent = String(me.unread);
    done.hidden = me.done === null || me.status !== "active" || me.phase !== "running";
    done.className = me.done ? "top-done" : "top-done primary";
    done.ariaPressed = String(Boolean(me.done));
    done.lastElementChild?.replaceChildren(me.done ? "Waiting" : "Done");
    done.title = `${doneLine()}: ${me.done ? "take back that" : "say that"} you have finished this turn`;
    showCountdown();
  });
  setInterval(() => view.me && !document.hidden && showCountdown(), 1000);
  connection.on("state", () => {
    line.dataset.state = connection.state;
    line.replaceChildren(element("span", {}, STATES[connection.state]));
    line.title = STATES[connection.state];
    done.disabled = connection.state !== "live";
  });
}

/** @param {string} name */
export function reading(name) {
  const [term, value] = [element("dt", { class: "label" }, name), element("dd", {}, "–")];
  /** @type {(text: string, label?: string) => void} */
  const show = (text, label = name) => {
    if (term.textContent !== label) term.textContent = label;
    if (value.textContent !== text) value.textContent = text;
  };
  return { node: element("div", {}, term, value), show };
}

/**
 * @param {string} name
 * @param {string} drawing
 * @param {() => void} onclick
 */
function tool(name, drawing, onclick) {
  return element("button", { type: "button", class: "quiet", "aria-label": name, title: name, onclick }, icon(drawing));
}

/** @param {number} seconds */
export function countdown(seconds) {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86_400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  if (days > 0) return `${days} d ${hours} h`;
  if (hours > 0) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}
