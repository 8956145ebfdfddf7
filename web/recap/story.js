// The game that the page holds, and its map at any frame.
//
// The server joins this folder's modules into one by leaving out their lines of `import`. So each of those is one line,
// and no two modules may declare the same name.

/**
 * @typedef {object} Frame
 * @property {number} update How many updates had run.
 * @property {string} label
 * @property {string} date
 * @property {number[]} runs What differs from the frame before, in fours: sectors to skip, sectors to set, their owner's
 *   number, and the code of their letter.
 */

/**
 * @typedef {object} Country
 * @property {number} number A later country may have the same.
 * @property {string} name
 * @property {number} first Its first frame.
 * @property {number[][]} figures For each chart, its figure in each frame from the first on.
 */

/**
 * @typedef {object} Story
 * @property {number} width In x units, two to a sector.
 * @property {number} height
 * @property {Record<string, string>} types The names of the sector types, by letter.
 * @property {Frame[]} frames
 * @property {Country[]} countries In the order of the standings.
 */

/** @type {Story} */
export const story = JSON.parse(find("#story", HTMLScriptElement).text);
export const LAST_FRAME = story.frames.length - 1;
export const SEA = ".".charCodeAt(0);
/** The places of two figures among a country's. */
const SCORE = 0;
export const SECTORS = 1;
/** As in recap.css. Further countries have the colours again, with a pattern. */
export const COLOURS = 8;
export const PATTERNS = 3;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * A country's figure in a frame, if it was in the game then.
 * @param {Country} country
 * @param {number} figure
 * @param {number} frame
 * @returns {number | undefined}
 */
export function figureOf(country, figure, frame) {
  return country.figures[figure][frame - country.first];
}

/** The owner and the letter of every sector, in map order. */
export class World {
  owners = new Uint16Array((story.width * story.height) / 2);
  letters = new Uint8Array(this.owners.length).fill(SEA);
  frame = -1;
  /** @type {Map<number, number>} Each country's place in the story, by its number in this frame. */
  places = new Map();

  /** @param {number} frame */
  seek(frame) {
    if (frame < this.frame) {
      this.owners.fill(0);
      this.letters.fill(SEA);
      this.frame = -1;
    }
    while (this.frame < frame) {
      const { runs } = story.frames[++this.frame];
      for (let at = 0, index = 0; at < runs.length; at += 4) {
        const start = index + runs[at];
        index = start + runs[at + 1];
        this.owners.fill(runs[at + 2], start, index);
        this.letters.fill(runs[at + 3], start, index);
      }
    }
    this.places.clear();
    for (const [place, country] of story.countries.entries()) {
      if (figureOf(country, SCORE, frame) !== undefined) this.places.set(country.number, place);
    }
  }
}
