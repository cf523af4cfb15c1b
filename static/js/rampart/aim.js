/** Where a tap fires. A finger is wider than a wall, so a near miss goes to the nearest target. */

import { allied, nearest, ownerAt, targetTiles } from "./board.js";

/** @import { Point, View } from "./types.js" */

/**
 * @param {View} view
 * @param {number} seat
 * @param {Point} tapped
 * @param {number} reach In tiles.
 * @returns {Point}
 */
export function aimAt(view, seat, tapped, reach) {
  const grunts = Object.values(view.grunts ?? {});
  const hostile = targetTiles(view).filter(
    ([x, y]) =>
      !allied(view, seat, ownerAt(view, x, y)) || grunts.some((it) => it.x === x && it.y === y),
  );
  const target = nearest(
    hostile.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 })),
    tapped,
  );
  return target && Math.hypot(target.x - tapped.x, target.y - tapped.y) <= reach ? target : tapped;
}
