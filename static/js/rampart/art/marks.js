/** What shows where a player points: previews, crosshairs and the frame round a castle. */

import { paintEmblem } from "./buildings.js";
import { box, CREAM, INK, shape, stroke } from "./shapes.js";

/** @import { Tile } from "../types.js" */
/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */

/** A tile that cannot be built on: red, and hatched. @param {Ctx} ctx */
export function paintBarred(ctx) {
  box(ctx, 0, 0, 1, 1, "rgb(214 24 24 / 78%)");
  shape(ctx, "M.05.45.45.05M.05.95.95.05M.55.95.95.55", null, CREAM, 0.09);
}

/** A light line with a dark rim, which shows on any ground. @param {Ctx} ctx @param {string | Path2D} line @param {string} colour */
function rimmed(ctx, line, colour) {
  const path = new Path2D(line);
  stroke(ctx, path, INK, 0.26);
  stroke(ctx, path, colour, 0.13);
}

/** The line round a group of tiles. @param {Ctx} ctx @param {Tile[]} tiles @param {string} colour */
export function paintOutline(ctx, tiles, colour) {
  const held = new Set(tiles.map(String));
  const edges = tiles.flatMap(([x, y]) => [
    held.has(`${x},${y - 1}`) ? "" : `M${x} ${y}h1`,
    held.has(`${x},${y + 1}`) ? "" : `M${x} ${y + 1}h1`,
    held.has(`${x - 1},${y}`) ? "" : `M${x} ${y}v1`,
    held.has(`${x + 1},${y}`) ? "" : `M${x + 1} ${y}v1`,
  ]);
  rimmed(ctx, edges.join(""), colour);
}

/** The crosshair about the origin: whole while a cannon is ready, and broken while none is. @param {Ctx} ctx @param {Palette} palette @param {boolean} ready */
export function paintCrosshair(ctx, palette, ready) {
  const colour = ready ? CREAM : "#b5ada0";
  rimmed(ctx, "M0-1.3v.7M0 1.3v-.7M-1.3 0h.7M1.3 0h-.7", colour);
  if (ready) rimmed(ctx, "M-.9 0a.9.9 0 1 0 1.8 0 .9.9 0 1 0-1.8 0", palette.pale);
  paintEmblem(ctx, palette, 1.15, -1.15, 0.3);
}

/** Where one of your balls will land. @param {Ctx} ctx */
export function paintTarget(ctx) {
  rimmed(ctx, "M-.22-.22.22.22M.22-.22-.22.22", "#ffd466");
}
