/** The small board of lists, and of the lobby's moving picture. */

import { createBackground } from "./background.js";
import { HEIGHT, WIDTH } from "./board.js";
import { paintBalls, paintUnits } from "./units.js";

/** @type {WeakMap<HTMLCanvasElement, ReturnType<typeof createBackground>>} */
const backgrounds = new WeakMap();
/** @type {import("./types.js").Tile[]} */
const NO_BREACHES = [];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./types.js").View} view
 */
export function preview(canvas, view) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const cell = Math.max(Math.floor(Math.min(canvas.width / WIDTH, canvas.height / HEIGHT)), 1);
  const background = backgrounds.get(canvas) ?? createBackground();
  backgrounds.set(canvas, background);
  const balls = Object.values(view.balls ?? {});
  ctx.reset();
  ctx.translate((canvas.width - WIDTH * cell) >> 1, (canvas.height - HEIGHT * cell) >> 1);
  ctx.scale(cell, cell);
  ctx.rect(0, 0, WIDTH, HEIGHT);
  ctx.clip();
  ctx.drawImage(background(cell, view, NO_BREACHES), 0, 0, WIDTH, HEIGHT);
  paintUnits(ctx, view, view.tick, balls, () => undefined);
  paintBalls(ctx, balls, view.tick, true);
  ctx.resetTransform();
}
