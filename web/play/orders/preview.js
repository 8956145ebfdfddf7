// Showing the server's preview of an order: its costs and remarks on the card, and its route on the map.

import { element } from "../dom.js";
import { toCoord } from "./answers.js";
import { figures, remark } from "./parts.js";

/** @import { Preview } from "./answers.js" */

/**
 * @param {Preview} preview
 * @returns {import("../dom.js").Child[]}
 */
export function costs({ line, mobility, facts, btus, why_not, notes }) {
  /** @type {[string, import("../dom.js").Child][]} */
  const pairs = [...facts];
  if (mobility) pairs.unshift(["Mobility", mobility.needed.toFixed(1)], ["Left", mobility.left.toFixed(1)]);
  if (line) pairs.push(["BTUs", btus]);
  return [
    figures(pairs),
    why_not && remark("bad", why_not),
    ...notes.map((note) => remark("warn", note)),
    line && element("code", { class: "order-line" }, line),
  ];
}

/** @param {Preview | null} preview */
export const canBeGiven = (preview) => Boolean(preview?.line && !preview.why_not);

/**
 * @param {import("../app.js").MapView} map
 * @param {Preview | null} preview Nothing, to rub the route out.
 */
export function drawRoute(map, preview) {
  const { route = [], beyond = [], mobility, why_not } = preview ?? {};
  const label = mobility ? `${mobility.needed.toFixed(1)} mob` : undefined;
  map.mark("order-beyond", beyond.length > 1 ? { route: beyond.map(toCoord), refused: true } : null);
  map.mark("order", route.length > 1 ? { route: route.map(toCoord), refused: Boolean(why_not), label } : null);
}
