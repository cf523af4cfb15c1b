/** A building, seen from above and a little from the south. The unit is a square. */

import { memberOf } from "../squares.js";
import { paintOrnaments } from "./ornaments.js";
import { PALETTES } from "./palette.js";
import { paintRoof, roofOver } from "./roof.js";
import { box, fill } from "./shapes.js";

/** @import { Cell } from "../types.js" */

const WALL_HEIGHT = 0.19;
const ARCH = [0.2, 0.2, 0, 0];

/** @param {Path2D} path @param {number} x @param {number} y */
function shifted(path, x, y) {
  const moved = new Path2D();
  moved.addPath(path, new DOMMatrix().translate(x, y));
  return moved;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} building
 * @param {number | undefined} seat
 * @param {Cell[]} cells
 */
export function paintBuilding(ctx, building, seat, cells) {
  const palette = PALETTES[building === "CA" ? 2 : (seat ?? 0)];
  const roof = roofOver(cells);
  const has = memberOf(cells);
  fill(ctx, shifted(roof.whole, 0.09, WALL_HEIGHT + 0.07), "#1c120848");
  fill(ctx, shifted(roof.whole, 0, WALL_HEIGHT), palette.wall, palette.ink);
  fill(ctx, shifted(roof.whole, 0, 0.055), "#1c120830");
  for (const [x, y] of cells.filter(([x, y]) => !has(x, y + 1))) {
    const wide = building === "BR" || building === "ST";
    const door = wide ? 0.34 : 0.13;
    fill(
      ctx,
      box(x + 0.5 - door / 2, y + 0.82, door, 0.135, ARCH),
      wide ? palette.ink : palette.window,
    );
    for (const along of wide ? [0.17, 0.83] : [0.24, 0.76]) {
      const radii = building === "CA" ? ARCH : 0;
      fill(ctx, box(x + along - 0.045, y + 0.825, 0.09, 0.085, radii), palette.window);
    }
  }
  paintRoof(ctx, cells, roof, palette);
  paintOrnaments(ctx, building, cells, palette);
}
