/** Where a tile is on the canvas, for a lesson's marks. */

/**
 * @param {import("./camera.js").Camera} camera
 * @param {import("./types.js").Tile} tile
 * @returns {import("../shell/types.js").Box}
 */
export function locate({ viewport: { cell, left, top } }, [x, y]) {
  return { x: left + x * cell, y: top + y * cell, size: cell };
}
