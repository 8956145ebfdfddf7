// A short game by the real program, and its recap.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/empired");
const SETTINGS = `
server = { listen = "127.0.0.1:0", ssh = "", web = "", backups = 0 }
deity.password = "peter"
world = { generator = "blank", width = 32, height = 16 }
time.updates = "manual"
`;

/**
 * Logs in as an Empire client, sends the orders, and waits until they have been carried out.
 * @param {number} port
 * @param {string[]} session A country, its password, and its orders.
 */
async function play(port, [country, password, ...orders]) {
  const socket = connect(port, "127.0.0.1").resume();
  socket.write([`coun ${country}`, `pass ${password}`, "play", ...orders, "quit", ""].join("\n"));
  await once(socket, "close");
}

/**
 * Plays a game in an empty folder, and returns the path of its recap.
 * @param {string} folder
 * @param {string[][]} sessions
 */
export async function recapOf(folder, sessions) {
  writeFileSync(join(folder, "config.toml"), SETTINGS);
  const server = spawn(PROGRAM, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const port = /Listening on 127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      for (const session of sessions) await play(Number(port), session);
      break;
    }
    execFileSync(PROGRAM, ["recap", "recap.html"], { cwd: folder, stdio: "pipe" });
    return join(folder, "recap.html");
  } finally {
    server.kill();
    await once(server, "exit");
  }
}
