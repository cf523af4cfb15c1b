/** The small still board of lists. */

import { createPainter } from "./draw.js";
import { createState } from "./state.js";

/** @type {import("../shell/types.js").Preview} */
export function preview(canvas, view, options) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const state = { ...createState(view, options), numbers: false };
  state.camera.resize(canvas.width, canvas.height);
  ctx.reset();
  createPainter(state)(ctx, 1, 0);
  ctx.resetTransform();
}
