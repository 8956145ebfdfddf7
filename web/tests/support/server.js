// A game by the real program, in a temporary folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** `EMPIRED` names another build than the debug one. */
export const PROGRAM = process.env.EMPIRED ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/empired");
export const DEITY = /** @type {const} */ (["POGO", "peter"]);

/** @typedef {Record<string, string | number | boolean | string[] | undefined>} Settings By keys like "world.width". */

/** @type {Settings} An empty sea, in which nothing happens unasked. Undefined gives a setting its own default. */
const USUAL = {
  "server.listen": "127.0.0.1:0",
  "server.web": "127.0.0.1:0",
  "server.ssh": "",
  "server.backups": 0,
  "deity.password": DEITY[1],
  "world.generator": "blank",
  "world.width": 32,
  "world.height": 16,
  "time.updates": "manual",
};

/** The deity's orders for two countries, Aria (password "one") and Borea ("two"), side by side on one island. */
export const TWO_COUNTRIES = [
  "add 1 Aria one p", "add 2 Borea two p", "designate -4:11,-3:3 -", "designate -2:9,-1:1 +", "designate 0,0 c",
  "designate 8,0 c", "give c -2:9,-1:1 500", "give m -2:9,-1:1 100", "give f -2:9,-1:1 500",
  "edit l -2:3,-1:1 o 1 O 1 e 100 m 127", "edit l 4:9,-1:1 o 2 O 2 e 100 m 127",
  "edit c 1 c 0,0 s 4 b 500 M 25000", "edit c 2 c 8,0 s 4 b 500 M 25000",
];

export class Game {
  /** The web port's address, as in "http://127.0.0.1:40000". */
  url = "";
  /** The port for Empire clients. */
  port = 0;
  /** @type {import("node:child_process").ChildProcess | null} */
  #server = null;
  #settings;

  /**
   * @param {Settings} [settings]
   * @param {string} [folder] It is removed by `close`.
   */
  static async start(settings = {}, folder = mkdtempSync(join(tmpdir(), "empired-web-"))) {
    const game = new Game({ ...USUAL, ...settings }, folder);
    await game.resume();
    return game;
  }

  /**
   * @param {Settings} settings
   * @param {string} folder
   */
  constructor(settings, folder) {
    this.#settings = settings;
    this.folder = folder;
    process.once("exit", () => this.#server?.kill("SIGKILL"));
  }

  /** Starts the server. After `stop` it has the same web port again. */
  async resume() {
    const settings = Object.entries({ ...this.#settings, ...(this.url && { "server.web": new URL(this.url).host }) });
    const lines = settings.map(([key, value]) => (value === undefined ? "" : `${key} = ${JSON.stringify(value)}\n`));
    writeFileSync(join(this.folder, "config.toml"), lines.join(""));
    const server = spawn(PROGRAM, { cwd: this.folder, stdio: ["ignore", "pipe", "pipe"] });
    this.#server = server;
    let said = "";
    server.stderr.on("data", (text) => (said += text));
    for await (const line of createInterface(server.stdout)) {
      said += `${line}\n`;
      const port = /Listening on 127\.0\.0\.1:(\d+)/.exec(said);
      const url = /In a browser: (http:\/\/[^/]+)/.exec(said);
      if (!port || !url) continue;
      this.port = Number(port[1]);
      this.url = url[1];
      server.stdout.resume();
      return;
    }
    throw new Error(`The server did not start:\n${said}`);
  }

  /** @param {NodeJS.Signals} signal SIGKILL is a crash. */
  async stop(signal = "SIGTERM") {
    const server = this.#server;
    this.#server = null;
    if (server?.kill(signal)) await once(server, "exit");
  }

  /** @param {NodeJS.Signals} [signal] */
  async restart(signal) {
    await this.stop(signal);
    await this.resume();
  }

  async close() {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }

  /**
   * Logs in as an Empire client, gives orders and answers, and returns all that the server said.
   * @param {string} country
   * @param {string} password
   * @param {string[]} lines
   */
  async play(country, password, ...lines) {
    const socket = connect(this.port, "127.0.0.1").setEncoding("utf8");
    socket.write(["options utf-8", `coun ${country}`, `pass ${password}`, "play", ...lines, "quit", ""].join("\n"));
    let said = "";
    for await (const text of socket) said += text;
    return said;
  }

  /** @param {string[]} lines */
  deity(...lines) {
    return this.play(...DEITY, ...lines);
  }
}
