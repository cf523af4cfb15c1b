/** What this person is about to do: the hovered side, the cursor, a chain, a rectangle, a shot. */

import { clamp } from "../../shell/numbers.js";
import { pgettext } from "../../site/i18n.js";
import { clickOrder } from "../click-orders.js";
import { maskOf, sidesOf } from "../grid.js";
import { homeOf, isOwn } from "../state.js";
import { inCell } from "./armies.js";
import { GOLD, INK, PALETTES, PAPER } from "./palette.js";
import { paintArrows, write } from "./pieces.js";
import { stroke } from "./tiles.js";

/** @import { State } from "../types.js" */

/** A vector that is about to be set, and one about to be dropped. They keep clear of the disc. */
const GHOST = new Path2D("M44-9H70V-27L112 0 70 27V9H44Z");
const STRIKE = new Path2D("M62-17l7-7 17 17 17-17 7 7L93 0l17 17-7 7L86 7 69 24l-7-7L79 0Z");
/** Half the width of the flag that says "You", and how far its middle may be from its point. */
const [FLAG_REACH, FLAG_SLIDE] = [81, 50];

/** @param {CanvasRenderingContext2D} ctx @param {State} state */
export function paintGuides(ctx, state) {
  const { grid, camera, hover, touched, cursor, route, area, shot } = state;

  /** @param {Iterable<number>} cells @param {string} colour @param {number} pixels */
  function outline(cells, colour, pixels) {
    ctx.beginPath();
    for (const cell of cells) grid.trace(ctx, cell, 0.97);
    stroke(ctx, INK, (pixels + 1.5) / camera.scale);
    stroke(ctx, colour, pixels / camera.scale);
  }

  /** @param {number} cell @param {number[]} sides */
  function ghost(cell, sides, path = GHOST) {
    const mask = maskOf(sides);
    inCell(ctx, state, cell, () => paintArrows(ctx, grid.shapes[cell], mask, path, GOLD, INK));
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
    const order = state.canOrder && !shot ? clickOrder(state, hover) : null;
    outline([hover.cell], PAPER, 1.5);
    ctx.globalAlpha = 0.8;
    if (order?.type === "attack") {
      const attackers = grid.neighbours[order.cell].filter((cell) => isOwn(state, cell));
      for (const cell of attackers) ghostTo(cell, order.cell);
    } else if (order?.sides && (order.type === "march" || isOwn(state, order.cell))) {
      const set = order.type === "march" ? [] : sidesOf(state.view.cells[order.cell][2]);
      const toggled = (/** @type {number} */ side) => order.sides.includes(side);
      const dropped = set.filter((side) => toggled(side) === (order.type === "toggle"));
      const added = order.sides.filter((/** @type {number} */ side) => !dropped.includes(side));
      ghost(order.cell, dropped, STRIKE);
      ghost(order.cell, added);
    }
    ctx.globalAlpha = 1;
  }
  const pointed = route?.at(-1) ?? cursor ?? touched ?? hover?.cell;
  if (pointed !== undefined) {
    const beyond = sidesOf(grid.wrapSides[pointed]).map((side) => grid.neighbours[pointed][side]);
    outline(beyond, PAPER, 1.5);
  }
  if (touched !== null) outline([touched], PAPER, 2);
  if (cursor !== null) outline([cursor], GOLD, 3);
  const home = state.opening ? homeOf(state) : undefined;
  if (home !== undefined) paintYouFlag(ctx, state, home);
}

/** A flag that says "You". @param {CanvasRenderingContext2D} ctx @param {State} state @param {number} cell */
function paintYouFlag(ctx, { grid, camera, seat }, cell) {
  const { colour, ink } = PALETTES[seat ?? 0];
  const size = 0.4 / camera.scale;
  const way = grid.y[cell] - camera.toBoard({ x: 0, y: 44 }).y > grid.unit ? 1 : -1;
  // Near the screen's edge the flag slides inwards, and its point stays on the cell.
  const [left, right] = [0, camera.width].map(
    (x) => (camera.toBoard({ x, y: 0 }).x - grid.x[cell]) / size,
  );
  const slide = clamp(clamp(0, left + FLAG_REACH, right - FLAG_REACH), -FLAG_SLIDE, FLAG_SLIDE);
  const flag = new Path2D("M0 0-18-27H18Z");
  flag.roundRect(slide - 76, -96, 152, 70, 14);
  ctx.save();
  ctx.transform(size, 0, 0, size * way, grid.x[cell], grid.y[cell] - grid.unit * 0.7 * way);
  stroke(ctx, PAPER, 10, flag);
  ctx.fillStyle = colour;
  ctx.fill(flag);
  ctx.transform(1, 0, 0, way, slide, -61);
  write(ctx, pgettext("label on the map", "You"), 48, ink, undefined, 136);
  ctx.restore();
}
