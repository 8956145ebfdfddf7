// The other countries and what can be declared to them, and the news.

import { element } from "../dom.js";
import { capitalised, count, figure, section, show } from "./desk.js";

/** @import { Standing } from "./dashboard.js" */
/** @import { TabMaker } from "./frame.js" */

/** @typedef {{id: number, name: string, ours: string, theirs: string}} Other */
/**
 * @typedef {object} Diplomacy
 * @property {Other[]} countries
 * @property {[word: string, relation: string][]} declarations
 * @property {number} btus
 * @property {string | null} why_not_declare
 */
/** @typedef {{headlines: string[], stories: {date: string, section: string, text: string}[], more: number}} News */

/** @type {TabMaker} */
export function countriesTab(desk) {
  const { ask, layout, view } = desk.app;
  const [top, list] = [element("div"), element("ul", { class: "panel-cards" })];
  /** @type {{id: number, confirmsWar?: boolean} | null} The country whose declarations are unfolded. */
  let opened = null;

  /** @type {(label: string, key: string, next: typeof opened, attributes?: object) => HTMLElement} */
  const opener = (label, key, next, attributes) => {
    const onclick = () => {
      opened = next;
      desk.refresh();
    };
    return element("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
  };

  /**
   * @param {Other} other
   * @param {Diplomacy} diplomacy
   */
  function declarations({ id, name, ours }, { declarations, btus }) {
    /** @type {(label: string, word: string, attributes: object) => HTMLElement} */
    const declare = (label, word, attributes) => {
      const line = `declare ${word} ${id}`;
      const onclick = () => {
        opened = { id };
        desk.order(line);
      };
      return desk.button(label, line, { onclick, ...attributes });
    };
    if (opened?.confirmsWar) {
      return element(
        "div",
        { class: "panel-declare" },
        element("p", { role: "alert" }, `Declare war on ${name}? They are told at once, and it is in the news.`),
        element("div", {}, opener("Cancel", `war ${id}`, { id }), declare("Declare war", "war", { class: "is-grave" })),
      );
    }
    const choices = declarations.map(([word, relation]) => {
      const label = capitalised(word);
      if (relation === ours) return opener(label, `declare ${word} ${id}`, { id }, { "aria-pressed": "true" });
      if (word === "war")
        return opener(`${label}…`, `war ${id}`, { id, confirmsWar: true }, { title: `declare war ${id}` });
      return declare(label, word, { "aria-pressed": "false" });
    });
    const price = element(
      "p",
      { class: "faint" },
      desk.linked(`It costs ${count(btus, "BTU")}. \`info Diplomacy\` says what each means.`),
    );
    return element("div", { class: "panel-declare" }, element("div", { class: "panel-choices" }, choices), price);
  }

  /**
   * @param {Other} other
   * @param {Diplomacy} diplomacy
   * @param {Standing[]} standings
   */
  function card(other, diplomacy, standings) {
    const { id, name, ours, theirs } = other;
    const rank = standings.findIndex((row) => row.id === id);
    const { score, land, remark } = standings[rank] ?? {};
    const standing = rank >= 0 && [`No. ${rank + 1}`, `score ${figure(score, 1)}`, count(land, "sector"), remark];
    /** @type {(label: string, relation: string) => HTMLElement} */
    const stance = (label, relation) =>
      element(
        "div",
        {},
        element("dt", { class: "label" }, label),
        element("dd", { "data-relation": relation }, relation),
      );
    const write = { type: "button", title: `telegram ${id}`, "data-key": `write ${id}` };
    const isOpen = opened?.id === id;
    // The deity declares on another's behalf, which the command asks about.
    const mayDeclare = diplomacy.why_not_declare === null && !view.me?.deity;
    return element(
      "li",
      { class: [ours, theirs].includes("At War") && "is-urgent", "aria-label": name },
      element("header", {}, element("h3", {}, name), element("small", {}, `#${id}`)),
      standing && element("p", { class: "faint" }, standing.filter(Boolean).join(" · ")),
      element(
        "div",
        { class: "panel-bar" },
        element("dl", { class: "panel-stances" }, stance("Yours", ours), stance("Theirs", theirs)),
        element(
          "div",
          {},
          mayDeclare && opener("Declare", `open ${id}`, isOpen ? null : { id }, { "aria-expanded": String(isOpen) }),
          element("button", { ...write, onclick: () => layout.openPanel("mail", `Write ${id}`) }, "Write"),
        ),
      ),
      isOpen && mayDeclare && declarations(other, diplomacy),
    );
  }

  async function load() {
    /** @type {[Diplomacy, {rows?: Standing[] | null}]} */
    const [diplomacy, { rows }] = await Promise.all([ask("diplomacy"), ask("standings").catch(() => ({}))]);
    const { countries, why_not_declare: why } = diplomacy;
    const none = countries.length === 0 && desk.empty("There is no other country yet.");
    show(top, none || (why && element("p", { class: "faint" }, desk.linked(why))));
    show(
      list,
      countries.map((other) => card(other, diplomacy, rows ?? [])),
    );
  }
  return { name: "Countries", body: element("div", {}, top, list, desk.source("relations", "standings")), load };
}

/** @type {TabMaker} */
export function newsTab(desk) {
  const body = element("div");
  async function load() {
    /** @type {News} */
    const { headlines, stories, more } = await desk.app.ask("news");
    const items = stories.map(({ date, section, text }) =>
      element("li", {}, element("span", {}, text, element("small", {}, `${section} · ${date}`))),
    );
    show(
      body,
      headlines.length > 0 &&
        element(
          "ul",
          { class: "panel-headlines" },
          headlines.map((text) => element("li", {}, text)),
        ),
      items.length > 0
        ? section("The World Courier", element("ul", { class: "panel-rows" }, items))
        : desk.empty("All is quiet. Wars, treaties and disasters are reported here."),
      more > 0 && element("p", { class: "faint" }, `Older stories: ${figure(more)}.`),
      desk.source("newspaper 3", "headlines 3"),
    );
  }
  return { name: "News", body, load };
}
