// The order of what is sent. A line waits here until the server asks for one, so the page always knows what it
// answers, whether it is a secret, and which single line is in doubt if the seat is lost.

import { notConnected } from "../connection.js";
import { HIDDEN, withoutPassword } from "./history.js";
import { isBatch } from "./question.js";

/** @import { Connection, Welcome } from "../connection.js" */
/** @import { Entry, OutputLine } from "./lines.js" */

/** @typedef {{taken: number, kind: "command" | "question" | "secret", text: string}} Prompt */
/**
 * A command that a part of the page has given.
 * @typedef {object} Order
 * @property {string[]} answers
 * @property {string[]} output
 * @property {(output: string[]) => void} resolve
 * @property {(error: Error) => void} reject
 */
/** @typedef {{text: string, order?: Order, isPointed?: boolean}} Waiting */
/** @typedef {{type: "line" | "abort" | "end", seq: number, text?: string, isSecret?: boolean}} Sent */
/** @typedef {{seq: number, unanswered: Sent[], command: string | null, waiting: string[]}} SavedDialogue */
/**
 * @typedef {object} Listener
 * @property {(entry: Entry) => void} show
 * @property {(text: string) => void} remember A command has been typed and sent.
 * @property {() => void} change The prompt, or what waits, has changed.
 */

export class Dialogue {
  /** @type {Prompt | null} What the server waits for, or null while it works. */
  prompt = null;
  /** @type {Waiting[]} */
  waiting = [];
  /** @type {string[]} Lines that were typed for a prompt which is gone. Only the player's word sends them. */
  held = [];

  #connection;
  #listener;
  #seq = 0;
  /** @type {Sent[]} What no prompt has followed yet. */
  #unanswered = [];
  /** @type {string | null} The command that is under way. */
  #command = null;
  /** @type {Order | null} */
  #order = null;

  /**
   * @param {Connection} connection
   * @param {Listener} listener
   * @param {SavedDialogue} [saved]
   */
  constructor(connection, listener, saved) {
    this.#connection = connection;
    this.#listener = listener;
    if (saved) {
      this.#seq = saved.seq;
      this.#unanswered = saved.unanswered;
      this.#command = saved.command;
      this.held = saved.waiting;
    }
    connection.on("prompt", (prompt) => this.#hear(prompt));
    connection.on("output", (/** @type {{lines: OutputLine[]}} */ { lines }) => {
      for (const { text } of lines) this.#order?.output.push(text);
    });
    connection.on("refusal", ({ text }) => this.#order?.output.push(text));
    connection.on("exit", ({ reconnect }) => this.#loseSeat(reconnect));
    connection.on("state", () => this.#advance());
  }

  /** @returns {SavedDialogue} */
  save() {
    const isSafe = (/** @type {string} */ text) => withoutPassword(text) === text;
    const typed = this.prompt?.kind === "secret" ? [] : this.waiting.map(({ text }) => text);
    return {
      seq: this.#seq,
      unanswered: this.#unanswered.filter(({ text = "", isSecret }) => !isSecret && isSafe(text)),
      command: this.#command,
      waiting: [...this.held, ...typed].filter(isSafe),
    };
  }

  /** @param {Welcome} welcome */
  takeSeat({ resumed, taken, missed }) {
    if (resumed) {
      for (const sent of this.#unanswered) if (sent.seq > taken) this.#connection.send(sent);
      if (missed) this.#note("Some output was lost while the page was away.");
    } else {
      this.#loseSeat(true);
    }
    this.#seq = Math.max(taken, this.#unanswered.at(-1)?.seq ?? 0);
  }

  /** Whether the server is at work on a line. */
  get isBusy() {
    return this.#unanswered.length > 0;
  }

  /** @param {Waiting[]} lines */
  add(lines) {
    this.waiting = this.waiting.concat(lines);
    this.#advance();
  }

  /** @type {import("../app.js").ConsoleParts["run"]} */
  run(text, answers = []) {
    return new Promise((resolve, reject) => {
      if (this.#connection.state !== "live") return reject(notConnected());
      this.add([{ text, isPointed: true, order: { answers: [...answers], output: [], resolve, reject } }]);
    });
  }

  /** Ends the question or the command that is under way. What was typed ahead for it is held back. */
  cancel() {
    this.#holdTyped();
    if (this.#order) this.#order.answers = [];
    const isUnderWay = this.prompt ? this.prompt.kind !== "command" : this.isBusy;
    if (isUnderWay && this.#unanswered.at(-1)?.type !== "abort") this.#signal("abort", "cancelled");
    this.#listener.change();
  }

  /** Ends a batch of lines. */
  end() {
    this.#signal("end", "ended");
    this.#listener.change();
  }

  sendHeld() {
    this.add(this.held.splice(0).map((text) => ({ text })));
  }

  /** Drops every line that has not been sent. */
  discard() {
    for (const { order } of this.waiting) order?.reject(new Error("The order was discarded before it was sent."));
    this.waiting = [];
    this.held = [];
    this.#listener.change();
  }

  /** @param {Prompt} prompt */
  #hear(prompt) {
    this.#unanswered = this.#unanswered.filter(({ seq }) => seq > prompt.taken);
    if (prompt.taken < this.#seq) return;
    this.prompt = prompt;
    if (prompt.kind === "command") this.#finishCommand();
    this.#advance();
  }

  #finishCommand() {
    this.#order?.resolve(this.#order.output);
    this.#order = this.#command = null;
  }

  #advance() {
    const { prompt } = this;
    const next = prompt && this.#connection.state === "live" && this.#takeNext(prompt);
    if (next) this.#sendLine(prompt, next);
    this.#listener.change();
  }

  /**
   * @param {Prompt} prompt
   * @returns {Waiting | undefined}
   */
  #takeNext({ kind }) {
    if (kind === "command") return this.waiting.shift();
    const text = this.#order?.answers.shift();
    if (text !== undefined) return { text, isPointed: true };
    const index = this.waiting.findIndex(({ order }) => !order);
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  /**
   * @param {Prompt} prompt
   * @param {Waiting} line
   */
  #sendLine(prompt, { text, order, isPointed }) {
    const { kind, text: question } = prompt;
    if (kind === "command") {
      this.#command = withoutPassword(text);
      this.#order = order ?? null;
      if (!order) this.#listener.remember(text);
      this.#listener.show({ kind: "command", text: this.#command, isPointed });
    } else {
      const shown = kind === "secret" ? HIDDEN : isBatch(prompt) ? withoutPassword(text) : text;
      this.#listener.show({ kind: "answer", question, text: shown, isPointed });
    }
    this.#send({ type: "line", seq: ++this.#seq, text }, kind === "secret");
  }

  /**
   * @param {"abort" | "end"} type
   * @param {string} word
   */
  #signal(type, word) {
    this.#listener.show({ kind: "answer", question: this.prompt?.text ?? "", text: `(${word})` });
    this.#send({ type, seq: ++this.#seq }, false);
  }

  /**
   * @param {Sent} message
   * @param {boolean} isSecret
   */
  #send(message, isSecret) {
    this.prompt = null;
    this.#unanswered.push(isSecret ? { ...message, isSecret } : message);
    if (this.#connection.state === "live") this.#connection.send(message);
    this.#connection.expectReply();
  }

  /** @param {boolean} isSudden Whether the session may have ended without saying what became of its last line. */
  #loseSeat(isSudden) {
    const command = this.#command;
    const wasAsking = this.prompt !== null && this.prompt.kind !== "command";
    if (command !== null && (wasAsking || isSudden)) {
      const why = this.isBusy
        ? `The session ended before \`${command}\` was answered, so its fate is unknown. It has not been sent again: ` +
          "check whether it was carried out."
        : `The session ended while \`${command}\` was asking a question, so the rest of it was cancelled.`;
      this.#note(why);
      this.#order?.reject(new Error(why));
    }
    // An answer that was typed to a secret question must not come to light among the lines that are held.
    if (this.prompt?.kind === "secret") this.waiting = this.waiting.filter(({ order }) => order);
    if (command !== null) this.#holdTyped();
    for (const { order } of this.waiting) order?.reject(new Error("The session ended before the order was sent."));
    this.waiting = this.waiting.filter(({ order }) => !order);
    this.#finishCommand();
    this.#unanswered = [];
    this.prompt = null;
  }

  #holdTyped() {
    this.held = this.held.concat(this.waiting.filter(({ order }) => !order).map(({ text }) => text));
    this.waiting = this.waiting.filter(({ order }) => order);
  }

  /** @param {string} text */
  #note(text) {
    this.#listener.show({ kind: "warning", text });
  }
}
