/** Where a square is on the canvas, for a lesson's marks. */

import { cellOf, fitTown } from "./squares.js";

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {string} square
 * @returns {import("../shell/types.js").Box}
 */
export function locate({ canvas, ratio }, square) {
  const { cell, left, top } = fitTown(canvas);
  const [x, y] = cellOf(square);
  return { x: (left + x * cell) / ratio, y: (top + y * cell) / ratio, size: cell / ratio };
}
