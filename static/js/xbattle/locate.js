/** Where a cell is on the canvas, for a lesson's marks. */

/**
 * @param {import("./types.js").State} state
 * @param {number} cell
 * @returns {import("../shell/types.js").Box}
 */
export function locate({ grid, camera }, cell) {
  const radius = camera.cellRadius;
  return {
    x: camera.width / 2 + (grid.x[cell] - camera.x) * camera.scale - radius,
    y: camera.height / 2 + (grid.y[cell] - camera.y) * camera.scale - radius,
    size: 2 * radius,
    round: true,
  };
}
