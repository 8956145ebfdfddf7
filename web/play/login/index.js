// The way in: logging in, signing up, and the one-time link.

import { element } from "../dom.js";
import { drawChart } from "./chart.js";

/** @import { Connection, Hello, Refusal } from "../connection.js" */

const STRAPLINE = "Settle a continent, build its industry, and hold it against your neighbours.";

/** Covers the page whenever the player has to log in. */
export class Login {
  /** Whether the player has asked this browser to keep the login after the tab has closed. */
  wantsToStay = false;

  #connection;
  #isNew = false;
  #isGreeted = false;
  #hasPlayed = false;
  /** @type {((takesOver: boolean) => void) | null} Repeats the last attempt. */
  #again = null;

  #game = element("h1", {}, "Empire");
  #country = field("Country", { name: "username", autocomplete: "username", required: true, autocapitalize: "none" });
  #password = field("Password", { name: "password", type: "password" });
  #repeated = field("Password again", { name: "repeated", type: "password", autocomplete: "new-password" });
  #code = field("Invitation code", { name: "code", autocomplete: "off", autocapitalize: "none" });
  #stay = element("input", { type: "checkbox", checked: true });
  #submit = element("button", { class: "primary" });
  #trouble = element("div", { id: "login-trouble", class: "login-trouble", role: "alert" });
  #closed = element("p", { class: "faint", hidden: true });
  #watch = element("a", { href: "/watch", hidden: true }, "Watch");
  #modes = [false, true].map((isNew) =>
    element("input", { type: "radio", name: "way", onchange: () => this.#choose(isNew) }),
  );
  #chooser = element(
    "div",
    { class: "login-modes", role: "radiogroup", "aria-label": "Way in", hidden: true },
    ["Log in", "Sign up"].map((name, index) => element("label", {}, this.#modes[index], name)),
  );
  #form = element(
    "form",
    { method: "post", "aria-describedby": "login-trouble", onsubmit: (event) => this.#send(event) },
    this.#chooser,
    [this.#country, this.#password, this.#repeated, this.#code].map(({ node }) => node),
    element("label", { class: "login-stay" }, this.#stay, "Stay logged in on this device"),
    this.#trouble,
    this.#submit,
    this.#closed,
  );
  #waiting = element("p", { class: "login-waiting", role: "status" });
  #node = element(
    "main",
    { class: "login", hidden: true },
    drawChart(),
    element(
      "div",
      { class: "login-card" },
      element("header", {}, element("p", { class: "label" }, "Welcome to"), this.#game),
      element("p", { class: "login-strapline" }, STRAPLINE),
      this.#waiting,
      this.#form,
      element(
        "nav",
        { "aria-label": "About" },
        element("a", { href: "/" }, "About this game"),
        element("a", { href: "/info" }, "Manual"),
        this.#watch,
      ),
    ),
  );

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("hello", (hello) => this.#greet(hello));
    connection.on("state", () => this.#update());
    this.#choose(false);
  }

  start() {
    const code = new URLSearchParams(location.hash.slice(1)).get("link");
    // A link that is pasted into an open page changes only the fragment.
    addEventListener("hashchange", () => location.hash.startsWith("#link=") && location.reload());
    if (!code) return this.#connection.start();
    history.replaceState(null, "", location.pathname);
    this.wantsToStay = true;
    this.#enter({ type: "link", code });
    this.#show("Following your link…");
  }

  /** @param {Hello} hello */
  #greet({ game, signup, why_closed, can_watch }) {
    this.#game.textContent = game;
    if (!this.#hasPlayed) document.title = game;
    this.#chooser.hidden = signup === "closed";
    this.#closed.hidden = signup !== "closed";
    this.#closed.textContent = why_closed ?? "";
    this.#watch.hidden = !can_watch;
    // A game that can be watched has no person's country to log in to.
    const isFirstPerson = can_watch && !this.#isGreeted && !this.#connection.token && !this.#country.input.value;
    const wantsCountry = location.hash === "#signup" || (isFirstPerson && location.hash !== "#login");
    this.#isGreeted = true;
    this.#arrange(signup !== "closed" && (this.#isNew || wantsCountry));
    if (location.hash) history.replaceState(null, "", location.pathname);
  }

  /** @param {boolean} isNew */
  #choose(isNew) {
    this.#arrange(isNew);
    this.#complain(null);
  }

  /** @param {boolean} isNew */
  #arrange(isNew) {
    this.#isNew = isNew;
    this.#modes[Number(isNew)].checked = true;
    this.#country.label.textContent = isNew ? "Name your country" : "Country";
    this.#password.input.autocomplete = isNew ? "new-password" : "current-password";
    // A visitor needs no password.
    this.#password.input.required = isNew;
    this.#repeated.ask(isNew);
    this.#code.ask(isNew && this.#connection.hello?.signup === "code");
    this.#submit.textContent = isNew ? "Sign up and play" : "Log in";
  }

  /** @param {SubmitEvent} event */
  #send(event) {
    event.preventDefault();
    if (this.#form.ariaBusy === "true") return;
    const [country, password] = [this.#country.input.value, this.#password.input.value];
    if (this.#isNew && password !== this.#repeated.input.value) {
      this.#complain({ why: "The two passwords differ. Type the same one in both fields." });
      return this.#repeated.input.select();
    }
    this.wantsToStay = this.#stay.checked;
    const code = this.#code.input.value;
    this.#enter(this.#isNew ? { type: "signup", country, password, code } : { type: "login", country, password });
  }

  /** @param {object} entry */
  #enter(entry) {
    this.#again = (take_over) => this.#enter({ ...entry, take_over });
    this.#complain(null);
    this.#form.ariaBusy = "true";
    this.#connection.enter(entry);
  }

  #update() {
    const { state, reason } = this.#connection;
    this.#form.ariaBusy = "false";
    this.#hasPlayed ||= state === "live";
    if (state !== "out" && this.#hasPlayed) return this.#hide();
    if (state === "joining") return this.#show("Returning to the game…");
    if (state === "down") return this.#show("The server cannot be reached. Trying again…");
    if (state === "ended") this.#again = (takesOver) => this.#connection.retry(takesOver);
    const wasShown = this.#node.isConnected && !this.#form.hidden;
    this.#show(null);
    this.#complain(reason);
    if (!wasShown && matchMedia("(pointer: fine)").matches) this.#country.input.focus();
  }

  /** @param {string | null} waiting What to say in place of the form. */
  #show(waiting) {
    if (!this.#node.isConnected) document.body.prepend(this.#node);
    this.#node.hidden = false;
    this.#form.hidden = waiting !== null;
    this.#waiting.textContent = waiting;
  }

  /** Password managers take a form's going for a login that has succeeded. */
  #hide() {
    this.#node.remove();
    for (const { input } of [this.#password, this.#repeated, this.#code]) input.value = "";
    this.#again = null;
    this.wantsToStay = false;
    this.#choose(false);
  }

  /** @param {Refusal | null} refusal */
  #complain(refusal) {
    this.#trouble.replaceChildren();
    if (!refusal) return;
    this.#trouble.append(element("p", {}, refusal.why));
    /** @type {(name: string, onclick: () => void) => void} */
    const offer = (name, onclick) => this.#trouble.append(element("button", { type: "button", onclick }, name));
    if (refusal.in_use) offer("Take over", () => this.#again?.(true));
    else if (this.#connection.token) offer("Try my last login", () => this.#connection.retry());
  }
}

/**
 * @param {string} name
 * @param {Record<string, string | boolean>} attributes
 */
function field(name, attributes) {
  const label = element("span", { class: "label" }, name);
  const input = element("input", { spellcheck: "false", autocorrect: "off", ...attributes });
  const node = element("label", { class: "login-field" }, label, input);
  /** @param {boolean} isAsked */
  function ask(isAsked) {
    node.hidden = input.disabled = !isAsked;
    input.required = isAsked;
  }
  return { node, label, input, ask };
}
