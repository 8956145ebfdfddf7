// The parts of which overlays make their legends.

import { element } from "../../dom.js";

/**
 * A band of colours with the figures that they stand for.
 * @param {string[]} colours
 * @param {string[]} figures Evenly spaced, from one end to the other.
 */
export function ramp(colours, figures) {
  const band = element("div", { class: "map-ramp", "aria-hidden": "true" });
  band.style.setProperty("--colours", colours.join());
  return [band, element("p", { class: "map-figures" }, figures.map((figure) => element("span", {}, figure)))];
}

/**
 * Small drawings, each beside its meaning.
 * @param {[string, (pen: CanvasRenderingContext2D) => void][]} entries Each draws around 0,0 in a box of 100 by 100.
 */
export function samples(entries, side = 22) {
  const items = entries.map(([meaning, draw]) => {
    const pixels = Math.round(side * devicePixelRatio);
    const canvas = element("canvas", { width: pixels, height: pixels, "aria-hidden": "true" });
    canvas.style.setProperty("width", `${side}px`);
    const pen = canvas.getContext("2d");
    pen?.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2);
    if (pen) draw(Object.assign(pen, { lineJoin: "round", lineCap: "round" }));
    return element("li", {}, canvas, element("span", {}, meaning));
  });
  return element("ul", { class: "map-samples" }, items);
}

/**
 * Draws a sample's hexagon, and returns its outline.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 */
export function swatch(pen, colour) {
  const outline = new Path2D("M0-50L43.3-25v50L0 50-43.3 25v-50z");
  pen.fillStyle = colour;
  pen.fill(outline);
  return outline;
}

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}
