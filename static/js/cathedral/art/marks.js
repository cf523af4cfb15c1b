/** What is drawn on the town to tell the state of play. The unit is a square. */

import { area, border, box, disc, fill, noise, stroke } from "./shapes.js";

/** @import { Cell } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Context */

/** Light's ground is sandy and dotted, and Dark's is blue and striped. @param {Context} ctx @param {Cell[]} cells @param {number} seat */
export function paintTerritory(ctx, cells, seat) {
  if (!cells.length) return;
  const [ground, pattern] = [area(cells), new Path2D()];
  for (const [x, y] of cells) {
    for (const step of [1 / 6, 3 / 6, 5 / 6]) {
      if (seat)
        pattern.addPath(
          new Path2D(
            `M${x} ${y + step}l${step} ${-step}M${x + step} ${y + 1}L${x + 1} ${y + step}`,
          ),
        );
      else for (const down of [1 / 6, 3 / 6, 5 / 6]) disc(x + step, y + down, 0.035, pattern);
    }
  }
  ctx.save();
  ctx.clip(ground);
  fill(ctx, ground, seat ? "#a3b4d6cc" : "#ffe9b8c0");
  if (seat) stroke(ctx, pattern, "#53668a", 0.025);
  else fill(ctx, pattern, "#cf8a48");
  stroke(ctx, border(cells), seat ? "#2d3953" : "#dc8f4e", 0.06);
  ctx.restore();
}

/** @param {Context} ctx @param {Path2D} path @param {string} colour @param {number} width */
function edged(ctx, path, colour, width) {
  stroke(ctx, path, "#1c1208b0", width + 0.04);
  stroke(ctx, path, colour, width);
}

/** @param {Context} ctx @param {Cell[]} cells */
export function paintLastMove(ctx, cells) {
  edged(ctx, border(cells), "#ffd84d", 0.05);
}

/** @param {Context} ctx @param {Cell[]} cells */
export function paintHint(ctx, cells) {
  fill(ctx, area(cells), "#ffffff50");
  edged(ctx, border(cells), "#fff", 0.04);
}

/** A solid outline if a building fits; otherwise a broken one, and a cross on each square at fault. @param {Context} ctx @param {Cell[]} cells @param {boolean} fits @param {Cell[]} blocked */
export function paintFit(ctx, cells, fits, blocked) {
  if (fits) return edged(ctx, border(cells), "#a6ff9c", 0.06);
  fill(ctx, area(blocked), "#d0202070");
  for (const [x, y] of blocked) {
    edged(ctx, new Path2D(`M${x + 0.32} ${y + 0.32}l.36 .36m0 -.36l-.36 .36`), "#fff", 0.08);
  }
  ctx.setLineDash([0.16, 0.173]);
  edged(ctx, border(cells), "#ff7a6b", 0.06);
  ctx.setLineDash([]);
}

/** @param {Context} ctx @param {Cell} cell */
export function paintCursor(ctx, [x, y]) {
  edged(ctx, box(x + 0.08, y + 0.08, 0.84, 0.84, 0.12), "#fff", 0.06);
}

/** @param {Context} ctx @param {Cell[]} cells @param {number} time From 0 to 1. */
export function paintDust(ctx, cells, time) {
  if (!time) return;
  const cloud = new Path2D();
  for (const [x, y] of cells) {
    for (let n = 0; n < 6; n++) {
      const [angle, far] = [n + noise(x, y + n), 0.3 + 0.4 * time];
      const radius = (0.1 + 0.16 * noise(x + n, y)) * (0.6 + time);
      disc(x + 0.5 + far * Math.cos(angle), y + 0.5 + far * Math.sin(angle), radius, cloud);
    }
  }
  fill(ctx, cloud, `rgb(240 230 208 / ${0.8 * (1 - time)})`);
}
