/** What this person is about to do: the hovered side, the cursor, a chain, a rectangle, a shot. */

import { clickOrder } from "../intents.js";
import { homeOf, isOwn } from "../state.js";
import { inCell } from "./armies.js";
import { INK, LIVERIES, PAPER } from "./liveries.js";
import { ARROW, paintArrows, write } from "./pieces.js";
import { stroke } from "./tiles.js";

/** @import { State } from "../types.js" */

const GOLD = "#ffd24a";
const FLAG = new Path2D(
  "M0 0-18-26H-62q-14 0-14-14V-82q0-14 14-14H62q14 0 14 14V-40q0 14-14 14H18Z",
);

/** @param {CanvasRenderingContext2D} ctx @param {State} state */
export function paintGuides(ctx, state) {
  const { grid, camera, hover, cursor, route, area, shot } = state;

  /** @param {Iterable<number>} cells @param {string} colour @param {number} pixels */
  function outline(cells, colour, pixels) {
    ctx.beginPath();
    for (const cell of cells) grid.trace(ctx, cell, 0.97);
    stroke(ctx, INK, (pixels + 1.5) / camera.scale);
    stroke(ctx, colour, pixels / camera.scale);
  }

  /** @param {number} cell @param {number[]} sides */
  function ghost(cell, sides) {
    const mask = sides.reduce((sum, side) => sum | (1 << side), 0);
    inCell(ctx, state, cell, () => paintArrows(ctx, grid.shapes[cell], mask, ARROW, GOLD, INK));
  }

  /** @param {number} cell @param {number} target */
  const ghostTo = (cell, target) => ghost(cell, [grid.neighbours[cell].indexOf(target)]);

  if (shot) {
    ctx.beginPath();
    for (const cell of shot.reach) grid.trace(ctx, cell, 0.9);
    ctx.fillStyle = "#fff4";
    ctx.fill();
    stroke(ctx, "#231a1288", 1 / camera.scale);
    outline([shot.cell], GOLD, 3);
  }
  if (area) {
    const [from, to] = [grid.place(area.from), grid.place(area.to)];
    const inside = (/** @type {number} */ cell) =>
      grid.place(cell).every((at, axis) => (at - from[axis]) * (at - to[axis]) <= 0);
    outline(grid.cells.filter(inside), GOLD, 1.5);
  }
  for (const chain of route ? [...state.sent, route] : state.sent) {
    for (let n = 1; n < chain.length; n++) ghostTo(chain[n - 1], chain[n]);
    outline(chain.slice(-1), GOLD, 2);
  }
  if (hover && !route && !area) {
    const order = state.commanding && !shot ? clickOrder(state, hover) : null;
    outline([hover.cell], PAPER, 1.5);
    ctx.globalAlpha = 0.7;
    if (order?.type === "attack") {
      const attackers = grid.neighbours[order.cell].filter((cell) => isOwn(state, cell));
      for (const cell of attackers) ghostTo(cell, order.cell);
    } else if (order?.sides && (order.type === "march" || isOwn(state, order.cell))) {
      ghost(order.cell, order.sides);
    }
    ctx.globalAlpha = 1;
  }
  if (cursor !== null) outline([cursor], GOLD, 3);
  const home = state.opening ? homeOf(state) : undefined;
  if (home !== undefined) pointOut(ctx, state, home);
}

/** A flag that says "You". @param {CanvasRenderingContext2D} ctx @param {State} state @param {number} cell */
function pointOut(ctx, { grid, camera, seat }, cell) {
  const { colour, ink } = LIVERIES[seat ?? 0];
  const size = 0.4 / camera.scale;
  const way = grid.y[cell] - camera.toBoard({ x: 0, y: 44 }).y > grid.unit ? 1 : -1;
  ctx.save();
  ctx.transform(size, 0, 0, size * way, grid.x[cell], grid.y[cell] - grid.unit * 0.7 * way);
  stroke(ctx, PAPER, 10, FLAG);
  ctx.fillStyle = colour;
  ctx.fill(FLAG);
  ctx.transform(1, 0, 0, way, 0, -61);
  write(ctx, "You", 48, ink);
  ctx.restore();
}
