/** What a click on the board means. */

import { sidesOf } from "./grid.js";
import { isHostile, isOwn, markAt } from "./state.js";

/** @import { Json } from "../shell/types.js" */
/** @import { Spot, State } from "./types.js" */

const [MAIN, MIDDLE, SECONDARY] = [0, 1, 2];
/** The orders that can be left standing. */
export const WORK = ["dig", "fill", "build", "gun", "para"];

/**
 * The sides that a spot stands for: none at the centre, and two near a corner where that counts.
 * @param {State} state
 * @param {Spot} spot
 * @param {boolean} shift
 */
export function sidesAt({ view, options }, { side, centre, corner }, shift) {
  const { tiling } = view.board;
  const cornered = ["square", "diamond"].includes(tiling) || (shift && !options.march);
  if (centre) return [];
  return cornered && corner !== null ? [side, corner] : [side];
}

/** The order that a tool gives a whole cell. @param {State} state @param {string} tool @param {number} cell @returns {Json} */
export function toolOrder({ tenths, keepOn }, tool, cell, standing = keepOn) {
  if (tool === "clear") return { type: "aim", cell, sides: [] };
  if (tool === "reserve") return { type: tool, cell, tenths };
  return standing && WORK.includes(tool) ? { type: tool, cell, standing } : { type: tool, cell };
}

/**
 * A spot just over the border of one's own cell, as that cell's side.
 * @param {State} state
 * @param {Spot} spot
 * @returns {{cell: number, sides: number[]} | undefined}
 */
function ownSideAcross(state, { cell, side, centre }) {
  const { neighbours } = state.grid;
  const across = neighbours[cell][side];
  if (centre || isOwn(state, cell) || !isOwn(state, across)) return undefined;
  return { cell: across, sides: [neighbours[across].indexOf(cell)] };
}

/**
 * The order for a click. A gun's or a drop's still lacks its target.
 * @param {State} state
 * @param {Spot} spot
 * @returns {Json}
 */
export function clickOrder(
  state,
  spot,
  { button = MAIN, shift = false, ctrl = false, touch = false } = {},
) {
  const { tool, options, grid } = state;
  const { cell } = spot;
  if (button === SECONDARY) return toolOrder(state, ctrl ? "gun" : shift ? "para" : "repeat", cell);
  const sides = sidesAt(state, spot, shift);
  const ownSide = ownSideAcross(state, spot);
  if (tool === "march" || (shift && options.march)) {
    // A finger that aims at the edge of a cell often lands just outside it.
    const place = touch && ownSide ? ownSide : { cell, sides };
    return { type: "march", ...place, only: button === MIDDLE };
  }
  if (button === MIDDLE || tool === "area") return { type: "aim", cell, sides };
  if (tool !== "vector") return toolOrder(state, tool, cell);
  // A click on one's own mark removes it, unless there is an enemy under it to be attacked.
  const adjacentToOwn = grid.neighbours[cell].some((next) => isOwn(state, next));
  if (!isOwn(state, cell) && (!markAt(state, cell) || (adjacentToOwn && isHostile(state, cell)))) {
    if (options.attack && isHostile(state, cell)) return { type: "attack", cell };
    // A click just over the border is meant for the vector that crosses it.
    if (ownSide) return { type: "toggle", ...ownSide };
  }
  return { type: sides.length ? "toggle" : "aim", cell, sides };
}

/** Whether troops are, or are on their way to be, in a cell. @param {State} state @param {number} cell */
export function startsChain(state, cell) {
  const { grid, view } = state;
  /** @param {number} from */
  const leadsHere = (from) => {
    const mask = isOwn(state, from) ? view.cells[from][2] : (markAt(state, from)?.[1] ?? 0);
    return sidesOf(mask).some((side) => grid.neighbours[from][side] === cell);
  };
  return (
    isOwn(state, cell) || Boolean(markAt(state, cell)) || grid.neighbours[cell].some(leadsHere)
  );
}
