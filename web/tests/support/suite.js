// The browser and the game that the tests of one file share.

import { after, before } from "node:test";
import { launch, newPage, openGame } from "./browser.js";
import { Game, TWO_COUNTRIES } from "./server.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */
/** @import { Test } from "./browser.js" */

export class Suite {
  /** @type {Browser} */
  browser = /** @type {any} */ (null);
  /** @type {Game} */
  game = /** @type {any} */ (null);

  /**
   * @param {import("./server.js").Settings} settings
   * @param {string[]} scene The deity's orders.
   */
  constructor(settings = {}, scene = TWO_COUNTRIES) {
    before(async () => {
      [this.browser, this.game] = await Promise.all([launch(), Game.start(settings)]);
      await this.game.deity(...scene);
    });
    after(async () => {
      await this.browser?.close();
      await this.game?.close();
    });
  }

  /**
   * @param {Test} test
   * @param {BrowserContextOptions} [options]
   */
  blank(test, options) {
    return newPage(test, this.browser, options);
  }

  /**
   * A page of Aria's.
   * @param {Test} test
   * @param {BrowserContextOptions} [options]
   * @param {{url: string}} [way] A relay, in place of the game's own port.
   */
  aria(test, options, way = this.game) {
    return openGame(test, this.browser, way, "Aria", "one", options);
  }
}
