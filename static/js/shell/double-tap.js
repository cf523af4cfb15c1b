/** Tells the second half of a double tap from a new tap. */

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 20;

/**
 * Returns a function to call with each press. Steady tapping counts every `withinMs`.
 * @param {number} [withinMs]
 * @returns {(press: {timeStamp: number, clientX: number, clientY: number}) => boolean} Whether this
 *   press only repeats the one before.
 */
export function doubleTaps(withinMs = DOUBLE_TAP_MS) {
  let first = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  return ({ timeStamp, clientX, clientY }) => {
    const near = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_PIXELS;
    if (near && timeStamp - first.timeStamp < withinMs) return true;
    first = { timeStamp, clientX, clientY };
    return false;
  };
}
