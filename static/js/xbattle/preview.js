/** The small board of lists, and of the lobby's moving picture. */

import { INK, PALETTES } from "./art/palette.js";
import { stroke } from "./art/tiles.js";
import { createPainter } from "./draw.js";
import { createState } from "./state.js";

/**
 * Each canvas keeps its painter, which draws again only the cells that have changed.
 * @type {WeakMap<HTMLCanvasElement, {state: import("./types.js").State, paint: ReturnType<typeof createPainter>}>}
 */
const painters = new WeakMap();

/**
 * Rings each side's cells. At the start they hold too few troops to show in a small picture.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./types.js").State} state
 */
function ringStarts(ctx, { view, grid }) {
  for (const [seat, { colour }] of PALETTES.entries()) {
    const own = grid.cells.filter((cell) => view.cells[cell]?.[0] === seat);
    if (own.length === 0) continue;
    const { apothem } = grid.shapes[own[0]];
    ctx.beginPath();
    for (const cell of own) grid.trace(ctx, cell, 1);
    stroke(ctx, INK, apothem * 0.7);
    stroke(ctx, colour, apothem * 0.45);
  }
}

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
  if (state.view.tick === 0) ringStarts(ctx, state);
  ctx.resetTransform();
}
