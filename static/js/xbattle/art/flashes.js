/** Brief signs of what has just happened: a shot, a drop, a town taken, an order refused. */

import { reducedMotion } from "../../shell/surface.js";
import { ICONS } from "../icons.js";
import { inCell } from "./armies.js";
import { INK, PALETTES, PAPER } from "./palette.js";
import { stroke } from "./tiles.js";

const FLASH_MS = 600;
const SIGNS = {
  gun: new Path2D(ICONS.gun),
  para: new Path2D(ICONS.para),
  refused: new Path2D(ICONS.cancel),
  taken: new Path2D("M24 12a12 12 0 1 1-24 0 12 12 0 0 1 24 0"),
};

/**
 * Drops those that are over, and tells whether any is left.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../types.js").State} state
 * @param {number} now
 */
export function paintFlashes(ctx, state, now) {
  const { grid } = state;
  state.effects = state.effects.filter(({ at }) => now - at < FLASH_MS);
  for (const { kind, cell, from, seat, at } of state.effects) {
    const age = reducedMotion() ? 0.3 : Math.max(now - at, 0) / FLASH_MS;
    const colour = kind === "refused" ? INK : PALETTES[seat].colour;
    ctx.globalAlpha = Math.min(2 - 2 * age, 1);
    if (from !== undefined) {
      const [dx, dy] = [grid.x[cell] - grid.x[from], grid.y[cell] - grid.y[from]];
      const lift = Math.hypot(dx, dy) / 3;
      ctx.beginPath();
      ctx.moveTo(grid.x[from], grid.y[from]);
      ctx.quadraticCurveTo(
        grid.x[from] + dx / 2,
        grid.y[from] + dy / 2 - lift,
        grid.x[cell],
        grid.y[cell],
      );
      stroke(ctx, colour, grid.unit * 0.12 * (1 - age));
    }
    inCell(ctx, state, cell, () => {
      const size = { taken: 7 + 9 * age, para: 8 - 4 * age, gun: 4 + 4 * age, refused: 6 }[kind];
      ctx.transform(size, 0, 0, size, -12 * size, -12 * size);
      stroke(ctx, PAPER, 26 / size, SIGNS[kind]);
      stroke(ctx, colour, 14 / size, SIGNS[kind]);
    });
  }
  ctx.globalAlpha = 1;
  return state.effects.length > 0;
}
