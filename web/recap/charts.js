// A line chart of one figure for every country, with a cursor at the frame that the map shows.

import { COLOURS, LAST_FRAME, PATTERNS, figureOf, find, story } from "./story.js";

const MARGIN = { left: 44, right: 18, top: 8, bottom: 24 };
const CHART_HEIGHT = 200;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * Adds an SVG element.
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  shape.textContent = text;
  return parent.appendChild(shape);
}

/**
 * The least round whole number that is no smaller than `least`.
 * @param {number} least
 */
function roundStep(least) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return magnitude * ([1, 2, 5].find((digit) => digit * magnitude >= least) ?? 10);
}

export class Chart {
  /** The pixels from one frame to the next. */
  stride = 1;

  /**
   * @param {Element} holder
   * @param {number} figure
   * @param {(frame: number) => void} choose Called for a click on a frame.
   */
  constructor(holder, figure, choose) {
    this.holder = holder;
    this.figure = figure;
    const caption = find("figcaption", HTMLElement, holder);
    this.svg = addShape(holder, "svg", { height: CHART_HEIGHT, role: "img", "aria-label": `${caption.textContent} by update` });
    this.reading = caption.appendChild(document.createElement("span"));
    this.cursor = addShape(this.svg, "line", { class: "cursor", y1: MARGIN.top, y2: CHART_HEIGHT - MARGIN.bottom });
    this.svg.addEventListener("click", (event) => {
      choose(Math.round((event.clientX - this.svg.getBoundingClientRect().left - MARGIN.left) / this.stride));
    });
  }

  draw() {
    const { svg } = this;
    svg.replaceChildren(this.cursor);
    const right = svg.clientWidth - MARGIN.right;
    this.stride = (right - MARGIN.left) / Math.max(LAST_FRAME, 1);
    const values = story.countries.flatMap((country) => country.figures[this.figure]);
    const [lowest, highest] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)];
    const step = roundStep((highest - lowest) / 5);
    const [floor, ceiling] = [Math.floor(lowest / step), Math.ceil(highest / step)];
    const room = CHART_HEIGHT - MARGIN.top - MARGIN.bottom;
    const y = (/** @type {number} */ value) => MARGIN.top + (room * (ceiling - value / step)) / (ceiling - floor);

    for (let line = floor; line <= ceiling; line++) {
      const level = y(line * step);
      addShape(svg, "line", { class: line === 0 ? "zero" : "rule", x1: MARGIN.left, x2: right, y1: level, y2: level });
      addShape(svg, "text", { x: MARGIN.left - 8, y: level + 4, "text-anchor": "end" }, COMPACT.format(line * step));
    }
    const apart = roundStep(48 / this.stride);
    for (const [frame, { update }] of story.frames.entries()) {
      if (update % apart !== 0 || update === story.frames[frame - 1]?.update) continue;
      addShape(svg, "text", { x: this.x(frame), y: CHART_HEIGHT - 6, "text-anchor": "middle" }, String(update));
    }
    // The leaders are drawn last, and so on top.
    for (const [place, country] of [...story.countries.entries()].reverse()) {
      const points = country.figures[this.figure].map((value, n) => `${this.x(country.first + n).toFixed(1)},${y(value).toFixed(1)}`);
      const look = `colour-${place % COLOURS} pattern-${Math.floor(place / COLOURS) % PATTERNS}`;
      // The first point is there twice, so that a single frame shows as a dot.
      addShape(addShape(svg, "polyline", { class: look, points: [points[0], ...points].join(" ") }), "title", {}, country.name);
    }
  }

  /** @param {number} frame */
  x(frame) {
    return MARGIN.left + frame * this.stride;
  }

  /**
   * Moves the cursor, and names the country with the most.
   * @param {number} frame
   */
  show(frame) {
    this.cursor.setAttribute("transform", `translate(${this.x(frame)})`);
    const values = story.countries.map((country) => figureOf(country, this.figure, frame) ?? 0);
    const most = Math.max(...values);
    this.reading.textContent = most > 0 ? `most: ${story.countries[values.indexOf(most)].name}, ${COMPACT.format(most)}` : "";
  }
}
