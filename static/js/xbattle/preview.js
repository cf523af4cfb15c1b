/** The small board of lists, and of the lobby's moving picture. */

import { createPainter } from "./draw.js";
import { createState } from "./state.js";

/**
 * Each canvas keeps its painter, which draws again only the cells that have changed.
 * @type {WeakMap<HTMLCanvasElement, {state: import("./types.js").State, paint: ReturnType<typeof createPainter>}>}
 */
const painters = new WeakMap();

/** @type {import("../shell/types.js").Preview} */
export function preview(canvas, view, options) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const fresh = { ...createState(view, options), numbers: false };
  let painter = painters.get(canvas);
  if (!painter || painter.state.view.board !== view.board) {
    painter = { state: fresh, paint: createPainter(fresh) };
    painters.set(canvas, painter);
  }
  const { state, paint } = painter;
  state.view = fresh.view;
  state.tween.retarget(state.view, state.view, 0, 0);
  state.camera.resize(canvas.width, canvas.height);
  ctx.reset();
  paint(ctx, 1, 0);
  ctx.resetTransform();
}
