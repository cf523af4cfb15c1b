/** Walls, and the ground among them. Each is drawn on the one tile at the origin. */

import { at, box, disc, INK, mix, noise, shape } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {(dx: number, dy: number) => boolean} Neighbours Tells something of a tile nearby. */

/** Where the top of a wall ends, and its south face begins. */
const BRINK = 0.64;
const OUTLINE = 0.05;
const MERLON = 0.28;
const EARTH = "rgb(92 68 40 / 85%)";
/** Clockwise from the north. */
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** A broken north end, about the tile's middle. It is turned for the other sides. */
const BROKEN_EDGE = "M-.6-.36H-.3L-.27-.46H-.02L.02-.33H.24L.28-.43H.6";
const UNBROKEN = new Path2D(`${BROKEN_EDGE}V.6H-.6Z`);

/** One tile of enclosed ground. @param {Ctx} ctx @param {Palette} palette @param {number} variant From 0 to 1. */
export function paintYard(ctx, palette, variant) {
  box(ctx, 0, 0, 1, 1, palette.floor);
  shape(ctx, "M0 0H1V.05H.05V1H0Z", "rgb(10 6 20 / 17%)");
  at(ctx, 0.02, 0.04, () => shape(ctx, palette.paving, "rgb(10 6 20 / 13%)"));
  shape(ctx, palette.paving, mix(palette.inlay, palette.floor, 0.1 + variant * 0.3));
}

/** The shadow that walls to the west and north cast on a tile. @param {Ctx} ctx @param {Neighbours} walled */
export function paintWallShadow(ctx, walled) {
  const [west, corner, north] = [walled(-1, 0), walled(-1, -1), walled(0, -1)];
  const parts = [
    west ? "M0 0 .42.3V1H0Z" : "",
    corner ? "M0 0H.42V.3H0Z" : "",
    north ? "M0 0H1V.3H.42Z" : "",
  ];
  if (west || corner || north) shape(ctx, parts.join(""), "rgb(14 18 30 / 34%)");
}

/** Where a wall was shot away. It lies flat, since it can be built on. @param {Ctx} ctx @param {Palette} palette @param {number} variant */
export function paintRubble(ctx, { stone }, variant) {
  const scorch = "M.02.2.25.03.6.08.9 0 1 .35.93.6 1 .92.62.97.3 1 .04.88.08.55Z";
  box(ctx, 0, 0, 1, 1, "rgb(92 68 40 / 40%)");
  shape(ctx, scorch, EARTH);
  disc(ctx, 0.4 + variant * 0.2, 0.52, 0.3, "rgb(44 32 24 / 45%)", 0.7);
  for (let n = 0; n < 5; n++) {
    const [x, y] = [0.04 + noise(variant, n) * 0.74, 0.06 + n * 0.17];
    const size = 0.1 + 0.09 * noise(n, variant);
    box(ctx, x, y, size, size, stone.joint);
    box(ctx, x, y, size * 0.9, size * 0.6, n % 2 ? stone.top : stone.face);
  }
}

/**
 * One tile of wall. It runs on into its neighbours, has battlements on its open sides, and is
 * ragged where a neighbour has been shot away.
 * @param {Ctx} ctx
 * @param {Palette} palette
 * @param {Neighbours} joins
 * @param {{variant?: number, breached?: Neighbours}} [wear]
 */
export function paintWall(ctx, palette, joins, { variant = 0.5, breached = () => false } = {}) {
  const broken = WAYS.flatMap(([dx, dy], turns) => (breached(dx, dy) ? [turns] : []));
  /** @param {number} turns @param {() => void} paint Given the north side, about the middle. */
  const onSide = (turns, paint) => {
    const upright = ctx.getTransform();
    ctx.translate(0.5, 0.5);
    ctx.rotate((turns * Math.PI) / 2);
    paint();
    ctx.setTransform(upright);
  };
  for (const turns of broken) onSide(turns, () => box(ctx, -0.5, -0.5, 1, 0.2, EARTH));
  ctx.save();
  for (const turns of broken) onSide(turns, () => ctx.clip(UNBROKEN));
  paintStonework(ctx, palette, joins, variant);
  paintBattlements(ctx, palette, joins, (dx, dy) => !joins(dx, dy) && !breached(dx, dy));
  for (const turns of broken) {
    onSide(turns, () => {
      shape(ctx, BROKEN_EDGE, null, "rgb(40 30 24 / 25%)", 0.3);
      shape(ctx, BROKEN_EDGE, null, INK, 0.09);
      shape(ctx, "M.2-.33.28-.2.22-.1", null, palette.stone.joint, 0.035);
    });
  }
  ctx.restore();
}

/** The walk along the top, and the face below it. @param {Ctx} ctx @param {Palette} palette @param {Neighbours} joins @param {number} variant */
function paintStonework(ctx, palette, joins, variant) {
  const { stone } = palette;
  const [north, east, south, west] = WAYS.map(([dx, dy]) => joins(dx, dy));
  const [left, top] = [west ? 0 : OUTLINE, north ? 0 : 0.13];
  const [width, foot] = [(east ? 1 : 1 - OUTLINE) - left, south ? 1 : BRINK];
  const edge = north ? 0 : top - OUTLINE;
  box(ctx, 0, edge, 1, 1 - edge, INK);
  box(ctx, left, top, width, foot - top, stone.top);

  const joint = "rgb(50 42 44 / 20%)";
  const split = 0.25 + variant * 0.5;
  if (west) box(ctx, 0, top, 0.04, 0.5 - top, joint);
  if (north) box(ctx, left, 0, width, 0.04, joint);
  if (south) {
    box(ctx, left, 0.5, width, 0.04, joint);
    box(ctx, split, 0.5, 0.04, 0.5, joint);
    const tone = variant < 0.5 ? "rgb(255 252 240 / 22%)" : "rgb(60 50 50 / 10%)";
    box(ctx, left, 0.54, split - left, 0.46, tone);
    return;
  }
  box(ctx, left, BRINK, width, 1 - OUTLINE - BRINK, stone.face);
  box(ctx, left, 0.8, width, 0.15, "rgb(24 20 30 / 20%)");
  box(ctx, left, 0.78, width, 0.03, stone.joint);
  for (const x of [0.24, 0.74]) box(ctx, x, 0.8, 0.035, 0.15, stone.joint);
  box(ctx, 0.49, BRINK, 0.035, 0.15, stone.joint);
  if (east && west && variant < 0.22) {
    shape(ctx, "M.3.62H.7V.9L.5.99.3.9Z", palette.main, palette.dark, 0.03);
    at(ctx, 0.5, 0.79, () => shape(ctx, palette.emblem, palette.pale), 0.09);
  }
}

/** @param {Ctx} ctx @param {Palette} palette @param {Neighbours} joins @param {Neighbours} open */
function paintBattlements(ctx, { stone }, joins, open) {
  /** A block with a lit top and a shaded front. @param {number} x @param {number} y @param {number} width @param {number} depth */
  const merlon = (x, y, width, depth) => {
    box(ctx, x - 0.03, y - 0.03, width + 0.06, depth + 0.12, stone.joint);
    box(ctx, x, y, width, depth + 0.1, stone.face);
    box(ctx, x, y, width, depth, stone.lit);
  };
  const along = [0.11, 0.61];
  if (open(0, -1)) for (const x of along) merlon(x, 0.03, MERLON, 0.14);
  for (const [dx, x] of [
    [-1, OUTLINE],
    [1, 0.78],
  ]) {
    const inCorner = joins(dx, 0) && joins(0, 1) && !joins(dx, 1);
    if (inCorner) box(ctx, dx < 0 ? 0 : 1 - OUTLINE, BRINK, OUTLINE, 1 - BRINK, INK);
    if (open(dx, 0) && joins(0, -1)) merlon(x, 0.06, 0.17, 0.22);
    if ((open(dx, 0) || inCorner) && joins(0, 1)) merlon(x, 0.56, 0.17, 0.22);
  }
  if (open(0, 1)) for (const x of along) merlon(x, 0.46, MERLON, 0.14);
}

/** A square that pays when it is walled in. @param {Ctx} ctx */
export function paintBonus(ctx) {
  const star = "M.5.12.61.37.88.4.68.58.73.85.5.71.27.85.32.58.12.4.39.37Z";
  shape(ctx, "M.06.06H.94V.94H.06Z", "rgb(48 32 8 / 45%)", "#ffe27a", 0.06);
  shape(ctx, star, "#ffd43b", "#5c3d05", 0.04);
}
