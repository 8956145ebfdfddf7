// The WebSocket: logging in, queries, and getting the seat back when the line drops. See docs/web-protocol.md.

/**
 * `out`: the player must log in. `joining`: a token is being shown. `down`: the page is trying to get back.
 * `ended`: the session is over, and the player may ask for another.
 * @typedef {"out" | "joining" | "live" | "down" | "ended"} State
 */
/**
 * @typedef {object} Hello
 * @property {string} game
 * @property {"open" | "code" | "closed"} signup
 * @property {string} [why_closed]
 * @property {boolean} can_watch
 * @property {number} max_line_bytes
 */
/**
 * @typedef {object} Welcome
 * @property {string} token
 * @property {string} seat
 * @property {number} country
 * @property {string} name
 * @property {boolean} resumed
 * @property {number} taken
 * @property {boolean} missed
 */
/** @typedef {{why: string, expired?: boolean, in_use?: boolean}} Refusal */
/** @typedef {{id: string, heard: number}} Seat */

/** After this much silence the server is pinged, or sooner if it owes a reply. */
const QUIET_MILLISECONDS = 15_000;
const REPLY_MILLISECONDS = 3000;
/** A line on which a ping has had no answer for this long is dead. */
const PONG_MILLISECONDS = 12_000;
const FIRST_RETRY_MILLISECONDS = 400;
const LAST_RETRY_MILLISECONDS = 15_000;
const UNREACHABLE = "The server cannot be reached. Check your connection, and try again.";

/** Fires `state` when that changes, and each message of the server under its type. */
export class Connection extends EventTarget {
  /** @type {State} */
  state = "out";
  /** @type {Refusal | null} Why the state is `out`, `down` or `ended`, if there is a reason to give. */
  reason = null;
  /** @type {Hello | null} */
  hello = null;

  /** @type {WebSocket | null} */
  #socket = null;
  #isGreeted = false;
  /** @type {object | null} A login, sign-up or link that waits for its answer. It is never repeated unasked. */
  #entry = null;
  #takesOver = false;
  #failures = 0;
  /** The next ping, the end of the wait for its answer, or the next try. */
  #timer = 0;
  #isPinged = false;
  #lastAsk = 0;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #asks = new Map();

  /**
   * @param {string | null} token
   * @param {Seat | null} seat
   */
  constructor(token, seat) {
    super();
    this.token = token;
    this.seat = seat;
    const check = () => (this.state === "down" ? this.retry() : this.expectReply());
    addEventListener("online", check);
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  /**
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** Connects, and comes in by the token if there is one. */
  start() {
    this.#become(this.token ? "joining" : "out");
    this.#open();
  }

  /**
   * Asks for a seat. The state then changes to `live`, or to `out` with a reason.
   * @param {object} entry A `login`, `signup` or `link` message.
   */
  enter(entry) {
    this.#entry = entry;
    if (this.#isGreeted) this.#introduce();
    else this.#open();
  }

  /**
   * Tries the token at once.
   * @param {boolean} takesOver Whether to end the country's other sessions, if it may have no more.
   */
  retry(takesOver = false) {
    this.#takesOver = takesOver;
    if (this.state !== "down") this.#become("joining");
    this.#open();
  }

  /** Forgets the token, and has the server do so if it can be reached. */
  async logOut() {
    const socket = this.#socket?.readyState === WebSocket.OPEN ? this.#socket : new WebSocket(socketAddress());
    const farewell = JSON.stringify({ type: "logout", token: this.token });
    if (socket === this.#socket) this.#socket = null;
    this.#close();
    this.token = this.seat = null;
    if (socket.readyState === WebSocket.OPEN) socket.send(farewell);
    else socket.addEventListener("open", () => socket.send(farewell));
    await new Promise((resolve) => {
      socket.addEventListener("close", resolve);
      setTimeout(resolve, REPLY_MILLISECONDS);
    });
  }

  /** @param {object} message It is dropped if the socket is not open. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Finds out soon whether the line is alive. */
  expectReply() {
    if (this.state === "live" && !this.#isPinged) this.#pingAfter(REPLY_MILLISECONDS);
  }

  /** @type {import("./app.js").Ask} */
  ask = (what, args = {}) =>
    new Promise((resolve, reject) => {
      if (this.state !== "live") return reject(notConnected());
      this.#asks.set(++this.#lastAsk, { resolve, reject });
      this.send({ ...args, type: "ask", id: this.#lastAsk, what });
    });

  #open() {
    this.#close();
    const socket = new WebSocket(socketAddress());
    this.#socket = socket;
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data)));
    socket.addEventListener("close", () => socket === this.#socket && this.#lose());
    this.#pingAfter(REPLY_MILLISECONDS);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#isGreeted = false;
    for (const { reject } of this.#asks.values()) reject(notConnected());
    this.#asks.clear();
  }

  /** @param {Refusal | null} reason */
  #lose(reason = this.state === "down" ? this.reason : null) {
    const wasNeeded = this.#entry !== null || !this.hello;
    this.#entry = null;
    this.#close();
    if (this.state === "out") {
      // The server closes a socket that stays logged out, and `enter` opens another.
      if (wasNeeded) this.#become("out", { why: UNREACHABLE });
      return;
    }
    const pause = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** this.#failures++, LAST_RETRY_MILLISECONDS);
    // The pages of a server that has restarted do not all come back at once.
    this.#timer = setTimeout(() => this.#open(), pause * (0.75 + Math.random() / 2));
    this.#become("down", reason);
  }

  /** @param {number} milliseconds */
  #pingAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#isPinged = false;
    this.#timer = setTimeout(() => {
      this.#isPinged = true;
      this.send({ type: "ping" });
      this.#timer = setTimeout(() => this.#lose(), PONG_MILLISECONDS);
    }, milliseconds);
  }

  #introduce() {
    if (this.#entry) return this.send(this.#entry);
    if (this.state === "out") return;
    const { token, seat } = this;
    this.send({ type: "resume", token, seat: seat?.id, heard: seat?.heard, take_over: this.#takesOver });
    this.#takesOver = false;
  }

  /** @param {any} message */
  #hear(message) {
    this.#pingAfter(QUIET_MILLISECONDS);
    if (this.seat && message.n) this.seat.heard = message.n;
    if (message.type === "hello") this.#greet(message);
    else if (message.type === "welcome") this.#sit(message);
    else if (message.type === "refused") this.#refuse(message);
    else if (message.type === "answer") this.#answer(message);
    this.dispatchEvent(new CustomEvent(message.type, { detail: message }));
    if (message.type === "welcome") this.#become("live");
    else if (message.type === "exit") this.#leave(message);
  }

  /** @param {Hello} hello */
  #greet(hello) {
    this.hello = hello;
    this.#isGreeted = true;
    this.#introduce();
  }

  /** @param {Welcome} welcome */
  #sit({ token, seat, resumed }) {
    this.#entry = null;
    this.#failures = 0;
    this.token = token;
    if (!resumed) this.seat = { id: seat, heard: 0 };
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    const wasToken = this.#entry === null;
    this.#entry = null;
    if (wasToken && refusal.expired) this.token = null;
    else if (wasToken) this.#close();
    this.#become(wasToken && this.token ? "ended" : "out", refusal);
  }

  /** @param {{id: number, value?: unknown, error?: string}} answer */
  #answer({ id, value, error }) {
    const asker = this.#asks.get(id);
    this.#asks.delete(id);
    if (error === undefined) asker?.resolve(value);
    else asker?.reject(new Error(error));
  }

  /** @param {{why: string, reconnect: boolean}} exit */
  #leave({ why, reconnect }) {
    this.seat = null;
    if (reconnect) return this.#lose({ why });
    this.#close();
    this.#become("ended", { why });
  }

  /**
   * @param {State} state
   * @param {Refusal | null} reason
   */
  #become(state, reason = null) {
    this.state = state;
    this.reason = reason;
    this.dispatchEvent(new CustomEvent("state"));
  }
}

function socketAddress() {
  return `${location.origin.replace(/^http/, "ws")}/socket`;
}

export function notConnected() {
  return new Error("The page is not connected to the game. Try again when it is.");
}
