/** Completes a setup as a sound player might, and differently each time. */

import { remaining } from "./draft.js";
import { isFixed } from "./ranks.js";
import { adjacent, fileOf, homeSquares, SIZE } from "./squares.js";

/** @typedef {import("./types.js").Draft} Draft */

/**
 * Each rank's weight for each row, from the back to the front. Ranks are placed in this order.
 * @type {Record<string, number[]>}
 */
const ROW_WEIGHTS = {
  flag: [1, 0, 0, 0],
  bomb: [3, 3, 2, 1],
  general: [0, 1, 6, 3],
  spy: [0, 4, 4, 0],
  marshal: [0, 1, 6, 3],
  colonel: [0, 1, 5, 4],
  miner: [8, 6, 1, 0],
  major: [0, 3, 5, 2],
  scout: [1, 2, 3, 10],
  captain: [1, 2, 3, 6],
  lieutenant: [2, 3, 3, 3],
  sergeant: [4, 3, 2, 1],
};

/**
 * The piece that a rank should stand next to: bombs guard the flag, and the spy avenges the general.
 * @type {Record<string, string>}
 */
const PLACE_BESIDE = { bomb: "flag", spy: "general" };

/** The files from which a piece can leave between the lakes. */
const LANES = [0, 1, 4, 5, 8, 9];
const MIN_WEIGHT = 1e-9;
const BESIDE_WEIGHT = 300;

/**
 * @param {Draft} draft
 * @param {string} rank
 * @param {string} square
 * @param {number} depth 0 for the back row.
 */
function weightOf(draft, rank, square, depth) {
  if (isFixed(rank) && depth === 3 && LANES.includes(fileOf(square))) return 0;
  const partner = Object.keys(draft).find((other) => draft[other] === PLACE_BESIDE[rank]);
  const pull = partner && adjacent(partner, square) ? BESIDE_WEIGHT : 1;
  return (ROW_WEIGHTS[rank]?.[depth] ?? 0) * pull;
}

/**
 * Places what is left in the tray, and moves nothing that is already placed.
 * @param {Draft} draft
 * @param {import("./types.js").Army} army
 * @param {number} seat
 * @returns {Draft}
 */
export function filled(draft, army, seat) {
  const result = { ...draft };
  const home = homeSquares(seat);
  const left = remaining(draft, army);
  for (const rank of Object.keys(ROW_WEIGHTS)) {
    for (let count = left[rank] ?? 0; count > 0; count--) {
      const weights = Object.fromEntries(
        home.flatMap((square, index) => {
          const weight = weightOf(result, rank, square, Math.floor(index / SIZE)) + MIN_WEIGHT;
          return result[square] ? [] : [[square, weight]];
        }),
      );
      result[pickWeighted(weights)] = rank;
    }
  }
  return result;
}

/**
 * One of the squares, each as likely as its weight.
 * @param {Record<string, number>} weights
 */
function pickWeighted(weights) {
  let roll = Math.random() * Object.values(weights).reduce((sum, weight) => sum + weight);
  let chosen = "";
  for (const [square, weight] of Object.entries(weights)) {
    chosen = square;
    roll -= weight;
    if (roll < 0) break;
  }
  return chosen;
}
