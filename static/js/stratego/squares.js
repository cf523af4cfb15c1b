/** Squares, and where they are on the board as shown. */

/** @typedef {import("./types.js").Point} Point */

export const SIZE = 10;
export const FILES = [..."ABCDEFGHIJ"];

/** The width of the frame round the field, in squares. */
export const FRAME = 0.3;

/**
 * The name of a square.
 * @param {number} file 0 for A.
 * @param {number} row 1 to 10.
 */
const squareName = (file, row) => `${FILES[file]}${row}`;

/** @param {string} square */
export const fileOf = (square) => FILES.indexOf(square.charAt(0));

/** @param {string} square */
export const rowOf = (square) => Number(square.slice(1));

/** @param {string} a @param {string} b */
export const adjacent = (a, b) =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;

/**
 * The same square as seen from the other side of the table.
 * @param {string} square
 */
export const turnedRound = (square) =>
  squareName(SIZE - 1 - fileOf(square), SIZE + 1 - rowOf(square));

/**
 * A seat's four rows: back row first, each from that player's left.
 * @param {number} seat
 */
export function homeSquares(seat) {
  const red = [1, 2, 3, 4].flatMap((row) => FILES.map((file) => `${file}${row}`));
  return seat === 0 ? red : red.map(turnedRound);
}

/**
 * The top left corner of a square.
 * @param {string} square
 * @param {number} bottom The seat shown at the bottom.
 * @returns {Point}
 */
export function cornerOf(square, bottom) {
  const seen = bottom === 0 ? square : turnedRound(square);
  return { x: fileOf(seen), y: SIZE - rowOf(seen) };
}

/**
 * The square under a point, or null off the board.
 * @param {Point} point
 * @param {number} bottom
 */
export function squareAt({ x, y }, bottom) {
  if (x < 0 || y < 0 || x >= SIZE || y >= SIZE) return null;
  const seen = squareName(Math.floor(x), SIZE - Math.floor(y));
  return bottom === 0 ? seen : turnedRound(seen);
}

/**
 * Centres the framed board in an area, on whole pixels so that no seam shows.
 * @param {number} width In device pixels, like the result.
 * @param {number} height
 */
export function fitBoard(width, height) {
  const cell = Math.max(1, Math.floor(Math.min(width, height) / (SIZE + 2 * FRAME)));
  return {
    cell,
    left: Math.round((width - SIZE * cell) / 2),
    top: Math.round((height - SIZE * cell) / 2),
  };
}

/**
 * Every square as it lies on screen, top row first.
 * @param {number} bottom
 */
export function shownRows(bottom) {
  return FILES.map((_, y) =>
    FILES.map((_, x) => /** @type {string} */ (squareAt({ x, y }, bottom))),
  );
}
