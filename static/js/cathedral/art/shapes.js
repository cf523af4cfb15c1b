/** The few shapes that all the artwork is made of. */

import { memberOf } from "../squares.js";

/** @import { Cell } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** @param {number[][]} points @param {Path2D} [path] Is added to. */
export function polygon(points, path = new Path2D()) {
  for (const [n, [x, y]] of points.entries()) path[n ? "lineTo" : "moveTo"](x, y);
  path.closePath();
  return path;
}

/** @param {number} x @param {number} y @param {number} radius @param {Path2D} [path] Is added to. */
export function disc(x, y, radius, path = new Path2D()) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number | number[]} [radii] */
export function box(x, y, width, height, radii = 0) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radii);
  return path;
}

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
export function stroke(ctx, path, colour, width) {
  Object.assign(ctx, {
    strokeStyle: colour,
    lineWidth: width,
    lineJoin: "round",
    lineCap: "round",
  });
  ctx.stroke(path);
}

/** The outline goes underneath, so a path of many parts gets just one. @param {Context} ctx @param {Path2D} path @param {string} colour @param {string} [outline] */
export function fill(ctx, path, colour, outline) {
  if (outline) stroke(ctx, path, outline, 0.045);
  ctx.fillStyle = colour;
  ctx.fill(path);
}

/** @param {Cell[]} cells */
export function area(cells) {
  const path = new Path2D();
  for (const [x, y] of cells) path.rect(x, y, 1, 1);
  return path;
}

/** The edges that these cells do not share with each other. @param {Cell[]} cells */
export function border(cells) {
  const has = memberOf(cells);
  const edges = cells.flatMap(([x, y]) => [
    has(x, y - 1) ? "" : `M${x} ${y}h1`,
    has(x, y + 1) ? "" : `M${x} ${y + 1}h1`,
    has(x - 1, y) ? "" : `M${x} ${y}v1`,
    has(x + 1, y) ? "" : `M${x + 1} ${y}v1`,
  ]);
  return new Path2D(edges.join(""));
}

/** A number from 0 to 1 that looks random, and is the same each time. @param {number} a @param {number} b */
export function noise(a, b) {
  return Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5453) % 1;
}
