/** One frame of the board, layer by layer. */

import { createArmies } from "./art/armies.js";
import { paintFlashes } from "./art/flashes.js";
import { createGround } from "./art/ground.js";
import { paintGuides } from "./art/guides.js";
import { paintMarks } from "./art/marks.js";
import { paintPings } from "./art/pings.js";

/** Below this cell radius in pixels, the animation between updates is too small to see. */
const MIN_TWEEN_RADIUS = 9;

/**
 * @param {import("./types.js").State} state
 * @returns {(ctx: CanvasRenderingContext2D, ratio: number, now: number) => boolean} Draws, and
 *   tells whether anything is still moving.
 */
export function createPainter(state) {
  const { camera, tween } = state;
  const paintGround = createGround(state);
  const paintArmies = createArmies(state);

  return (ctx, ratio, now) => {
    const cells = camera.visibleCells();
    const progress = camera.cellRadius < MIN_TWEEN_RADIUS ? 1 : tween.progress(now);
    const blurred = paintGround(ctx, ratio, now);
    camera.apply(ctx, ratio);
    ctx.lineJoin = ctx.lineCap = "round";
    const stretched = paintArmies(ctx, ratio, cells, progress);
    paintMarks(ctx, state);
    paintGuides(ctx, state);
    const flashing = paintFlashes(ctx, state, now);
    return paintPings(ctx, state, ratio, now) || flashing || progress < 1 || blurred || stretched;
  };
}
