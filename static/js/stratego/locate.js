/** Where a square is on the canvas, for a lesson's marks. */

import { cornerOf, fitBoard } from "./squares.js";

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {import("./types.js").State} state
 * @param {string} square
 * @returns {import("../shell/types.js").Box}
 */
export function locate({ canvas, ratio }, { bottom }, square) {
  const { cell, left, top } = fitBoard(canvas.width, canvas.height);
  const { x, y } = cornerOf(square, bottom);
  return { x: (left + x * cell) / ratio, y: (top + y * cell) / ratio, size: cell / ratio };
}
