// Paints one tile of the map, from the sea upwards.

import { paintBorders } from "./borders.js";
import { paintLand, paintSea, paintUnexplored } from "./ground.js";
import { Patch } from "./patch.js";
import { paintDesignations, paintFacilities, paintUnits } from "./pieces.js";
import { paintRelief } from "./relief.js";
import { paintRivers } from "./rivers.js";
import { paintRoads } from "./roads.js";

/** @import { View } from "../../view.js" */
/** @import { Scale } from "../hexes.js" */
/** @import { Box } from "../tiles.js" */
/** @import { Pen } from "./patch.js" */

const GROUND = [paintSea, paintLand, paintBorders, paintRivers, paintRoads, paintRelief, paintUnexplored];
const BARE_GROUND = [paintSea, paintLand, paintUnexplored];

/**
 * What an overlay adds to the tiles.
 * @typedef {object} Wash
 * @property {(pen: Pen, patch: Patch) => void} paint
 * @property {boolean} [hidesPieces] Whether it writes on sectors, in place of all that stands on them.
 */

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {Scale} scale
 * @param {View} view
 * @param {Wash | null} wash
 */
export function paintTile(pen, box, scale, view, wash) {
  const patch = new Patch(view, box, scale);
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  for (const paint of wash?.hidesPieces ? BARE_GROUND : GROUND) paint(pen, patch);
  wash?.paint(pen, patch);
  if (!wash?.hidesPieces) for (const paint of [paintFacilities, paintDesignations, paintUnits]) paint(pen, patch);
}
