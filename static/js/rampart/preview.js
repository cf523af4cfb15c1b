/** The small still board of lists. */

import { paintBuildings, paintLand } from "./background.js";
import { HEIGHT, WIDTH } from "./board.js";
import { paintUnits } from "./units.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 */
export function preview(canvas, view) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const cell = Math.max(Math.floor(Math.min(canvas.width / WIDTH, canvas.height / HEIGHT)), 1);
  ctx.reset();
  ctx.translate((canvas.width - WIDTH * cell) >> 1, (canvas.height - HEIGHT * cell) >> 1);
  ctx.scale(cell, cell);
  ctx.rect(0, 0, WIDTH, HEIGHT);
  ctx.clip();
  paintLand(ctx, view);
  paintBuildings(ctx, view, []);
  paintUnits(ctx, view, view.tick, [], () => undefined);
  ctx.resetTransform();
}
