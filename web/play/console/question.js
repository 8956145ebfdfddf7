// The question that waits, with a button for each answer that it lists.

import { element } from "../dom.js";
import { drawText } from "./lines.js";

/** @import { Prompt } from "./dialogue.js" */
/** @typedef {{label: string, text: string}} Choice */

/** @type {Record<string, string>} */
const MEANINGS = { y: "Yes", n: "No", Y: "All its army", N: "None of its army", q: "Quit", "?": "Help" };

/**
 * Whether a prompt asks for the next line of a letter, which a full stop ends.
 * @param {Prompt | null} prompt
 */
export function isLetter(prompt) {
  return prompt?.kind === "question" && /^( *\d+ left:|>) $/.test(prompt.text);
}

/**
 * Whether a prompt asks for the lines of a batch, which has no question and goes on until it is ended.
 * @param {Prompt | null} prompt
 */
export function isBatch(prompt) {
  return prompt?.kind === "question" && prompt.text === "";
}

/**
 * The letters that a question lists, as in [yn].
 * @param {Prompt} prompt
 * @returns {Choice[]}
 */
export function listedChoices({ text }) {
  const letters = /\[(yn[a-zA-Z?]*)\]\W*$/.exec(text)?.[1] ?? "";
  return letters.split("").map((letter) => ({ label: MEANINGS[letter] ?? "", text: letter }));
}

/**
 * @param {Prompt} prompt
 * @returns {Choice[]}
 */
function choices(prompt) {
  if (isLetter(prompt)) return [{ label: "Finish", text: "." }];
  if (/^<.*> $/.test(prompt.text)) return [{ label: "Stop here", text: "h" }];
  const most = /\((?:max (\d+)|(\d+) max)\)\W*$/.exec(prompt.text);
  if (most) return [{ label: "None", text: "0" }, { label: "All", text: most[1] ?? most[2] }];
  return listedChoices(prompt);
}

/**
 * @param {Prompt} prompt
 * @param {import("../view.js").View} view
 * @param {{answer: (text: string) => void, end: () => void, cancel: () => void}} actions
 */
export function drawQuestion(prompt, view, { answer, end, cancel }) {
  const label = prompt.kind === "secret" ? "Secret" : isLetter(prompt) ? "Letter" : "Question";
  const text = isBatch(prompt) ? "Next line?" : prompt.text.trim();
  /** @type {(name: string, key: string, act: () => void, style?: string) => HTMLElement} */
  const button = (name, key, act, style) => {
    // The second click of a double click would answer the next question.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
    return element("button", { type: "button", class: style, onclick }, name, " ", element("kbd", {}, key));
  };
  return [
    element(
      "p",
      { id: "question" },
      element("span", { class: "label" }, label),
      " ",
      drawText({ kind: "prose", text }, view),
    ),
    element(
      "div",
      { class: "question-choices" },
      choices(prompt).map((choice) => button(choice.label, choice.text, () => answer(choice.text))),
      isBatch(prompt) && button("Finish", "Ctrl-D", end),
      button("Cancel", "Ctrl-C", cancel, "quiet"),
    ),
  ];
}
