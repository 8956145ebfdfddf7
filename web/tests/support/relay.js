// A line between the browser and the server that a test can break, and that counts what the browser is sent.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  url = "";
  /** The bytes that have gone to the browser. */
  received = 0;
  /** Whether the open connections lose what the browser sends, and what the server does. */
  loses = { sent: false, replies: false };
  #isCut = false;
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();

  /**
   * @param {import("./browser.js").Test} test
   * @param {{url: string}} game
   */
  static async start(test, game) {
    const relay = new Relay();
    const server = createServer((near) => relay.#join(near, Number(new URL(game.url).port))).listen(0, "127.0.0.1");
    await once(server, "listening");
    relay.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
    // The pages of the test still need it, and close it by going.
    test.after(() => server.unref());
    return relay;
  }

  /** Breaks every connection, and refuses new ones until `mend`. */
  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
    this.loses = { sent: false, replies: false };
  }

  /**
   * @param {import("node:net").Socket} near
   * @param {number} port
   */
  #join(near, port) {
    if (this.#isCut) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [socket, other] of [[near, far], [far, near]]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on("error", () => {});
      socket.on("close", () => this.#sockets.delete(socket) && other.end());
    }
    near.on("data", (bytes) => this.loses.sent || far.write(bytes));
    far.on("data", (bytes) => {
      this.received += bytes.length;
      if (!this.loses.replies) near.write(bytes);
    });
  }
}
