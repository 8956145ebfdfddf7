// The short help of keys.

import { element } from "../dom.js";

/** @type {Record<string, [keys: string[], meaning: string][]>} */
const KEYS = {
  "The command line": [
    [["Enter"], "Send the line. Typing anywhere goes to it."],
    [["Tab"], "Complete a word, or list the choices."],
    [["↑", "↓"], "Bring back earlier commands."],
    [["Ctrl-C"], "Cancel a question."],
    [["Ctrl-D"], "Finish a letter."],
    [["Esc"], "Clear the line."],
    [["PgUp", "PgDn"], "Scroll the output."],
  ],
  "The output": [
    [["Enter"], "Go to its links, and follow one."],
    [["↑", "↓"], "Scroll, or move between links."],
    [["←", "→"], "Scroll a wide table."],
  ],
  "The map and panels": [
    [["←", "↑", "↓", "→"], "Move the map's cursor. With Shift, mark an area."],
    [["Enter"], "Pick its sector."],
    [["+", "−", "h"], "Zoom, or go home."],
    [["Esc"], "Drop an order, or close a panel."],
  ],
};

/** @type {typeof KEYS} */
const TOUCHES = {
  "By touch": [
    [["Tap"], "Open a sector's card, or put its coordinates into a line that you are typing."],
    [["Drag"], "Pan the map, or scroll a wide table."],
    [["Pinch"], "Zoom."],
  ],
};

/** The dialogue, and what opens it. */
export function createHelp() {
  const topics = matchMedia("(pointer: coarse)").matches ? { ...TOUCHES, ...KEYS } : KEYS;
  const sections = Object.entries(topics).flatMap(([title, keys]) => [
    element("h3", { class: "label" }, title),
    element(
      "dl",
      {},
      keys.flatMap(([names, meaning]) => [
        element("dt", {}, names.map((name) => element("kbd", {}, name))),
        element("dd", {}, meaning),
      ]),
    ),
  ]);
  const title = element("h2", { id: "help-title", tabindex: -1 }, "Keys and help");
  const dialog = element(
    "dialog",
    { class: "help", closedby: "any", "aria-labelledby": "help-title" },
    title,
    element(
      "p",
      {},
      "Every order is a command. Type it, or point at the map and see it typed for you. If in doubt, type ",
      element("code", {}, "advise"),
      ".",
    ),
    sections,
    element(
      "form",
      { method: "dialog" },
      element("a", { href: "/info/Browser", target: "_blank" }, "More about this page"),
      element("button", { class: "primary" }, "Close"),
    ),
  );
  function open() {
    dialog.showModal();
    title.focus();
  }
  return { dialog, open };
}
