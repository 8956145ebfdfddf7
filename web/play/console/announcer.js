// What a screen reader is told: each reply once it is complete, and of a long one only the start and its size.

import { element } from "../dom.js";

const MOST_LINES = 10;
/** Output that no prompt follows, as when a command waits, is spoken after this pause. */
const PAUSE_MILLISECONDS = 600;
const MOST_KEPT = 5;

export class Announcer {
  node = element("div", { class: "spoken", "aria-live": "polite", "data-announcer": true });
  /** @type {string[]} */
  #lines = [];
  #more = 0;
  #timer = 0;

  /** @param {import("./lines.js").Entry[]} entries */
  gather(entries) {
    for (const { text } of entries) {
      if (!text.trim()) continue;
      if (this.#lines.length < MOST_LINES) this.#lines.push(text.replace(/\s+/g, " ").replaceAll("`", "").trim());
      else this.#more++;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.speak(), PAUSE_MILLISECONDS);
  }

  /** @param {string} [ending] Said after what has been gathered. */
  speak(ending) {
    const more = this.#more > 0 && `${this.#more} more ${this.#more === 1 ? "line is" : "lines are"} in the output.`;
    const words = [...this.#lines, more, ending].filter(Boolean).join("\n");
    this.#lines = [];
    this.#more = 0;
    if (!words) return;
    this.node.append(element("p", {}, words));
    if (this.node.childElementCount > MOST_KEPT) this.node.firstElementChild?.remove();
  }
}
