// What the parts of the page know of each other. Each part is given the `App`, and holds no other part's state.

/** @typedef {{x: number, y: number}} Coord A sector, in the country's own coordinates. */
/** @typedef {"ship" | "plane" | "land" | "nuke"} UnitKind */

/**
 * @typedef {object} App
 * @property {import("./view.js").View} view What the country may see, kept up to date.
 * @property {Ask} ask
 * @property {Console} console
 * @property {MapView} map
 * @property {Layout} layout
 */

/**
 * Sends a query. It rejects with an `Error` whose message is for the player.
 * @typedef {(what: string, args?: object) => Promise<any>} Ask
 */

/**
 * The command line. It fires `prompt` whenever the server waits for a line.
 * @typedef {EventTarget & ConsoleParts} Console
 * @typedef {object} ConsoleParts
 * @property {(line: string, answers?: string[]) => Promise<string[]>} run Shows and sends a command once the command
 *   prompt is free, and gives `answers` to its first questions. Any other question is put to the player. Resolves with
 *   the lines of output when the command has ended, and rejects if it could not be sent.
 * @property {(line: string) => void} propose Puts a line into the input, to be finished by the player.
 * @property {(word: string) => boolean} insert Adds a word at the cursor, if a line is being typed or a question waits.
 * @property {() => void} focus
 */

/**
 * The map. It fires `select` when `selected` changes.
 * @typedef {EventTarget & MapParts} MapView
 * @typedef {object} MapParts
 * @property {Coord | null} selected
 * @property {(at: Coord) => void} show Selects a sector and brings it into view.
 * @property {(name: string, marks: Marks | null) => void} mark Draws marks, in place of those that had this name.
 * @property {(tool: Tool | null) => void} setTool Hands the pointer and the map's cursor to a tool, or takes them back.
 * @property {() => void} focus Gives the keyboard to the map's cursor.
 * @property {(at: Coord) => void} uncover Brings a sector into view without selecting it.
 * @property {(...covers: Element[]) => void} keepClearOf Names cards that a shown sector must not lie under.
 */

/**
 * @typedef {object} Marks
 * @property {Coord[]} [route] A path through neighbouring sectors, which ends in an arrow.
 * @property {boolean} [refused] Whether the route cannot be taken.
 * @property {string} [label] Shown at the route's end.
 * @property {Coord[]} [sectors] Sectors to outline.
 * @property {boolean} [soft] Whether they are only suggestions, and are outlined faintly.
 */

/**
 * @typedef {object} Tool
 * @property {(at: Coord) => void} [hover] The pointer, or the keyboard's cursor, has come to a sector.
 * @property {(at: Coord) => void} pick A sector has been clicked, tapped or entered.
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Layout
 * @property {(panel: Panel) => void} addPanel
 * @property {(id: string, argument?: string) => void} openPanel
 * @property {(id: string, count: number) => void} setBadge Shows a count beside a panel's name, unless it is 0.
 * @property {() => void} showMap Uncovers the map, on a narrow screen.
 * @property {HTMLElement} overMap Lies over the map, for cards. Only its children take the pointer.
 */

/**
 * @typedef {object} Panel
 * @property {string} id
 * @property {string} title
 * @property {string} icon The path of a line drawing, in a box of 24 by 24.
 * @property {boolean} [isWide] Whether it holds a table that needs room.
 * @property {HTMLElement} body
 * @property {(argument?: string) => void} open Called each time that it is shown.
 * @property {() => void} close
 */

export const UNIT_KINDS = /** @type {const} */ (["land", "ship", "plane", "nuke"]);
