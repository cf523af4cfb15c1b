/** A hipped roof over any shape: a ridge joins the middles of neighbouring cells. */

import { boundsOf, memberOf } from "../squares.js";
import { fill, polygon, stroke } from "./shapes.js";

/** @import { Cell } from "../types.js" */

/** A ridge lies above its cell's middle, which leaves room for the front wall below the eaves. */
export const RIDGE = 0.41;
const EAVES = { x: 0.45, y: 0.355 };
const COURSE = 0.118;
const QUARTERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The slopes by the way they face, the whole outline, and the ridges and hips. @param {Cell[]} cells */
export function roofOver(cells) {
  const has = memberOf(cells);
  const slopes = { n: new Path2D(), e: new Path2D(), s: new Path2D(), w: new Path2D() };
  const [whole, ridges] = [new Path2D(), new Path2D()];
  for (const [x, y] of cells) {
    for (const [sx, sy] of QUARTERS) {
      const [across, down] = [has(x + sx, y), has(x, y + sy)];
      const [front, side] = [slopes[sy < 0 ? "n" : "s"], slopes[sx < 0 ? "w" : "e"]];
      const [cx, cy] = [x + 0.5, y + RIDGE];
      const [ex, ey] = [cx + sx * EAVES.x, cy + sy * EAVES.y];
      const [fx, fy] = [cx + sx * 0.5, cy + sy * 0.5];
      /** @param {Path2D} slope @param {number[]} flat Corners as x, y, x, y. */
      const add = (slope, flat) => {
        const points = flat.flatMap((u, n) => (n % 2 ? [] : [[u, flat[n + 1]]]));
        // All wind one way, or their shared edges would show as seams.
        if (sx * sy > 0 !== (slope === front)) points.reverse();
        polygon(points, slope);
        polygon(points, whole);
      };
      if (across && down && has(x + sx, y + sy)) {
        add(front, [cx, cy, fx, cy, fx, fy]);
        add(side, [cx, cy, cx, fy, fx, fy]);
      } else {
        if (across) add(front, [cx, cy, fx, cy, fx, ey, ...(down ? [ex, ey] : [cx, ey])]);
        if (down) add(side, [cx, cy, cx, fy, ex, fy, ...(across ? [ex, ey] : [ex, cy])]);
      }
      if (!across && !down) {
        add(front, [cx, cy, ex, ey, cx, ey]);
        add(side, [cx, cy, ex, ey, ex, cy]);
        polygon(
          [
            [cx, cy],
            [ex, ey],
          ],
          ridges,
        );
      }
      if (across)
        polygon(
          [
            [cx, cy],
            [fx, cy],
          ],
          ridges,
        );
      if (down)
        polygon(
          [
            [cx, cy],
            [cx, fy],
          ],
          ridges,
        );
    }
  }
  return { slopes, whole, ridges };
}

/** Courses of tiles that run along the x axis, and lap away from a ridge at y = 0.  @param {number} length @param {boolean} scalloped */
function courses(length, scalloped) {
  let path = "";
  for (let row = 1; row <= 4; row++) {
    for (let x = (row % 2) / 12 - 1 / 6; x < length; x += 1 / 6) {
      const y = row * COURSE;
      path += scalloped
        ? `M${x} ${y - 0.05}q${1 / 12} .1 ${1 / 6} 0`
        : `M${x} ${y - COURSE}V${y}h${1 / 6}`;
    }
  }
  return new Path2D(path);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Cell[]} cells
 * @param {ReturnType<typeof roofOver>} roof
 * @param {import("./palette.js").Palette} palette
 */
export function paintRoof(ctx, cells, { slopes, whole, ridges }, palette) {
  const { left, top, width, height } = boundsOf(cells);
  fill(ctx, whole, palette.slopes.s, palette.ink);
  for (const way of /** @type {const} */ (["n", "e", "s", "w"])) {
    fill(ctx, slopes[way], palette.slopes[way]);
    const level = way === "n" || way === "s";
    const sign = way === "n" || way === "w" ? -1 : 1;
    const [row, tiles] = [courses(level ? width : height, palette.scalloped), new Path2D()];
    for (let n = 0; n < (level ? height : width); n++) {
      const matrix = level
        ? [1, 0, 0, sign, left, top + n + RIDGE]
        : [0, 1, sign, 0, left + n + 0.5, top];
      tiles.addPath(row, new DOMMatrix(matrix));
    }
    ctx.save();
    ctx.clip(slopes[way]);
    stroke(ctx, tiles, `${palette.ink}3c`, 0.014);
    ctx.restore();
  }
  stroke(ctx, ridges, `${palette.ink}70`, 0.058);
  stroke(ctx, ridges, palette.ridge, 0.032);
}
