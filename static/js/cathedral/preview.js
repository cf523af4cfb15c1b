/** The small still board of lists. */

import { paintBuilding } from "./art/buildings.js";
import { paintTerritory } from "./art/marks.js";
import { paintTown } from "./art/town.js";
import { cellOf, fitTown } from "./squares.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 */
export function preview(canvas, view) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { cell, left, top } = fitTown(canvas);
  ctx.reset();
  ctx.setTransform(cell, 0, 0, cell, left, top);
  paintTown(ctx, { night: false, lettered: false });
  for (const [seat, squares] of view.territory.entries()) {
    paintTerritory(ctx, squares.map(cellOf), seat);
  }
  for (const { building, seat, squares } of Object.values(view.board)) {
    paintBuilding(ctx, building, seat, squares.map(cellOf));
  }
  ctx.resetTransform();
}
