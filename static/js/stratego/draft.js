/** An unfinished setup. Each change gives a new draft. */

import { FILES, fileOf, homeSquares, rowOf, turnedRound } from "./squares.js";

/**
 * @typedef {import("./types.js").Draft} Draft
 * @typedef {import("./types.js").Army} Army
 */

/**
 * How many of each rank are still in the tray.
 * @param {Draft} draft
 * @param {Army} army
 * @returns {Army}
 */
export function remaining(draft, army) {
  const left = { ...army };
  for (const rank of Object.values(draft)) left[rank] = (left[rank] ?? 0) - 1;
  return left;
}

/**
 * @param {Draft} draft
 * @param {string} square
 * @returns {Draft}
 */
export function without(draft, square) {
  return Object.fromEntries(Object.entries(draft).filter(([other]) => other !== square));
}

/**
 * Moves a piece, and whatever stood in its way to where it came from.
 * @param {Draft} draft
 * @param {string} from
 * @param {string} to
 * @returns {Draft}
 */
export function swapped(draft, from, to) {
  const other = { [from]: to, [to]: from };
  return Object.fromEntries(
    Object.entries(draft).map(([square, rank]) => [other[square] ?? square, rank]),
  );
}

/**
 * Turns Red's draft into this seat's, or this seat's into Red's: it looks the same to its player.
 * @param {Draft} draft
 * @param {number} seat
 * @returns {Draft}
 */
export function turnedFor(draft, seat) {
  if (seat === 0) return draft;
  return Object.fromEntries(
    Object.entries(draft).map(([square, rank]) => [turnedRound(square), rank]),
  );
}

/**
 * With left and right exchanged.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function mirrored(draft) {
  return Object.fromEntries(
    Object.entries(draft).map(([at, rank]) => [`${FILES.at(-1 - fileOf(at))}${rowOf(at)}`, rank]),
  );
}

/**
 * Whether Red could set this up with this army.
 * @param {Draft} draft
 * @param {Army} army
 */
export function fitsRed(draft, army) {
  const home = homeSquares(0);
  return (
    Object.keys(draft).every((square) => home.includes(square)) &&
    Object.values(remaining(draft, army)).every((count) => count >= 0)
  );
}
