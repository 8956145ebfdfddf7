// Line charts, with their axes and a description for those who cannot see them.

import { element, shape } from "../dom.js";

/** @typedef {{at: number, label: string}} Mark A labelled position on the time axis. */

/**
 * @typedef {object} Chart
 * @property {number[]} times The position of each value, rising.
 * @property {number[]} values
 * @property {Mark[]} marks
 * @property {string} description
 * @property {string} tone The name of one of the theme's colours.
 * @property {number} [height]
 * @property {string} [label] Written beside the line's highest point.
 * @property {{value: number, label: string}} [level] A dashed line to compare with.
 */

const [WIDTH, LEFT, RIGHT, TOP, FOOT] = [350, 38, 10, 16, 18];
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * Round numbers that divide a range into at most so many parts, give or take its ends.
 * @param {number} least
 * @param {number} most
 * @param {number} parts
 */
export function roundSteps(least, most, parts) {
  const rough = (most - least || 1) / parts;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** @param {Chart} chart */
export function lineChart({ times, values, marks, description, tone, height = 96, label, level }) {
  const highest = values.reduce((one, other) => Math.max(one, other));
  const lowest = values.reduce((one, other) => Math.min(one, other), 0);
  const scale = roundSteps(lowest, Math.max(highest, level?.value ?? 0), height > 120 ? 5 : 3);
  const [bottom, top, start, end] = [scale[0], scale[scale.length - 1], times[0], times[times.length - 1]];
  const x = (/** @type {number} */ time) =>
    tenths(LEFT + ((WIDTH - LEFT - RIGHT) * (time - start)) / (end - start || 1));
  const y = (/** @type {number} */ value) => tenths(TOP + ((height - TOP - FOOT) * (top - value)) / (top - bottom));
  const line = values.map((value, index) => `${x(times[index])},${y(value)}`).join("L");
  const peak = x(times[values.indexOf(highest)]);
  const isPeakLeft = peak < WIDTH / 2;
  /** @type {(text: string, x: number, y: number, anchor: string, kind?: string) => SVGElement} */
  const words = (text, x, y, anchor, kind) => shape("text", { x, y, "text-anchor": anchor, class: kind }, text);
  const drawing = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": description },
    scale.flatMap((value) => [
      shape("path", { class: value === 0 ? "chart-axis" : "chart-rule", d: `M${LEFT},${y(value)}H${WIDTH - RIGHT}` }),
      words(compact.format(value), LEFT - 6, y(value) + 3.5, "end"),
    ]),
    marks.flatMap(({ at, label }) => [
      shape("path", { class: "chart-axis", d: `M${x(at)},${height - FOOT}v4` }),
      words(label, x(at), height - 3, x(at) > WIDTH - 16 ? "end" : "middle"),
    ]),
    shape("path", { class: "chart-area", d: `M${x(start)},${y(0)}L${line}L${x(end)},${y(0)}z` }),
    shape("path", { class: "chart-line", d: `M${line}h0` }),
    level && shape("path", { class: "chart-level", d: `M${LEFT},${y(level.value)}H${WIDTH - RIGHT}` }),
    level &&
      words(
        level.label,
        isPeakLeft ? WIDTH - RIGHT : LEFT + 4,
        y(level.value) - 5,
        isPeakLeft ? "end" : "start",
        "chart-label",
      ),
    label && words(label, peak, y(highest) - 5, isPeakLeft ? "start" : "end", "chart-label"),
  );
  return element("div", { class: "chart", "data-tone": tone }, drawing);
}

/** @param {number} value */
function tenths(value) {
  return Math.round(value * 10) / 10;
}

/**
 * A bar that repeats a figure which stands beside it.
 * @param {number} share From 0 to 1.
 */
export function gauge(share) {
  const width = `${tenths(100 * Math.min(Math.max(share || 0, 0), 1))}%`;
  return shape("svg", { class: "panel-gauge", "aria-hidden": "true" }, shape("rect", { width, height: "100%" }));
}
