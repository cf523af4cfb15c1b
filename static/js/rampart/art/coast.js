/** The shoreline, as smooth loops round the land's square tiles. */

import { clamp } from "../../shell/numbers.js";
import { noise } from "./shapes.js";

/** @typedef {{x: number, y: number, outX: number, outY: number}} CoastPoint With the way to the water. */

/** The land runs on this far past the map's edge, so that the edge shows no shore. */
const MARGIN = 4;
/** Each side of a tile, clockwise: where its neighbour is, and the corners it runs from and to. */
const SIDES = [
  [0, -1, 0, 0, 1, 0],
  [1, 0, 1, 0, 1, 1],
  [0, 1, 1, 1, 0, 1],
  [-1, 0, 0, 1, 0, 0],
];

/**
 * @param {string[]} map With "~" for water.
 * @returns {CoastPoint[][]}
 */
export function traceCoast(map) {
  const [width, height] = [map[0].length, map.length];
  /** @param {number} x @param {number} y */
  const land = (x, y) =>
    Math.min(x, y, width - 1 - x, height - 1 - y) >= -MARGIN &&
    map[clamp(y, 0, height - 1)][clamp(x, 0, width - 1)] !== "~";

  /** @type {Map<string, number[][]>} From each corner, the corners to which the shore runs. */
  const onward = new Map();
  for (let y = -MARGIN; y < height + MARGIN; y++) {
    for (let x = -MARGIN; x < width + MARGIN; x++) {
      for (const [dx, dy, fromX, fromY, toX, toY] of land(x, y) ? SIDES : []) {
        if (land(x + dx, y + dy)) continue;
        const from = `${x + fromX},${y + fromY}`;
        onward.set(from, [...(onward.get(from) ?? []), [x + toX, y + toY]]);
      }
    }
  }

  const loops = [];
  for (const ways of onward.values()) {
    const corners = [];
    for (let next = ways.pop(); next; next = onward.get(String(next))?.pop()) corners.push(next);
    if (corners.length) loops.push(smoothed(corners));
  }
  return loops;
}

/** @template T @param {T[]} loop @param {number} n */
const round = (loop, n) => loop[(n + loop.length) % loop.length];

/** Two points for each side of a tile, in place of each corner. @param {number[][]} corners */
function smoothed(corners) {
  const middles = corners.map(([x, y], n) => {
    const [a, b] = round(corners, n + 1);
    return [(x + a) / 2 + (noise(x, y) - 0.5) * 0.2, (y + b) / 2 + (noise(y, x) - 0.5) * 0.2];
  });
  const points = middles.flatMap(([x, y], n) =>
    [round(middles, n - 1), round(middles, n + 1)].map(([a, b]) => [
      x + (a - x) / 4,
      y + (b - y) / 4,
    ]),
  );
  return points.map(([x, y], n) => {
    const [[a, b], [c, d]] = [round(points, n - 2), round(points, n + 2)];
    const length = Math.hypot(c - a, d - b) || 1;
    return { x, y, outX: (d - b) / length, outY: (a - c) / length };
  });
}

/**
 * The line that follows the coast at a distance.
 * @param {CoastPoint[][]} coast
 * @param {(x: number, y: number) => number} distance Out to sea, at each point.
 */
export function offshore(coast, distance) {
  const path = new Path2D();
  for (const loop of coast) {
    for (const [n, { x, y, outX, outY }] of loop.entries()) {
      const out = distance(x, y);
      if (n) path.lineTo(x + outX * out, y + outY * out);
      else path.moveTo(x + outX * out, y + outY * out);
    }
    path.closePath();
  }
  return path;
}
