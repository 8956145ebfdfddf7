// The shapes of the queries `sector`, `choices` and `preview`, which docs/web-protocol.md describes.

/** @typedef {[number, number]} Point */

/**
 * As much of an order as has been decided.
 * @typedef {object} Request
 * @property {string} order
 * @property {Point | null} [from]
 * @property {Point | null} [to]
 * @property {string | null} [item]
 * @property {number | null} [amount]
 * @property {boolean} [max]
 * @property {string | null} [kind]
 * @property {string | null} [name]
 * @property {number[]} [units]
 * @property {number[]} [escorts]
 * @property {number | null} [ship]
 * @property {boolean} [pinpoint]
 * @property {boolean} [everywhere]
 */

/**
 * @template Value
 * @typedef {{value: Value, label: string}} Pick
 */

/**
 * @typedef {object} Preview
 * @property {string | null} line
 * @property {string[]} answers
 * @property {string | null} why_not
 * @property {number} btus
 * @property {Point | null} start
 * @property {Point[]} route
 * @property {Point[]} beyond
 * @property {{needed: number, left: number} | null} mobility
 * @property {[string, string][]} facts
 * @property {string[]} notes
 * @property {boolean} is_aimed
 * @property {Point[]} targets
 * @property {{value: number, least: number, most: number} | null} amount
 * @property {string | null} item
 * @property {Pick<string>[]} items
 * @property {Pick<number>[]} units
 * @property {Pick<number>[]} escorts
 * @property {Pick<number>[]} ships
 */

/**
 * @typedef {object} Choice
 * @property {string} group
 * @property {string | null} kind
 * @property {string | null} name
 * @property {string} label
 * @property {string} detail
 * @property {string | null} why_not
 */

/** @typedef {{label: string, request: Request}} Offer */

/**
 * @typedef {object} Card
 * @property {Point} at
 * @property {string | null} letter
 * @property {string | null} name
 * @property {"own" | "free" | "foreign" | "landmark" | "uncharted"} standing
 * @property {string | null} owner
 * @property {Own | null} own
 * @property {Report | null} report
 * @property {Unit[]} units
 * @property {number} more_units
 * @property {{name: string, effic: number | null, age: number}[]} sightings
 * @property {Offer[]} offers
 * @property {{label: string, line: string}[]} shortcuts
 */

/**
 * @typedef {object} Own
 * @property {number} effic
 * @property {number} mobil
 * @property {number} work
 * @property {number} avail
 * @property {boolean} is_capital
 * @property {string | null} becoming
 * @property {string | null} loyal_to
 * @property {Point | null} centre
 * @property {number} river
 * @property {number} fallout
 * @property {[string, number][]} resources
 * @property {{item: string, name: string, amount: number, threshold: number}[]} stocks
 * @property {{number: number, name: string, megawatts: number}[]} facilities
 * @property {Forecast | null} forecast
 */

/**
 * @typedef {object} Forecast
 * @property {string} name
 * @property {number} effic
 * @property {{name: string, amount: number, most: number, dollars: number, uses: [string, number][]} | null} makes
 * @property {string | null} limit
 * @property {{victims: number, food_needed: number} | null} famine
 */

/** @typedef {{in_sight: boolean, age: number | null, source: string | null, figures: [string, number][]}} Report */

/**
 * @typedef {object} Unit
 * @property {string} kind
 * @property {number} number
 * @property {string} name
 * @property {number} effic
 * @property {number} mobil
 * @property {string[]} state
 * @property {Offer[]} offers
 */

/** @param {Point} point */
export const toCoord = ([x, y]) => ({ x, y });

/**
 * @param {import("../app.js").Coord} coord
 * @returns {Point}
 */
export const toPoint = ({ x, y }) => [x, y];

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
