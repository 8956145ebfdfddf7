// Writing a telegram or an announcement. A draft is kept until the server says that it has been delivered.

import { element } from "../dom.js";
import { tabStore } from "../storage.js";
import { figure, show } from "./desk.js";

/** @import { Mail } from "./mail.js" */

/** The addressee of an announcement. Any other is a country's number. */
const EVERYBODY = "all";
const DEITY = "0";
/** The lines that end, give up, shorten or show a letter. */
const DIRECTIONS = [".", "~q", "~u", "~p"];
const DELIVERED = /^(Sent to |Announced\.)/;

/**
 * A letter's lines. One that would pass for a direction, once invisible characters are dropped, gets a space in front.
 * @param {string} text
 */
function linesOf(text) {
  const lines = text
    .trimEnd()
    .replaceAll("\t", "    ")
    .split(/\r\n|[\r\n]/);
  return lines.map((line) => (DIRECTIONS.includes(line.replace(/[^ -~]/g, "")) ? ` ${line}` : line));
}

/** @param {string} text */
function bytesOf(text) {
  return text.trim() === "" ? 0 : new TextEncoder().encode(linesOf(text).join("\n")).length + 1;
}

/** @type {import("./frame.js").TabMaker} */
export function letterTab(desk) {
  const { view, ask } = desk.app;
  /** @type {HTMLSelectElement} */
  const addressees = element("select", { required: true, onchange: () => turnTo(addressees.value, true) });
  const field = element("textarea", { rows: 9, required: true, oninput: keep });
  const [room, hint] = [element("p", { class: "faint" }), element("div")];
  const send = element("button", { class: "primary" }, "Send");
  const outcome = element("p", { role: "status", class: "panel-text" });
  const quoted = element("div");
  const form = element(
    "form",
    { class: "panel-letter", onsubmit },
    element("label", {}, element("span", { class: "label" }, "To"), addressees),
    element("label", {}, element("span", { class: "label" }, "Letter"), field),
    element("div", { class: "panel-bar" }, room, send),
    outcome,
  );
  /** @type {Record<string, string>} By addressee. */
  let drafts = {};
  let to = "";
  let mostBytes = Infinity;
  let hasRestored = false;
  const storeKey = () => `drafts.${view.me?.name}`;
  const command = () => (to === EVERYBODY ? "announce" : `telegram ${to}`.trim());

  function restore() {
    if (hasRestored || !view.me) return;
    hasRestored = true;
    ({ drafts, to } = tabStore.get(storeKey()) ?? { drafts, to });
    field.value = drafts[to] ?? field.value;
  }

  function keep() {
    if (field.value) drafts[to] = field.value;
    else delete drafts[to];
    if (hasRestored) tabStore.set(storeKey(), Object.keys(drafts).length > 0 ? { drafts, to } : null);
    const left = mostBytes - bytesOf(field.value);
    const excess = left < 0 ? `${figure(-left)} bytes too long` : "";
    room.textContent = excess || (Number.isFinite(left) ? `${figure(left)} bytes left` : "");
    room.className = excess ? "is-bad" : "faint";
    field.setCustomValidity(excess && `The letter is ${excess}. Shorten it, or send it in parts.`);
    send.title = command();
  }

  /**
   * @param {string} addressee
   * @param {boolean} readdresses Whether what has been typed goes along, unless that country has a draft of its own.
   */
  function turnTo(addressee, readdresses) {
    if ((readdresses || to === "") && !drafts[addressee]) delete drafts[to];
    else field.value = drafts[addressee] ?? "";
    to = addressee;
    outcome.textContent = "";
    keep();
    desk.refresh();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [addressee, text] = [to, field.value];
    if (text.trim() === "") return outcome.replaceChildren("Write something first.");
    const output = await desk.order(command(), [...linesOf(text), "."]);
    if (!output) return;
    const receipt = output.findLast((line) => DELIVERED.test(line));
    const why = output.filter((line) => !/^(Enter |On a line of its own|command failed)/.test(line)).join("\n");
    outcome.classList.toggle("is-bad", !receipt);
    outcome.replaceChildren(...desk.linked(receipt ?? `${why}\nYour letter is kept here.`));
    if (!receipt || drafts[addressee] !== text) return;
    delete drafts[addressee];
    field.value = drafts[to] ?? "";
    keep();
  }

  async function load() {
    restore();
    /** @type {[Mail, import("./diplomacy.js").Diplomacy]} */
    const [mail, { countries }] = await Promise.all([ask("mail"), ask("diplomacy").catch(() => ({ countries: [] }))]);
    const names = new Map([
      ["", "Choose a country"],
      ...countries.map(({ id, name }) => /** @type {const} */ ([String(id), name])),
    ]);
    names.set(DEITY, "The deity").set(EVERYBODY, "Everybody, as an announcement");
    const last = mail.letters.findLast(({ kind, from }) => kind === "telegram" && String(from) === to);
    if (!names.has(to)) names.set(to, last?.sender ?? view.countryName(Number(to)));
    show(
      addressees,
      [...names].map(([value, name]) =>
        element("option", { value }, name, value !== to && drafts[value] && " (draft)"),
      ),
    );
    addressees.value = to;
    mostBytes = mail.most_bytes;
    keep();
    const heading = last && element("h3", { class: "label" }, `${last.sender} wrote on ${last.date}`);
    show(
      quoted,
      last &&
        element("blockquote", {}, heading, element("p", { class: "panel-text" }, desk.linked(last.text.trimEnd()))),
    );
    show(hint, mail.why_not_write && to !== EVERYBODY ? desk.empty(mail.why_not_write) : desk.source(command()));
  }

  /** @param {string} addressee */
  function open(addressee) {
    restore();
    if (addressee !== to) turnTo(addressee, false);
    field.focus();
  }
  return { name: "Write", body: element("div", {}, form, quoted, hint), load, open };
}
