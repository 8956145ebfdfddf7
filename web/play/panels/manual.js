// The manual: its chapters, its pages and a search, with a way back.

import { element, icon } from "../dom.js";
import { count, section } from "./desk.js";

/** @import { Child } from "../dom.js" */

/**
 * @typedef {string | ManualElement} ManualNode
 * @typedef {object} ManualElement
 * @property {keyof HTMLElementTagNameMap} tag
 * @property {string} [page]
 * @property {string} [address]
 * @property {number} [start]
 * @property {ManualNode[]} children
 */
/** @typedef {{title: string, pages: {name: string, summary: string, is_command: boolean}[]}} Chapter */
/** @typedef {{name: string, particulars: [string, string][], body: ManualNode[]}} Page */
/** @typedef {{name: string, count: number, lines: string[]}} Hit */
/** @typedef {{page?: string, search?: string}} Topic Neither means the chapters. */

/** A command in an example, after its prompt. */
const EXAMPLE = /^(\[\d+:\d+\] Command ?: )(.+)$/;

/** @type {import("./frame.js").TabMaker} */
export function manualTab(desk) {
  /** @type {{topic: Topic, scroll: number}[]} What has been visited. The last is the one to show. */
  const trail = [{ topic: {}, scroll: 0 }];
  /** @type {(typeof trail)[number] | null} */
  let shown = null;
  const article = element("article", { class: "panel-scroller", tabindex: -1 });
  const field = element("input", {
    type: "search",
    "aria-label": "Search the manual",
    placeholder: "Search",
  });
  const back = element("button", { type: "button", onclick: goBack }, icon("M15 6l-6 6 6 6"), "Back");
  const chapters = element("button", { type: "button", onclick: () => go({}) }, "Chapters");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    go(field.value.trim() ? { search: field.value.trim() } : {});
  };
  const form = element("form", { onsubmit }, field, element("button", {}, "Search"));
  const tools = element("div", { class: "panel-bar" }, element("div", {}, back, chapters), form);

  /** @param {Topic} topic */
  function go(topic) {
    if (shown) shown.scroll = article.scrollTop;
    if (JSON.stringify(topic) !== JSON.stringify(trail.at(-1)?.topic)) trail.push({ topic, scroll: 0 });
    desk.refresh();
  }

  function goBack() {
    if (trail.length > 1) trail.pop();
    desk.refresh();
  }

  /** @type {(page: string, children?: Child[]) => HTMLElement} */
  const link = (page, children = [page]) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go({ page });
    };
    return element("a", { href: `/info/${encodeURIComponent(page)}`, onclick }, children);
  };

  /** @type {(node: ManualNode) => Child} */
  function draw(node) {
    if (typeof node === "string") return node;
    const { tag, page, address, start, children } = node;
    if (tag === "pre") return element("pre", {}, children.join("").trimEnd().split("\n").flatMap(exampleLine));
    if (page) return link(page, children.map(draw));
    const attributes = address ? { href: address, target: "_blank", rel: "noreferrer" } : { start };
    const drawn = element(tag === "h2" ? "h3" : tag === "h3" ? "h4" : tag, attributes, children.map(draw));
    return tag === "table" ? element("div", { class: "panel-wide" }, drawn) : drawn;
  }

  /** @param {string} line */
  function exampleLine(line) {
    const [, prompt, command] = EXAMPLE.exec(line) ?? [];
    if (!command) return [`${line}\n`];
    const onclick = () => desk.app.console.propose(command);
    return [
      prompt,
      element("button", { type: "button", title: "Put this into the command line", onclick }, command),
      "\n",
    ];
  }

  /** @param {Page} page */
  function drawPage({ name, particulars, body }) {
    const facts = particulars.flatMap(([label, text]) => [
      element("dt", { class: "label" }, label.replace(":", "")),
      element("dd", {}, label.startsWith("Syntax") ? element("code", {}, text) : text),
    ]);
    return [
      element("h2", {}, name),
      facts.length > 0 && element("dl", {}, facts),
      ...body.map(draw),
      desk.source(`info ${name}`),
    ];
  }

  /** @param {Chapter} chapter */
  function drawChapter({ title, pages }) {
    const concepts = pages.filter((page) => !page.is_command);
    const commands = pages.filter((page) => page.is_command).map(({ name }) => name);
    return section(
      title,
      element(
        "dl",
        {},
        concepts.flatMap(({ name, summary }) => [element("dt", {}, link(name)), element("dd", {}, summary)]),
      ),
      element(
        "ul",
        { class: "panel-commands" },
        commands.sort().map((name) => element("li", {}, link(name))),
      ),
    );
  }

  /**
   * @param {string} text
   * @param {Hit[]} hits
   */
  function drawHits(text, hits) {
    const marked = (/** @type {string} */ line) => {
      const start = line.toLowerCase().indexOf(text.toLowerCase());
      const end = start + text.length;
      return start < 0 ? line : [line.slice(0, start), element("mark", {}, line.slice(start, end)), line.slice(end)];
    };
    const items = hits.map(({ name, lines }) =>
      element(
        "li",
        {},
        element(
          "span",
          {},
          link(name),
          lines.map((line) => element("small", {}, marked(line))),
        ),
      ),
    );
    return [
      element("h2", {}, `“${text}” is on ${count(hits.length, "page")}`),
      hits.length > 0
        ? element("ul", { class: "panel-rows" }, items)
        : desk.empty("Try a part of the word, or the chapters."),
      desk.source(`apropos ${text.includes(" ") ? `"${text}"` : text}`),
    ];
  }

  /** @param {Topic} topic */
  async function lookUp(topic) {
    const found = await desk.app.ask("manual", topic);
    if (topic.page !== undefined) return drawPage(found);
    if (topic.search !== undefined) return drawHits(topic.search, found.hits);
    return [...found.chapters.map(drawChapter), desk.source("info")];
  }

  async function load() {
    const visit = trail[trail.length - 1];
    back.ariaDisabled = String(trail.length === 1);
    if (visit === shown) return;
    const parts = await lookUp(visit.topic).catch((/** @type {Error} */ why) => why);
    const hadFocus = article.contains(document.activeElement);
    article.replaceChildren(element("div", {}, parts instanceof Error ? desk.empty(parts.message) : parts));
    article.scrollTop = visit.scroll;
    if (hadFocus) article.focus({ preventScroll: true });
    shown = parts instanceof Error ? null : visit;
  }
  const body = element("div", { class: "panel-manual" }, tools, article);
  return { name: "Manual", body, load, open: (page) => go({ page }) };
}
