// What stands between the output and the line: the state of the connection, and the lines that have not been sent.

import { element } from "../dom.js";
import { HIDDEN, withoutPassword } from "./history.js";

/**
 * @param {import("../connection.js").Connection} connection
 * @returns {HTMLElement[]}
 */
export function drawConnection(connection) {
  const { state, reason } = connection;
  if (state === "live" || state === "out") return [];
  if (state === "joining") return [element("p", {}, "Returning to the game…")];
  const onclick = () => connection.retry(reason?.in_use);
  if (state === "ended") {
    const name = reason?.in_use ? "Take over" : "Return to the game";
    return [element("p", {}, reason?.why), element("button", { type: "button", class: "primary", onclick }, name)];
  }
  const why = element("strong", {}, reason?.why ?? "The line has dropped.");
  return [
    element("p", {}, why, " Reconnecting. What you type is kept."),
    element("button", { type: "button", onclick }, "Try now"),
  ];
}

/**
 * @param {import("./dialogue.js").Dialogue} dialogue
 * @returns {HTMLElement[]}
 */
export function drawUnsent(dialogue) {
  const { held, waiting, prompt } = dialogue;
  const first = held[0] ?? waiting[0]?.text;
  if (first === undefined) return [];
  const more = held.length + waiting.length - 1;
  const isSecret = prompt?.kind === "secret" && held.length === 0;
  const parts = [
    element(
      "p",
      {},
      element("span", { class: "label" }, held.length > 0 ? "Not sent" : "Waiting"),
      " ",
      element("code", {}, isSecret ? HIDDEN : withoutPassword(first)),
      more > 0 && element("span", { class: "faint" }, ` and ${more} more`),
    ),
    held.length > 0 && element("button", { type: "button", onclick: () => dialogue.sendHeld() }, "Send"),
    element("button", { type: "button", class: "quiet", onclick: () => dialogue.discard() }, "Discard"),
  ];
  return parts.filter((part) => part !== false);
}
