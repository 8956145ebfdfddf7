// A short game by the real program, and its recap.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Game, PROGRAM } from "./support/server.js";

/**
 * Plays a game in an empty folder, and returns the path of its recap.
 * @param {string} folder
 * @param {string[][]} sessions For each, a country, its password, and its orders.
 */
export async function recapOf(folder, sessions) {
  const game = await Game.start({}, folder);
  try {
    for (const [country, password, ...orders] of sessions) await game.play(country, password, ...orders);
    execFileSync(PROGRAM, ["recap", "recap.html"], { cwd: folder, stdio: "pipe" });
    return join(folder, "recap.html");
  } finally {
    await game.stop();
  }
}
