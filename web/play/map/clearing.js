// Finding a part of the map that no card lies over.

/** @import { Spot } from "./camera.js" */

/** The distance between the spots that are tried, in pixels. */
const GRAIN = 16;

/**
 * Where a sector should go to be seen: where it is if that is clear, the nearest clear spot if it is only covered,
 * and the middle of the largest clearing if it is out of view.
 * @param {Spot} spot Where it is.
 * @param {number} margin How much room it needs on each side.
 * @param {Element} map
 * @param {Element[]} covers
 * @returns {Spot}
 */
export function clearSpot(spot, margin, map, covers) {
  const frame = map.getBoundingClientRect();
  const boxes = covers.map((cover) => cover.getBoundingClientRect()).filter(({ width, height }) => width * height > 0);
  const room = (/** @type {Spot} */ { left, top }) => {
    const [x, y] = [frame.left + left, frame.top + top];
    const gaps = boxes.map((box) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom));
    return Math.min(left, top, frame.width - left, frame.height - top, ...gaps);
  };
  if (room(spot) >= margin) return spot;
  const middle = { left: frame.width / 2, top: frame.height / 2 };
  const isFar = Math.min(spot.left, spot.top, frame.width - spot.left, frame.height - spot.top) < -margin;
  const [wish, enough] = isFar ? [middle, 3 * margin] : [spot, margin];
  let best = { spot: middle, room: -Infinity, distance: 0 };
  for (let top = middle.top % GRAIN; top < frame.height; top += GRAIN) {
    for (let left = middle.left % GRAIN; left < frame.width; left += GRAIN) {
      const distance = Math.hypot(left - wish.left, top - wish.top);
      const tried = { spot: { left, top }, room: Math.min(room({ left, top }), enough), distance };
      if (tried.room > best.room || (tried.room === best.room && distance < best.distance)) best = tried;
    }
  }
  return best.spot;
}
