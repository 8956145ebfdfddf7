// A line of output as elements: its looks, and its links to the map and to the command line.

import { element } from "../dom.js";

/** @import { View } from "../view.js" */

/** @typedef {[start: number, end: number, name: string, ink?: string, paper?: string]} Look */
/** @typedef {{kind: "prose" | "row" | "heading", text: string, looks?: Look[]}} OutputLine */
/**
 * A line that was sent, or something that was said beside the commands' output.
 * @typedef {object} Aside
 * @property {"command" | "answer" | "flash" | "note" | "warning"} kind
 * @property {string} text
 * @property {string} [question]
 * @property {boolean} [isPointed]
 * @property {undefined} [looks]
 */
/** @typedef {OutputLine | Aside} Entry */

/** A command in backticks, or two numbers that are no part of a sum of money, an area or a longer list. */
const LINK = /`([^`\n]+)`|(?<![\w$.,-]|\d:)(-?(?:0|[1-9]\d*)),(0|-?[1-9]\d*)(?![\w%]|[.,:]-?\d)/g;

/**
 * @param {Entry} entry
 * @param {View} view
 * @returns {(Node | string)[]}
 */
export function drawText({ kind, text, looks = [] }, view) {
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(LINK)) {
    const [whole, command, x, y] = match;
    if (command === undefined && !isPlace(Number(x), Number(y), view)) continue;
    const [start, end] = [match.index, match.index + whole.length];
    // A table keeps its backticks, so that its columns stay in line.
    const trim = command !== undefined && kind !== "row" && kind !== "heading" ? 1 : 0;
    const target = command === undefined ? { "data-place": whole } : { "data-command": command };
    const link = element("a", { role: "link", tabindex: -1, ...target }, styled(text, looks, start + trim, end - trim));
    parts.push(...styled(text, looks, done, start), link);
    done = end;
  }
  return parts.concat(styled(text, looks, done, text.length));
}

/**
 * @param {number} x
 * @param {number} y
 * @param {View} view
 */
function isPlace(x, y, view) {
  if ((x + y) % 2 !== 0) return false;
  // 12,500 is more likely a number than a sector.
  return y < 100 || (Math.abs(x) <= view.width / 2 && y < view.height / 2 && view.sectorAt({ x, y }) !== undefined);
}

/**
 * A stretch of a line, with the looks that fall in it.
 * @param {string} text
 * @param {Look[]} looks
 * @param {number} from
 * @param {number} to
 */
function styled(text, looks, from, to) {
  /** @type {(Node | string)[]} */
  const parts = [];
  for (const [start, end, name, ink, paper] of looks) {
    if (end <= from || start >= to) continue;
    if (start > from) parts.push(text.slice(from, start));
    const stretch = text.slice(Math.max(start, from), Math.min(end, to));
    const node = element(name === "highlight" ? "mark" : "span", { "data-look": name }, stretch);
    if (ink && paper) {
      node.style.setProperty("color", ink);
      node.style.setProperty("background", paper);
    }
    parts.push(node);
    from = Math.min(end, to);
  }
  if (from < to) parts.push(text.slice(from, to));
  return parts;
}

/**
 * Whether an entry must keep its columns. The server also sends a list's items as rows, to keep their margins, and
 * those read better wrapped.
 * @param {Entry} entry
 * @param {boolean} followsTable
 */
export function isTabular({ kind, text }, followsTable) {
  if (kind !== "row") return kind === "heading";
  return (followsTable && text !== "") || /\S {3}/.test(text) || /^[^a-z]+$|^(?:\s*\S\s){4}/i.test(text);
}

/**
 * @param {Entry} entry
 * @param {View} view
 */
export function drawRow(entry, view) {
  return element("div", { class: `log-${entry.kind}` }, drawText(entry, view));
}

/**
 * An entry that is no part of a table.
 * @param {Entry} entry
 * @param {View} view
 */
export function drawParagraph(entry, view) {
  if (entry.kind === "row") {
    const item = element("p", { class: "log-item" }, drawText({ ...entry, kind: "prose" }, view));
    item.style.setProperty("--margin", `${/^ *(?:\d+\. |- )?/.exec(entry.text)?.[0].length}ch`);
    return item;
  }
  const node = element("p", { class: `log-${entry.kind}` });
  if (entry.kind !== "command" && entry.kind !== "answer") {
    node.append(...drawText(entry, view));
    return node;
  }
  if (entry.kind === "command") node.append(element("span", { class: "spoken" }, "Command: "));
  else node.append(...drawText({ kind: "prose", text: entry.question ?? "" }, view));
  node.append(element("kbd", {}, entry.text));
  if (entry.isPointed) node.append(" ", element("small", { title: "The page typed this for you" }, "by pointing"));
  return node;
}
