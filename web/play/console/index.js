// The console: the output, the question and the line, as one part of the page.

import { element } from "../dom.js";
import { Announcer } from "./announcer.js";
import { Dialogue } from "./dialogue.js";
import { History, withoutPassword } from "./history.js";
import { Input } from "./input.js";
import { Log } from "./log.js";
import { drawQuestion, isBatch, isLetter, listedChoices } from "./question.js";
import { drawConnection, drawUnsent } from "./status.js";

/** @import { Connection, Welcome } from "../connection.js" */
/** @import { Prompt, SavedDialogue } from "./dialogue.js" */
/** @import { Entry } from "./lines.js" */
/** @typedef {{log: Entry[], dialogue: SavedDialogue, draft: string}} Saved */
/**
 * @typedef {object} Surroundings
 * @property {Connection} connection
 * @property {import("../view.js").View} view
 * @property {Welcome} welcome
 * @property {Saved | null} saved What `save` gave before a reload.
 * @property {(at: import("../app.js").Coord) => void} showPlace
 * @property {() => void} needRoom A reply is too long for the foot of a narrow screen.
 */

/** The lines of a reply that the foot of a narrow screen can show. */
const FOOT_LINES = 3;

/** The `Console` of app.js. */
export class CommandConsole extends EventTarget {
  #around;
  #log;
  #input;
  #history;
  #dialogue;
  #announcer = new Announcer();
  #line = element("div", { class: "console-strip console-connection", role: "status" });
  #unsent = element("div", { class: "console-strip console-unsent" });
  #question = element("div", { class: "question", role: "group", "aria-label": "Question" });
  /** @type {Prompt | null} The prompt that is on show. It stays while its answer is on the way. */
  #shown = null;
  /** @type {number | null} The lines of output since a command was typed, or null after one given by pointing. */
  #replyLines = null;
  #hasDropped = false;

  /**
   * @param {HTMLElement} pane
   * @param {Surroundings} around
   */
  constructor(pane, around) {
    super();
    const { connection, view, welcome, saved } = around;
    this.#around = around;
    this.#log = new Log(view);
    this.#history = new History(welcome.country);
    this.#input = new Input(this.#history, {
      send: (lines) => this.#type(lines),
      cancel: () => this.#cancel(),
      finish: () => this.#finish(),
      turnPage: (direction) => this.#log.turnPage(direction),
      ask: connection.ask,
      speak: (words) => this.#announcer.speak(words),
    });
    const show = (/** @type {Entry} */ entry) => this.#show([entry]);
    const remember = (/** @type {string} */ line) => this.#history.add(line);
    this.#dialogue = new Dialogue(connection, { show, remember, change: () => this.#update() }, saved?.dialogue);

    const { hint, node } = this.#input;
    pane.append(this.#log.node, this.#line, this.#unsent, this.#question, hint, node, this.#announcer.node);
    pane.addEventListener("click", (event) => this.#click(event));
    document.addEventListener("keydown", (event) => this.#catchKey(event));
    this.#log.add(saved?.log ?? []);
    this.#input.set(saved?.draft ?? "");

    connection.on("output", ({ lines }) => this.#show(lines));
    connection.on("flash", ({ text }) => show({ kind: "flash", text }));
    connection.on("refusal", ({ text }) => show({ kind: "warning", text }));
    connection.on("error", ({ why }) => show({ kind: "warning", text: why }));
    connection.on("exit", ({ why }) => this.#log.add([{ kind: "note", text: why }]));
    connection.on("state", () => this.#showConnection());
  }

  /** @param {Welcome} welcome */
  takeSeat(welcome) {
    this.#dialogue.takeSeat(welcome);
    if (!this.#hasDropped) return;
    this.#hasDropped = false;
    const text = welcome.resumed ? "The line dropped, and is back." : "Connected again, in a new session.";
    this.#show([{ kind: "note", text }]);
  }

  /** @returns {Saved} */
  save() {
    const typed = this.#input.draft;
    const draft = withoutPassword(typed) === typed ? typed : "";
    return { log: this.#log.save(), dialogue: this.#dialogue.save(), draft };
  }

  forgetHistory() {
    this.#history.forget();
  }

  /** @type {import("../app.js").ConsoleParts["run"]} */
  async run(line, answers = []) {
    const flaw = this.#flawOf([line, ...answers]);
    if (flaw) throw new Error(flaw);
    return this.#dialogue.run(line, answers);
  }

  /** @param {string} line */
  propose(line) {
    this.#input.set(line);
    this.focus();
  }

  /** @param {string} word */
  insert(word) {
    const prompt = this.#shown;
    const isAsked = prompt?.kind === "question" && !isLetter(prompt) && listedChoices(prompt).length === 0;
    if (!isAsked && this.#input.draft.trim() === "") return false;
    this.#input.insert(word);
    this.#focusUnlessTouched();
    return true;
  }

  focus() {
    this.#input.field.focus({ preventScroll: true });
  }

  /** On a phone the focus would bring up the keyboard. */
  #focusUnlessTouched() {
    if (matchMedia("(pointer: fine)").matches) this.focus();
  }

  /** @param {string[]} lines */
  #flawOf(lines) {
    const most = this.#around.connection.hello?.max_line_bytes ?? Infinity;
    const encoder = new TextEncoder();
    const index = lines.findIndex((line) => encoder.encode(line).length > most);
    if (index < 0) return null;
    const which = lines.length > 1 ? `Line ${index + 1} of those` : "That line";
    return `${which} is longer than ${most} bytes, so nothing was sent. Shorten it, or split it.`;
  }

  /**
   * @param {string[]} lines
   * @param {boolean} [isPointed]
   */
  #type(lines, isPointed) {
    const flaw = this.#flawOf(lines);
    this.#log.follow();
    if (flaw) {
      this.#show([{ kind: "warning", text: flaw }]);
      return false;
    }
    const { connection } = this.#around;
    this.#dialogue.add(lines.map((text) => ({ text, isPointed })));
    if (connection.state === "ended") connection.retry();
    return true;
  }

  #cancel() {
    this.#input.set("");
    this.#dialogue.cancel();
  }

  /** Ctrl-D ends a letter or a batch, with what has been typed as its last line. It never ends the session. */
  #finish() {
    const { draft } = this.#input;
    if (isLetter(this.#shown)) {
      if (this.#type(draft === "" || draft === "." ? ["."] : [draft, "."])) this.#input.set("");
    } else if (isBatch(this.#dialogue.prompt) && draft === "") {
      this.#dialogue.end();
    }
  }

  /** @param {Entry[]} entries */
  #show(entries) {
    const [first] = entries;
    this.#log.add(entries);
    if (first?.kind === "command") this.#replyLines = first.isPointed ? null : 0;
    if (first?.kind === "command" || first?.kind === "answer") {
      if (first.isPointed) this.#announcer.gather([first]);
      return;
    }
    this.#announcer.gather(entries);
    if (this.#replyLines === null || first?.kind === "flash") return;
    this.#replyLines += entries.length;
    if (this.#replyLines <= FOOT_LINES) return;
    this.#replyLines = null;
    this.#around.needRoom();
  }

  #update() {
    const { prompt, isBusy } = this.#dialogue;
    this.#input.node.classList.toggle("is-busy", isBusy);
    this.#input.node.classList.toggle("is-ready", prompt !== null && this.#around.connection.state === "live");
    this.#replace(this.#unsent, drawUnsent(this.#dialogue));
    this.#question.inert = !prompt;
    if (!prompt && !isBusy) this.#showPrompt({ taken: -1, kind: "command", text: "" });
    if (!prompt || prompt === this.#shown) return;
    this.#showPrompt(prompt);
    this.dispatchEvent(new Event("prompt"));
  }

  /** @param {Prompt} prompt */
  #showPrompt(prompt) {
    const last = this.#shown;
    this.#shown = prompt;
    this.#input.setPrompt(prompt);
    // The server repeats its prompt after a flash.
    if (last?.taken === prompt.taken && last.text === prompt.text) return;
    const isQuestion = prompt.kind !== "command";
    const actions = {
      answer: (/** @type {string} */ text) => (isLetter(prompt) ? this.#finish() : this.#type([text], true)),
      end: () => this.#finish(),
      cancel: () => this.#cancel(),
    };
    this.#replace(this.#question, isQuestion ? drawQuestion(prompt, this.#around.view, actions) : []);
    this.#announcer.speak(isQuestion ? prompt.text : undefined);
    if (!isQuestion) this.#replyLines = null;
    else if (!document.activeElement?.matches("input, textarea, select")) this.#focusUnlessTouched();
  }

  #showConnection() {
    const { connection } = this.#around;
    this.#hasDropped ||= connection.state === "down";
    const state = `${connection.state} ${connection.reason?.why}`;
    if (state !== this.#line.dataset.shown) this.#replace(this.#line, drawConnection(connection));
    this.#line.dataset.shown = state;
    // The login, which may have had the focus, leaves after this.
    queueMicrotask(() => document.activeElement === document.body && this.#focusUnlessTouched());
  }

  /**
   * Fills a strip. If one of its old buttons had the focus, the line gets it.
   * @param {HTMLElement} strip
   * @param {HTMLElement[]} parts
   */
  #replace(strip, parts) {
    if (strip.contains(document.activeElement)) this.#focusUnlessTouched();
    strip.replaceChildren(...parts);
  }

  /** @param {MouseEvent} event */
  #click({ target }) {
    if (!(target instanceof Element)) return;
    const { place, command } = target.closest("a")?.dataset ?? {};
    if (command) return this.propose(command);
    if (place) {
      const [x, y] = place.split(",").map(Number);
      return this.#around.showPlace({ x, y });
    }
    if (target.closest("button")) this.#focusUnlessTouched();
    else if (this.#log.scroller.contains(target)) this.#around.needRoom();
  }

  /**
   * Sends to the line what is typed where nothing else wants it.
   * @param {KeyboardEvent} event
   */
  #catchKey(event) {
    const { key, target, ctrlKey } = event;
    if (event.defaultPrevented || event.metaKey || !(target instanceof HTMLElement)) return;
    if (target.closest("input:not([type=checkbox], [type=radio], [type=range]), textarea, select, dialog")) return;
    // AltGr, which some keyboards need for # and ?, counts as Ctrl and Alt.
    const isCharacter = key.length === 1 && key !== " " && ctrlKey === event.altKey;
    if (isCharacter || key === "Backspace") this.focus();
    else if (ctrlKey && key === "c" && !getSelection()?.toString()) this.#cancel();
    else if (ctrlKey && key === "v") this.focus();
  }
}
