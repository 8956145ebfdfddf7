// Which tables the panels show, and the columns of each.

/**
 * A choice of columns from one of the server's tables.
 * @typedef {object} Sheet
 * @property {string} name
 * @property {string} table
 * @property {string} columns Their names, with spaces between. `sect` stands for the two of a place.
 * @property {string} command The report that tells the same.
 */

/** @typedef {{name: string, example: string, ifEmpty: string, sheets: Sheet[]}} Listing A tab. */

const GOODS = "food iron dust bar oil petrol lcm hcm shell gun rad";
const THRESHOLDS = [..."cmufidbolhpsgr"].map((letter) => `${letter}_dist`).join(" ");

/** @type {(name: string, table: string, columns: string, command: string) => Sheet} */
const sheet = (name, table, columns, command) => ({ name, table, columns, command });

/** @type {Listing[]} */
export const SECTORS = [
  {
    name: "Yours",
    example: "food<20&civil>100",
    ifEmpty: "You hold no sectors.",
    sheets: [
      sheet("Census", "sect", "sect des newdes effic mobil civil milit uw food work avail", "census *"),
      sheet("Goods", "sect", `sect des ${GOODS}`, "commodity *"),
      sheet("Resources", "sect", "sect des effic min gold fert ocontent uran river coastal", "resource *"),
      sheet("Thresholds", "sect", `sect des ${THRESHOLDS}`, "level *"),
      sheet("Works", "sect", "sect des effic road rail dfense fallout oldown", "sinfrastructure *"),
    ],
  },
  {
    name: "Sighted",
    example: "milit>0",
    ifEmpty: "You have seen no foreign sectors yet. `info Seeing` tells how to find them.",
    sheets: [
      sheet("Sectors", "seen-sect", "sect owner des effic civil milit shell gun food turn source", "intel sectors *"),
    ],
  },
];

/** @type {Listing[]} */
export const FORCES = [
  {
    name: "Land",
    example: "effic<100",
    ifEmpty: "You have no land units. A headquarters builds them: `info Land-units`.",
    sheets: [
      sheet("State", "land", "uid type sect army effic mobil milit harden tech mission ship", "land *"),
      sheet("Cargo", "land", `uid type sect milit ${GOODS}`, "lcargo *"),
    ],
  },
  {
    name: "Ships",
    example: "mobil>50",
    ifEmpty: "You have no ships. A harbor builds them: `info Ships`.",
    sheets: [
      sheet("State", "ship", "uid type sect fleet effic mobil civil milit tech mission name", "ship *"),
      sheet("Cargo", "ship", `uid type sect civil milit uw ${GOODS}`, "cargo *"),
    ],
  },
  {
    name: "Planes",
    example: "effic<100",
    ifEmpty: "You have no planes. An airfield builds them: `info Planes`.",
    sheets: [sheet("State", "plane", "uid type sect wing effic mobil att def range tech mission ship", "plane *")],
  },
  {
    name: "Nukes",
    example: "effic<100",
    ifEmpty: "You have no nuclear weapons. `info Nukes` says what they take.",
    sheets: [sheet("State", "nuke", "uid type sect stockpile effic tech plane", "nuke *")],
  },
  {
    name: "Facilities",
    example: "output>1",
    ifEmpty: "You have no facilities. `info Electricity` says how to build them, and why.",
    sheets: [sheet("State", "facility", "uid type sect reading output energy", "facility *")],
  },
  {
    name: "Sighted",
    example: "age<2",
    ifEmpty: "You have seen none of these. `info Seeing` tells how to look for them.",
    sheets: [
      ["Land units", "land", "land"],
      ["Ships", "ship", "ships"],
      ["Planes", "plane", "planes"],
    ].map(([name, kind, word]) =>
      sheet(name, `seen-${kind}`, "sect owner class type number effic milit tech turn source", `intel ${word} *`),
    ),
  },
];

/** @type {Record<string, string>} What a column's name stands for, where it is not plain. */
export const MEANINGS = {
  sect: "Sector",
  des: "Designation",
  newdes: "What it is becoming",
  effic: "Efficiency, in percent",
  mobil: "Mobility",
  civil: "Civilians",
  milit: "Military",
  uw: "Uncompensated workers",
  work: "Percentage of the people who work",
  avail: "Work available",
  dust: "Gold dust",
  bar: "Bars of gold",
  lcm: "Light construction materials",
  hcm: "Heavy construction materials",
  rad: "Radioactive materials",
  min: "Minerals in the ground",
  gold: "Gold in the ground",
  fert: "Fertility",
  ocontent: "Oil in the ground",
  uran: "Uranium in the ground",
  dfense: "Defences",
  oldown: "Whom its people are loyal to",
  uid: "Number",
  harden: "Fortification",
  ship: "The ship that carries it",
  plane: "The plane that carries it",
  att: "Attack",
  def: "Defence",
  reading: "Irradiance, wind speed, discharge or charge",
  output: "Output, in MW",
  energy: "Energy, in MWh",
  turn: "The turn in which it was seen",
  source: "How it was seen",
};
