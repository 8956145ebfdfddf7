// The commands that have been typed, which the arrow keys bring back.

import { browserStore } from "../storage.js";

export const HIDDEN = "••••••";
const MOST_LINES = 300;
/** The starts of commands whose rest may be a password: `change password`, and the deity's `add` and `edit c`. */
const BEFORE_PASSWORD = [
  /((?:^|;)\s*ch(?:a|an|ang|ange)?\s+"?[rp]\S*\s+)\S.*/i,
  /((?:^|;)\s*add\s+\S+\s+\S+\s+)\S.*/i,
  /((?:^|;)\s*ed(?:it?)?\s+c\S*\s+\S+\s+(?:\S+\s+\S+\s+)*?r\S*\s+)\S.*/,
];

/**
 * A command as it may be shown and stored.
 * @param {string} line
 */
export function withoutPassword(line) {
  return BEFORE_PASSWORD.reduce((shown, start) => shown.replace(start, `$1${HIDDEN}`), line);
}

export class History {
  #key;
  /** @type {string[]} The oldest first. */
  #lines;
  /** @type {number | null} The line that is on show. */
  #place = null;
  /** The new line, while an old one is on show. */
  #draft = "";

  /** @param {number} country */
  constructor(country) {
    this.#key = `history.${country}`;
    this.#lines = browserStore.get(this.#key) ?? [];
  }

  /** @param {string} line */
  add(line) {
    if (!line.trim() || line === this.#lines.at(-1) || withoutPassword(line) !== line) return;
    this.#lines.push(line);
    if (this.#place === null) this.#lines = this.#lines.slice(-MOST_LINES);
    browserStore.set(this.#key, this.#lines);
  }

  /**
   * The line before or after the one on show.
   * @param {-1 | 1} direction
   * @param {string} shown
   */
  step(direction, shown) {
    if (this.#place === null) this.#draft = shown;
    const place = Math.max((this.#place ?? this.#lines.length) + direction, 0);
    this.#place = place < this.#lines.length ? place : null;
    return this.#lines[place] ?? this.#draft;
  }

  /** Starts again from the newest line. */
  rewind() {
    this.#place = null;
  }

  forget() {
    this.#lines = [];
    browserStore.set(this.#key, null);
  }
}
