/** What differs for a finger, which is wider than a small cell and cannot hover. */

import { doubleTaps } from "../shell/double-tap.js";
import { clickOrder, startsChain } from "./click-orders.js";
import { isOwn, markAt } from "./state.js";

/** @import { Spot, State } from "./types.js" */

/** Cells with a smaller radius than this, in pixels, are too small to tap. */
const TAPPABLE_RADIUS = 11;
/** A close view has cells of this radius, which is also how far a finger may miss. */
export const FINGER_RADIUS = 22;
const LONG_PRESS_MS = 450;

/**
 * Its listeners go with the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {State} state
 */
export function createTouch(canvas, state) {
  const { grid, camera } = state;
  const isSecondTap = doubleTaps();
  let [pressedAt, long, second] = [0, false, false];

  // The events' own times are used, so that a busy page does not take a tap for a long press.
  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = event.timeStamp;
    second = isSecondTap(event);
  });
  canvas.addEventListener("pointerup", (event) => {
    long = event.timeStamp - pressedAt > LONG_PRESS_MS;
  });

  /** Whether a tap with the usual tool is too far from one's troops to be an order. @param {Spot} spot */
  function onlyLooks(spot) {
    if (state.tool !== "vector" || state.shot) return false;
    const { type, cell } = clickOrder(state, spot);
    if (type === "attack") return !grid.neighbours[cell].some((next) => isOwn(state, next));
    return !isOwn(state, cell) && !markAt(state, cell);
  }

  return {
    /**
     * The cell that a drag begins from: the one under the finger, or an own cell just beside it.
     * @param {{x: number, y: number}} point @param {number} under
     */
    dragStart(point, under) {
      if (startsChain(state, under)) return under;
      const { x, y } = camera.toBoard(point);
      const pixelsTo = (/** @type {number} */ cell) =>
        Math.hypot(grid.x[cell] - x, grid.y[cell] - y) * camera.scale;
      const near = grid.cells.filter((c) => isOwn(state, c) && pixelsTo(c) < FINGER_RADIUS);
      return near.sort((a, b) => pixelsTo(a) - pixelsTo(b)).at(0) ?? under;
    },

    /**
     * What a finger that has been lifted without a drag meant.
     * @param {Spot} spot @returns {"nothing" | "look" | "zoom" | "order"}
     */
    meaning(spot) {
      if (long) return "look";
      if (second) return "nothing";
      if (camera.cellRadius < TAPPABLE_RADIUS) return "zoom";
      return !state.canOrder || onlyLooks(spot) ? "look" : "order";
    },
  };
}
