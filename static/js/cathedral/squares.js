/** Squares by name and by place, and where the town lies on a canvas. */

import { clamp } from "../shell/numbers.js";

/** @import { Cell } from "./types.js" */

export const SIZE = 10;
export const COLUMNS = "ABCDEFGHIJ";
/** The room for the town wall on each side, in squares. */
export const WALL = 0.62;

/** @param {Cell} cell */
export function nameOf([x, y]) {
  return `${COLUMNS[x]}${y + 1}`;
}

/** @param {string} square @returns {Cell} */
export function cellOf(square) {
  return [COLUMNS.indexOf(square[0]), Number(square.slice(1)) - 1];
}

export const ROWS = Array.from({ length: SIZE }, (_, y) =>
  Array.from({ length: SIZE }, (_, x) => nameOf([x, y])),
);

/** The smallest box that holds these cells. @param {Cell[]} cells */
export function boundsOf(cells) {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** Whether a place is among these cells. @param {Cell[]} cells */
export function memberOf(cells) {
  const keys = new Set(cells.map(String));
  return (/** @type {number} */ x, /** @type {number} */ y) => keys.has(`${x},${y}`);
}

/** The cell nearest a shape's middle, by which it is held. @param {Cell[]} cells */
export function middleOf(cells) {
  const distance = (/** @type {Cell} */ [x, y]) =>
    cells.reduce((sum, [u, v]) => sum + (x - u) ** 2 + (y - v) ** 2, 0);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/**
 * A square's side and the corner of A1, in whole device pixels so that nothing blurs.
 * @param {{width: number, height: number}} canvas
 */
export function fitTown({ width, height }) {
  const cell = Math.max(1, Math.floor(Math.min(width, height) / (SIZE + 2 * WALL)));
  const [left, top] = [width, height].map((side) => Math.round((side - SIZE * cell) / 2));
  return { cell, left, top };
}

/**
 * The cell under a point of a surface, or null beyond the wall. The wall counts as its nearest cell.
 * @param {import("../shell/surface.js").Surface} surface
 * @param {{x: number, y: number}} point
 * @returns {Cell | null}
 */
export function cellAt({ canvas, ratio }, point) {
  const { cell, left, top } = fitTown(canvas);
  const place = [(point.x * ratio - left) / cell, (point.y * ratio - top) / cell];
  if (place.some((n) => n < -WALL || n > SIZE + WALL)) return null;
  const [x, y] = place.map((n) => clamp(Math.floor(n), 0, SIZE - 1));
  return [x, y];
}
