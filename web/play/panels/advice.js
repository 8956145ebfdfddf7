// The adviser's list, and the digest.

import { element } from "../dom.js";
import { capitalised, section, show } from "./desk.js";

/** @import { Desk } from "./desk.js" */
/** @import { TabMaker } from "./frame.js" */

/** @typedef {{reason: string, lines: string[], command: string | null, is_urgent: boolean}} Item */
/** @typedef {{title: string, if_empty: string, items: [text: string, command: string][]}} DigestSection */

/** A longer list of commands scrolls. */
const LINES_IN_SIGHT = 7;

/** @type {TabMaker} */
export function adviceTab(desk) {
  const [top, list] = [element("div", { class: "panel-bar" }), element("ol", { class: "panel-cards" })];
  async function load() {
    /** @type {{items: Item[], why_not: string | null}} */
    const { items, why_not } = await desk.app.ask("advice");
    const mayAct = why_not === null;
    const offer = [
      element("p", { class: "faint" }, "The most urgent comes first."),
      desk.button("Do it all", "advise do", { class: "primary" }),
    ];
    show(
      top,
      items.length === 0 && desk.empty("Nothing that can be foreseen will go wrong at the next update."),
      mayAct && items.some(({ command }) => command) && offer,
    );
    show(
      list,
      items.map((item) => card(desk, item, mayAct)),
    );
  }
  return { name: "Advice", body: element("div", {}, top, list, desk.source("advise", "advise do")), load };
}

/**
 * @param {Desk} desk
 * @param {Item} item
 * @param {boolean} mayAct
 */
function card(desk, { reason, lines, command, is_urgent }, mayAct) {
  const drawn = lines.map((line) => element("code", {}, desk.linked(command ? line : `\`${line}\``)));
  return element(
    "li",
    { class: is_urgent && "is-urgent" },
    is_urgent && element("span", { class: "label" }, "Urgent"),
    element("p", {}, desk.linked(reason)),
    lines.length > 0 &&
      element(
        "div",
        { class: "panel-remedy" },
        element("div", {}, drawn),
        command && mayAct && desk.button("Do it", command, { "aria-description": reason }),
      ),
    lines.length > LINES_IN_SIGHT && element("small", {}, `${lines.length} commands in all`),
  );
}

/** @type {TabMaker} */
export function digestTab(desk) {
  const body = element("div");
  const draw = (/** @type {DigestSection} */ { title, if_empty, items }) => {
    const rows = items.map(([text, command]) =>
      element("li", {}, element("span", {}, desk.linked(text)), desk.linked(`\`${command}\``)),
    );
    const none = element("p", { class: "faint" }, `${capitalised(if_empty)}.`);
    return section(title, rows.length > 0 ? element("ul", { class: "panel-rows" }, rows) : none);
  };
  async function load() {
    /** @type {DigestSection[]} */
    const sections = await desk.app.ask("digest");
    show(body, sections.map(draw), desk.source("digest"));
  }
  return { name: "Digest", body, load };
}
