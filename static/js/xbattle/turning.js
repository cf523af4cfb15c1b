/** A tall phone shows a wide map a quarter turn clockwise, which gives it larger cells. */

import { Grid } from "./grid.js";

const TALL_PHONE = matchMedia("(pointer: coarse) and (width < 520px) and (aspect-ratio <= 3 / 5)");
/** A narrower map, such as a lesson's, has large enough cells as it lies. */
const LEAST_COLUMNS = 13;

/**
 * Turns the state's grid now, and whenever the phone is turned.
 * @param {import("./types.js").State} state
 * @param {(turned: boolean) => void} laidOut Called each time, but never for a map that stays as it is.
 * @returns {() => void} Detaches.
 */
export function trackTurning({ grid, camera, view }, laidOut) {
  const wide = grid.columns >= LEAST_COLUMNS && grid.right - grid.left > grid.bottom - grid.top;

  function layOut() {
    if (!wide || grid.turned === TALL_PHONE.matches) return;
    Object.assign(grid, new Grid(view.board, TALL_PHONE.matches));
    camera.zoomBy(0);
    laidOut(grid.turned);
  }

  layOut();
  TALL_PHONE.addEventListener("change", layOut);
  return () => TALL_PHONE.removeEventListener("change", layOut);
}
