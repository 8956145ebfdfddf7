// What the country may see, kept up to date from the server's `view` messages. docs/web-protocol.md has their shape.

/** @typedef {import("./app.js").Coord} Coord */
/** @typedef {import("./app.js").UnitKind} UnitKind */

/**
 * @typedef {object} Me
 * @property {number} id
 * @property {string} name
 * @property {string} status
 * @property {boolean} deity
 * @property {[number, number] | null} capital
 * @property {number} btus
 * @property {number} max_btus
 * @property {number} money
 * @property {number} turn
 * @property {string} date
 * @property {number} tick
 * @property {string} phase
 * @property {number | null} next_update In seconds from when it was sent. `View.secondsToUpdate` counts it down.
 * @property {boolean} clock_runs
 * @property {boolean | null} done Null in a game without early updates.
 * @property {number} unread
 * @property {number} tech
 * @property {number} education
 * @property {number} happiness
 * @property {number} research
 * @property {string | null} [ending]
 */

/**
 * @typedef {object} Legend
 * @property {number} width
 * @property {number} height
 * @property {{letter: string, name: string, terrain: boolean, can_designate: boolean}[]} designations
 * @property {Record<UnitKind, {name: string, abbreviation: string}[]>} unit_types
 * @property {{name: string, abbreviation: string}[]} facility_types
 */

/** @typedef {{id: number, name: string, status: string, ours: string | null, theirs: string | null}} Country */

/**
 * A field is null where it is not known.
 * @typedef {object} Sector
 * @property {number} x
 * @property {number} y
 * @property {string | null} letter
 * @property {"sea" | "mountain" | "plains" | "wilderness" | "wasteland" | null} terrain
 * @property {number | null} owner
 * @property {number | null} effic
 * @property {string | null} new_letter
 * @property {number | null} river
 * @property {number | null} seen The turn of its last sighting, 0 if that is not known, or null while it is in sight.
 */

/**
 * @typedef {object} Unit
 * @property {string} key
 * @property {UnitKind} kind
 * @property {number | null} number
 * @property {number | null} owner
 * @property {string | null} type
 * @property {number} x
 * @property {number} y
 * @property {number | null} effic
 * @property {number | null} mobil
 * @property {unknown} aboard What carries it, or null.
 * @property {number | null} seen The turn of a remembered sighting, or null for a unit that is in sight.
 */

/** @typedef {{number: number, type: string, x: number, y: number, effic?: number | null}} Facility */

/**
 * The `detail` of a `change` event. After a full view the lists are empty, since anything may have changed.
 * @typedef {object} Change
 * @property {boolean} full
 * @property {boolean} me
 * @property {boolean} countries
 * @property {Edit<Sector>[]} sectors
 * @property {Edit<Unit>[]} units
 * @property {Edit<Facility>[]} facilities
 */

/**
 * @template Row
 * @typedef {{before: Row | undefined, after: Row | undefined}} Edit
 */

/**
 * A full view packs its sectors into `kinds` and `runs`.
 * @typedef {{columns?: string[], set?: unknown[][], gone?: unknown[][], kinds?: unknown[][], runs?: number[][]}}
 *   TableMessage
 */

/**
 * The rows of one table, by key and by the sector that they lie in.
 * @template {Coord} Row
 */
class Table {
  /** @type {string[]} */
  columns = [];
  /** @type {Map<unknown, Row>} */
  rows = new Map();
  /** @type {Map<number, Row[]>} */
  places = new Map();

  /**
   * @param {(at: Coord) => number} placeOf
   * @param {(cells: any[]) => unknown} keyOf
   */
  constructor(placeOf, keyOf) {
    this.placeOf = placeOf;
    this.keyOf = keyOf;
  }

  /**
   * @param {TableMessage | undefined} message
   * @param {boolean} isFull
   * @returns {Edit<Row>[]}
   */
  apply({ columns = this.columns, set = [], gone = [], kinds = [], runs = [] } = {}, isFull) {
    this.columns = columns;
    if (isFull) {
      this.rows.clear();
      this.places.clear();
    }
    const edits = gone.map((cells) => this.put(this.keyOf(cells), undefined));
    const unpacked = runs.flatMap(([x, y, ...run]) => run.map((kind, step) => [x + 2 * step, y, ...kinds[kind]]));
    for (const cells of set.concat(unpacked)) {
      /** @type {any} */
      const row = {};
      for (const [index, name] of columns.entries()) row[name] = cells[index];
      edits.push(this.put(this.keyOf(cells), row));
    }
    return isFull ? [] : edits;
  }

  /**
   * @param {unknown} key
   * @param {Row | undefined} after
   */
  put(key, after) {
    const before = this.rows.get(key);
    if (before) {
      const others = this.at(before).filter((row) => row !== before);
      if (others.length > 0) this.places.set(this.placeOf(before), others);
      else this.places.delete(this.placeOf(before));
    }
    if (after) {
      const neighbours = this.at(after);
      neighbours.push(after);
      this.places.set(this.placeOf(after), neighbours);
      this.rows.set(key, after);
    } else {
      this.rows.delete(key);
    }
    return { before, after };
  }

  /** @param {Coord} at */
  at(at) {
    return this.places.get(this.placeOf(at)) ?? [];
  }
}

/** Fires `change`, a `CustomEvent` whose `detail` is a `Change`, after each message. */
export class View extends EventTarget {
  /** @type {Me | null} Null until the first view has come. */
  me = null;
  /** @type {Legend | null} */
  legend = null;
  /** @type {Map<number, Country>} By number. */
  countries = new Map();

  #meCameAt = 0;
  #placeOf = (/** @type {Coord} */ { x, y }) => this.index(x, y);
  /** @type {Table<Sector>} */
  #sectors = new Table(this.#placeOf, ([x, y]) => this.index(x, y));
  /** @type {Table<Unit>} */
  #units = new Table(this.#placeOf, ([key]) => key);
  /** @type {Table<Facility>} */
  #facilities = new Table(this.#placeOf, ([number]) => number);

  /** The known sectors, by `index`. */
  sectors = /** @type {ReadonlyMap<number, Sector>} */ (this.#sectors.rows);
  /** The country's units and those that it has sighted, by key. */
  units = /** @type {ReadonlyMap<string, Unit>} */ (this.#units.rows);
  /** By number. */
  facilities = /** @type {ReadonlyMap<number, Facility>} */ (this.#facilities.rows);

  /** @param {any} message A message of the type `view`. */
  apply(message) {
    const full = Boolean(message.full);
    this.legend = message.legend ?? this.legend;
    if (message.me) {
      this.me = message.me;
      this.#meCameAt = performance.now();
    }
    if (message.countries) this.countries = new Map(message.countries.map((/** @type {Country} */ it) => [it.id, it]));
    /** @type {Change} */
    const detail = {
      full,
      me: Boolean(message.me),
      countries: Boolean(message.countries),
      sectors: this.#sectors.apply(message.sectors, full),
      units: this.#units.apply(message.units, full),
      facilities: this.#facilities.apply(message.facilities, full),
    };
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  /**
   * Listens for `change`.
   * @param {(change: Change) => void} listener
   */
  onChange(listener) {
    this.addEventListener("change", (event) => listener(/** @type {CustomEvent<Change>} */ (event).detail));
  }

  /** The world's width, which is twice the number of sectors in a row. */
  get width() {
    return this.legend?.width ?? 2;
  }

  get height() {
    return this.legend?.height ?? 2;
  }

  /** Whether it is the whole world, as a deity or a watcher has it. A watcher's `me` has only the game's clock. */
  get isWhole() {
    return !this.me?.id || this.me.deity;
  }

  /** The seconds that are left until the next update, or null if none is due. */
  get secondsToUpdate() {
    const seconds = this.me?.next_update ?? null;
    if (seconds === null) return null;
    return Math.max(seconds - (performance.now() - this.#meCameAt) / 1000, 0);
  }

  /**
   * A sector's number, which is the same however many times round the world its coordinates go.
   * @param {number} x
   * @param {number} y
   */
  index(x, y) {
    return (modulo(y, this.height) * this.width + modulo(x, this.width)) >> 1;
  }

  /**
   * The coordinates by which commands print a sector: those nearest to the origin.
   * @param {Coord} at
   * @returns {Coord}
   */
  wrap({ x, y }) {
    return { x: nearZero(x, this.width), y: nearZero(y, this.height) };
  }

  /** @param {Coord} at */
  sectorAt({ x, y }) {
    return (x + y) % 2 === 0 ? this.sectors.get(this.index(x, y)) : undefined;
  }

  /**
   * @param {Coord} at
   * @returns {readonly Unit[]}
   */
  unitsAt(at) {
    return this.#units.at(at);
  }

  /**
   * @param {Coord} at
   * @returns {readonly Facility[]}
   */
  facilitiesAt(at) {
    return this.#facilities.at(at);
  }

  /** @param {number} id */
  countryName(id) {
    return this.countries.get(id)?.name ?? `Country #${id}`;
  }

  /** @param {string | null} letter */
  designationName(letter) {
    return this.legend?.designations.find((it) => it.letter === letter)?.name;
  }
}

/**
 * The remainder, which is never negative.
 * @param {number} value
 * @param {number} period
 */
export function modulo(value, period) {
  return ((value % period) + period) % period;
}

/**
 * What is left of a value after whole periods, from minus half a period to just under half.
 * @param {number} value
 * @param {number} period
 */
export function nearZero(value, period) {
  return modulo(value + period / 2, period) - period / 2;
}
