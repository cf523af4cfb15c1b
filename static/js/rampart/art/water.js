/** The water's movement: surf that runs up the beach, and ripples that come and go. */

import { offshore } from "./coast.js";
import { at, noise, shape, stroke } from "./shapes.js";

/** @import { CoastPoint } from "./coast.js" */
/** @import { Ctx } from "./shapes.js" */

const SURF_SECONDS = 4.5;
const RIPPLE_SECONDS = 3.2;
const RIPPLE = "M0 0q.16-.07.32 0t.32 0M.3.17q.12-.05.24 0t.24 0";
/** The lengths of the stretches of foam along a wave, and of the gaps between them. */
const FOAM_PATTERN = [2.6, 0.5, 0.9, 0.35, 1.7, 0.9];

/** The tiles of open water on which a ripple plays. @param {string[]} map @returns {number[][]} */
export function rippleTiles(map) {
  const open = (/** @type {number} */ x, /** @type {number} */ y) =>
    [-1, 0, 1].every((d) => (map[y + d]?.[x] ?? "~") === "~" && (map[y][x + d] ?? "~") === "~");
  return map.flatMap((row, y) =>
    [...row].flatMap((_, x) => (noise(x, y, 5) < 0.2 && open(x, y) ? [[x, y]] : [])),
  );
}

/** @param {Ctx} ctx @param {CoastPoint[][]} coast @param {number[][]} ripples @param {number} seconds */
export function paintWater(ctx, coast, ripples, seconds) {
  ctx.setLineDash(FOAM_PATTERN);
  for (const lag of [0.2, 0.7]) {
    const age = (seconds / SURF_SECONDS + lag) % 1;
    const wave = offshore(
      coast,
      (x, y) => 0.85 - 0.5 * age + 0.07 * Math.sin(x * 2 + y * 1.7 + lag * 9),
    );
    ctx.globalAlpha = 0.5 * Math.sin(age ** 1.5 * Math.PI);
    stroke(ctx, wave, "#e8faf7", 0.07);
  }
  ctx.setLineDash([]);
  for (const [x, y] of ripples) {
    const age = (seconds / RIPPLE_SECONDS + noise(x, y, 6)) % 1;
    const [left, top] = [x - 0.1 + age * 0.4, y + 0.2 + noise(x, y, 7) * 0.6];
    ctx.globalAlpha = 0.55 * Math.sin(age * Math.PI) ** 2;
    at(ctx, left, top, () => shape(ctx, RIPPLE, null, "#bfe8f2", 0.05));
  }
  ctx.globalAlpha = 1;
}
