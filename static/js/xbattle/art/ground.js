/**
 * The map under the troops. Painting thousands of cells takes several frames' time, so while the
 * camera moves, pictures made earlier are stretched. Once it rests, a sharp one is made in slices.
 */

import { Camera } from "../camera.js";
import { framingOf, MapCache } from "./map-cache.js";

const CELLS_A_FRAME = 120;
const REST_MS = 100;

/**
 * @param {import("../types.js").State} state
 * @returns {(ctx: CanvasRenderingContext2D, ratio: number, now: number) => boolean} Draws, and tells
 *   whether the map still needs repainting at this zoom.
 */
export function createGround(state) {
  const { grid, camera } = state;
  const overview = new Camera(grid);
  const whole = new MapCache(state);
  let [near, next] = [new MapCache(state), new MapCache(state)];
  let [framing, movedAt] = ["", 0];

  return (ctx, ratio, now) => {
    const wanted = framingOf(camera, ratio);
    if (wanted !== framing) [framing, movedAt] = [wanted, now];
    if (camera.zoom > 1 && near.framing !== wanted) {
      const quick = camera.visibleCells().length <= CELLS_A_FRAME;
      if (quick || now - movedAt > REST_MS) {
        next.frame(camera, ratio);
        if (next.refresh(CELLS_A_FRAME)) [near, next] = [next, near];
      }
    }
    const sharp = near.framing === wanted;
    if (!sharp) {
      overview.resize(camera.width, camera.height);
      whole.frame(overview, ratio);
      whole.refresh(Infinity);
      whole.show(ctx, camera, ratio);
    }
    if (camera.zoom === 1) near.framing = "";
    else if (near.framing) {
      near.refresh(Infinity);
      near.show(ctx, camera, ratio);
    }
    return camera.zoom > 1 && !sharp;
  };
}
