// The line that is typed: its keys, history, completion and pasting.

import { element, icon } from "../dom.js";
import { isLetter } from "./question.js";

/** @import { Prompt } from "./dialogue.js" */
/**
 * @typedef {object} Actions
 * @property {(lines: string[]) => boolean} send False if the lines were not taken.
 * @property {() => void} cancel
 * @property {() => void} finish
 * @property {(direction: -1 | 1) => void} turnPage
 * @property {import("../app.js").Ask} ask
 * @property {(words: string) => void} speak
 */

/** The pause in typing after which a command's synopsis is fetched. */
const HINT_MILLISECONDS = 250;
const PLACEHOLDERS = { command: "Type a command", question: "Your answer", secret: "Hidden as you type" };
const NAMES = { command: "Command", question: "Answer", secret: "Secret answer" };

export class Input {
  field = element("input", {
    id: "command-line",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    onkeydown: (event) => this.#press(event),
    onpaste: (event) => this.#paste(event),
    oninput: () => this.#edit(),
  });
  hint = element("pre", { class: "console-hint", tabindex: -1 });
  #budget = element("span", { class: "console-budget", "aria-hidden": "true" });
  /** @type {HTMLFormElement} */
  node = element(
    "form",
    { class: "console-line", onsubmit: (event) => this.#submit(event) },
    element("label", { for: "command-line" }, this.#budget, icon("M9 6l6 6-6 6")),
    this.field,
    this.#key("Previous command", "M12 19V6M6 12l6-6 6 6", () => this.#recall(-1)),
    this.#key("Complete", "M4 12h12M11 7l5 5-5 5M20 6v12", () => this.#complete()),
    this.#key("Send", "M19 6v7H6M10 9l-4 4 4 4", () => this.node.requestSubmit()),
  );

  #actions;
  #history;
  /** @type {Prompt["kind"]} */
  #kind = "command";
  /** @type {string | null} The line to which Tab has nothing to add, so that another Tab moves on. */
  #completed = null;
  #hintTimer = 0;

  /**
   * @param {import("./history.js").History} history
   * @param {Actions} actions
   */
  constructor(history, actions) {
    this.#history = history;
    this.#actions = actions;
    this.setPrompt({ taken: 0, kind: "command", text: "" });
  }

  /** @param {Prompt} prompt */
  setPrompt(prompt) {
    const { kind, text } = prompt;
    // Half a password is not left in sight.
    if (this.#kind === "secret" && kind !== "secret") this.field.value = "";
    if (kind !== this.#kind) this.hint.textContent = "";
    this.#kind = kind;
    this.node.dataset.kind = kind;
    this.field.type = kind === "secret" ? "password" : "text";
    this.field.placeholder = isLetter(prompt) ? "A line of your letter" : PLACEHOLDERS[kind];
    this.field.ariaLabel = NAMES[kind];
    if (kind === "command") this.field.removeAttribute("aria-describedby");
    else this.field.setAttribute("aria-describedby", "question");
    this.#budget.textContent = kind === "command" ? (text.split(" ")[0] ?? "") : "";
  }

  /** What has been typed, unless it is secret. */
  get draft() {
    return this.#kind === "secret" ? "" : this.field.value;
  }

  /** @param {string} line */
  set(line) {
    this.field.value = line;
    this.field.setSelectionRange(line.length, line.length);
    this.#edit();
  }

  /** @param {string} word It is set off by spaces. */
  insert(word) {
    const [before, after] = this.#aroundCursor();
    const start = `${before}${/\S$/.test(before) ? " " : ""}${word} `;
    this.set(start + after.trimStart());
    this.field.setSelectionRange(start.length, start.length);
  }

  /**
   * A button for a key that a phone lacks. It leaves the focus, and so the keyboard, as it is.
   * @param {string} name
   * @param {string} drawing
   * @param {() => unknown} onclick
   */
  #key(name, drawing, onclick) {
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const attributes = { type: "button", class: "quiet", tabindex: -1, "aria-label": name, title: name };
    return element("button", { ...attributes, onclick, onmousedown }, icon(drawing));
  }

  #aroundCursor() {
    const { value, selectionStart, selectionEnd } = this.field;
    return [value.slice(0, selectionStart ?? value.length), value.slice(selectionEnd ?? value.length)];
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    this.#history.rewind();
    if (this.#actions.send([this.field.value])) this.set("");
  }

  /**
   * Each whole line is sent, and the rest stays to be finished.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const [before, after] = this.#aroundCursor();
    const lines = (before + pasted).split(/\r\n|[\r\n]/);
    const rest = lines.pop() + after;
    if (this.#actions.send(lines)) this.set(rest);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.altKey || event.metaKey || event.shiftKey) return;
    const { value, selectionStart, selectionEnd } = this.field;
    const key = event.ctrlKey ? `Ctrl-${event.key}` : event.key;
    const isCopying = selectionStart !== selectionEnd || Boolean(getSelection()?.toString());
    const completes = this.#kind === "command" && value.trim() !== "" && value !== this.#completed;
    if (key === "ArrowUp" || key === "ArrowDown") this.#recall(key === "ArrowUp" ? -1 : 1);
    else if (key === "PageUp" || key === "PageDown") this.#actions.turnPage(key === "PageUp" ? -1 : 1);
    else if (key === "Tab" && completes) void this.#complete();
    else if (key === "Ctrl-c" && !isCopying) this.#actions.cancel();
    else if (key === "Ctrl-d") this.#actions.finish();
    else if (key === "Escape" && value !== "") this.set("");
    else return;
    event.preventDefault();
  }

  /** @param {-1 | 1} direction */
  #recall(direction) {
    if (this.#kind === "command") this.set(this.#history.step(direction, this.field.value));
  }

  #edit() {
    this.#completed = null;
    clearTimeout(this.#hintTimer);
    const name = /^\s*\S+\s/.exec(this.field.value)?.[0];
    if (!name || this.#kind !== "command") this.hint.textContent = "";
    else this.#hintTimer = setTimeout(() => this.#showSynopsis(name), HINT_MILLISECONDS);
  }

  /** @param {string} name The line's first word. Nothing after it is sent unasked, since that may be a password. */
  async #showSynopsis(name) {
    const completion = await this.#actions.ask("complete", { text: name }).catch(() => null);
    const isWanted = this.#kind === "command" && this.field.value.startsWith(name) && this.#completed === null;
    if (isWanted) this.hint.textContent = completion?.help.slice(-1).find(isSynopsis) ?? "";
  }

  async #complete() {
    if (this.#kind !== "command") return;
    const { value } = this.field;
    const [before, after] = this.#aroundCursor();
    /** @type {{text: string, help: string[]}} */
    const { text, help } = await this.#actions
      .ask("complete", { text: before })
      .catch((error) => ({ text: before, help: [error.message] }));
    if (this.field.value !== value) return;
    this.set(text + after);
    this.field.setSelectionRange(text.length, text.length);
    if (text === before) this.#completed = value;
    if (help.length > 0) {
      clearTimeout(this.#hintTimer);
      this.hint.textContent = help.join("\n");
    }
    this.#actions.speak(text === before ? help.join("\n") || "No completion." : text);
  }
}

/** @param {string} line */
function isSynopsis(line) {
  return /[<[]/.test(line);
}
