// The country's mailbox, and the board of announcements.

import { element } from "../dom.js";
import { count, show } from "./desk.js";

/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Letter
 * @property {"telegram" | "announcement" | "bulletin" | "report"} kind
 * @property {number} from
 * @property {string} sender
 * @property {string} date
 * @property {boolean} is_new
 * @property {boolean} is_attack
 * @property {string} text
 */
/**
 * @typedef {object} Mail
 * @property {Letter[]} letters
 * @property {number} unread
 * @property {boolean} is_folded
 * @property {number} dropped
 * @property {string | null} tag
 * @property {number} most_bytes
 * @property {string | null} why_not_write
 */

/**
 * @param {boolean} isBoard
 * @returns {import("./frame.js").TabMaker}
 */
export function mailTab(isBoard) {
  return (desk) => {
    const [top, list] = [element("div", { class: "panel-bar" }), element("ol", { class: "panel-cards panel-letters" })];
    let unfolded = false;
    /** @type {string | null} The tag of the mail that the player is being asked whether to delete. */
    let doomed = null;

    /** @type {(label: string, key: string, act: () => void) => HTMLElement} */
    const choice = (label, key, act) => {
      const onclick = () => {
        act();
        desk.refresh();
      };
      return element("button", { type: "button", "data-key": key, onclick }, label);
    };

    /** @param {Mail} mail */
    function tools({ letters, unread, is_folded, dropped, tag }) {
      if (letters.length === 0) {
        const none = isBoard
          ? "Nobody has announced anything."
          : "There is no mail. Telegrams, bulletins and production reports come here.";
        return desk.empty(none);
      }
      if (tag && doomed === tag) {
        const agree = desk.button("Delete", `read ${tag} yes`, { class: "is-grave" });
        const question = element("p", { role: "alert" }, "Delete all the mail below, for good?");
        return [
          question,
          element(
            "div",
            {},
            choice("Keep", "delete", () => (doomed = null)),
            agree,
          ),
        ];
      }
      const overflow = dropped > 0 ? ` ${count(dropped, "older message")} made way.` : "";
      return [
        element("p", { class: "faint" }, `${count(letters.length, "message")}, the newest first.${overflow}`),
        element(
          "div",
          {},
          (is_folded || unfolded) &&
            choice(unfolded ? "Fold repeats" : "Show repeats", "fold", () => (unfolded = !unfolded)),
          unread > 0 &&
            desk.button("Mark as read", isBoard ? "wire no" : `read ${tag} no`, {
              class: "primary",
              "data-key": "mark",
            }),
          tag && choice("Delete all…", "delete", () => (doomed = tag)),
        ),
      ];
    }

    async function load() {
      /** @type {Mail} */
      const mail = await desk.app.ask("mail", { announcements: isBoard, unfolded });
      show(top, tools(mail));
      show(list, mail.letters.map((letter, index) => draw(desk, letter, index)).reverse());
    }
    const body = element("div", {}, top, list, desk.source(isBoard ? "wire" : "read"));
    return { name: isBoard ? "Announcements" : "Inbox", body, load };
  };
}

/**
 * @param {Desk} desk
 * @param {Letter} letter
 * @param {number} index
 */
function draw(desk, { kind, from, sender, date, is_new, is_attack, text }, index) {
  const isWritten = kind === "telegram" || kind === "announcement";
  const title = {
    telegram: `Telegram from ${sender}`,
    announcement: `${sender} announces`,
    bulletin: "Bulletin",
    report: "Production report",
  }[kind];
  const onclick = () => desk.app.layout.openPanel("mail", `Write ${from}`);
  const reply = {
    type: "button",
    title: `telegram ${from}`,
    "aria-label": `Reply to ${sender}`,
    "data-key": `reply ${index}`,
    onclick,
  };
  return element(
    "li",
    { class: is_attack ? "is-urgent" : is_new && "is-new" },
    element(
      "header",
      {},
      element("h3", {}, title),
      is_attack && element("span", { class: "label" }, "Attack"),
      is_new && element("span", { class: "label is-new" }, "New"),
      element("small", {}, date),
    ),
    element(isWritten ? "p" : "pre", { class: "panel-text" }, desk.linked(text.trimEnd())),
    isWritten && element("button", reply, "Reply"),
  );
}
