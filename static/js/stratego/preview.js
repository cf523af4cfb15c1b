/** The small still board of lists. */

import { paintField } from "./art/field.js";
import { createSprites } from "./art/sprites.js";
import { cornerOf, fitBoard } from "./squares.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 */
export function preview(canvas, view) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { cell, left, top } = fitBoard(canvas.width, canvas.height);
  const sprite = createSprites(cell);
  ctx.reset();
  ctx.setTransform(cell, 0, 0, cell, left, top);
  paintField(ctx, view.lakes.length > 0, 0, 0);
  for (const [square, piece] of Object.entries(view.board)) {
    const { x, y } = cornerOf(square, 0);
    ctx.drawImage(sprite(piece), x, y, 1, 1);
  }
  ctx.resetTransform();
}
