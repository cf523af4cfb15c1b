/** What the players build and hold: walls, yards, castles and cannons. Each is drawn at the origin. */

import { at, box, CREAM, disc, INK, SHADOW, shape } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */

const INSET = 0.07;
const FACE = 0.28;

/** One tile of enclosed ground. @param {Ctx} ctx @param {Palette} palette */
export function paintYard(ctx, palette) {
  box(ctx, 0, 0, 1, 1, palette.floor);
  shape(ctx, palette.paving, "rgb(255 255 255 / 15%)");
}

/**
 * One tile of wall, which runs on into its neighbours and has battlements on its open sides.
 * @param {Ctx} ctx
 * @param {Palette} palette
 * @param {(dx: number, dy: number) => boolean} joins
 */
export function paintWall(ctx, palette, joins) {
  const [north, east, south, west] = [joins(0, -1), joins(1, 0), joins(0, 1), joins(-1, 0)];
  /** @param {number} inset @param {number} foot @param {string} fill */
  const slab = (inset, foot, fill) => {
    const [left, top] = [west ? 0 : inset, north ? 0 : inset];
    box(ctx, left, top, (east ? 1 : 1 - inset) - left, (south ? 1 : 1 - foot) - top, fill);
  };
  slab(0, 0, "#3a3129");
  slab(INSET, INSET, "#8f8474");
  slab(INSET, FACE, palette.stone);
  const floor = south ? 1 : 1 - FACE;
  const notch = "#7d7263";
  if (!north) box(ctx, 0.38, INSET, 0.24, 0.13, notch);
  if (!south) box(ctx, 0.38, floor - 0.13, 0.24, 0.2, notch);
  if (!west) box(ctx, INSET, floor / 2 - 0.1, 0.14, 0.24, notch);
  if (!east) box(ctx, 0.86 - INSET, floor / 2 - 0.1, 0.14, 0.24, notch);
  if (east) box(ctx, 0.96, INSET, 0.04, floor - INSET, "rgb(58 49 41 / 22%)");
  if (south) box(ctx, INSET, 0.96, 1 - 2 * INSET, 0.04, "rgb(58 49 41 / 22%)");
}

/** @param {Ctx} ctx @param {Palette} palette @param {number} x @param {number} y @param {number} size */
export function paintEmblem(ctx, palette, x, y, size) {
  at(ctx, x, y, () => shape(ctx, palette.emblem, palette.main, CREAM, 0.36), size);
}

/**
 * A keep on 2x2 tiles. One that is held has roofs in its side's colour.
 * @param {Ctx} ctx
 * @param {Palette} palette
 * @param {{held?: boolean, ruined?: boolean}} castle
 */
export function paintCastle(ctx, palette, { held, ruined }) {
  shape(ctx, "M.15 1.95H1.95L2.15 1.75V.8H1.9Z", SHADOW);
  if (ruined) {
    const shell = "M.1 1.92V.8l.25.2.2-.3.15.6.3-.15.2.25.25-.5.2.2.35-.45V1.92Z";
    shape(ctx, shell, "#6d655c", INK);
    shape(ctx, "M.78 1.92v-.25a.22.22 0 0 1 .44 0v.25ZM.3 1.3h.12v.25H.3Z", INK);
    return;
  }
  shape(ctx, "M.5 1.5V.3h.22v.16h.17V.3h.22v.16h.17V.3h.22v1.2Z", "#f1ead9", INK);
  shape(ctx, "M.4 1.92V1.1h1.2v.82Z", "#cfc5af", INK);
  shape(ctx, "M.08 1.92V.9h.5v1.02ZM1.42 1.92V.9h.5v1.02Z", "#e4dbc6", INK);
  shape(ctx, "M.78 1.92v-.36a.22.22 0 0 1 .44 0v.36Z", "#453528");
  shape(ctx, "M.33 1.2v.22M1.67 1.2v.22M1 .68v.2", null, "#453528", 0.11);
  const slate = held ? palette.main : "#77736e";
  for (const x of [0.33, 1.67])
    at(ctx, x, 0.9, () => shape(ctx, palette.roof, slate, INK, 0.12), 0.5);
}

/** What a held castle flies. The home castle's is larger, with the emblem. @param {Ctx} ctx @param {Palette} palette @param {boolean} home */
export function paintFlag(ctx, palette, home) {
  shape(ctx, home ? "M1 .3V-.62" : "M1 .3V-.3", null, INK, 0.08);
  const flag = home ? "M1-.62h1l-.2.33.2.33H1Z" : "M1-.3l.62.2L1 .1Z";
  shape(ctx, flag, palette.pale, INK, 0.05);
  if (home) at(ctx, 1.38, -0.29, () => shape(ctx, palette.emblem, palette.dark), 0.2);
}

/**
 * A cannon about the middle of its 2x2 tiles. Damage shows as cracks, and as a row of pips.
 * @param {Ctx} ctx
 * @param {Palette} palette
 * @param {{angle: number, recoil?: number, silent?: boolean, hits?: number, strength?: number}} cannon
 *   A `silent` one may not fire, and is under a cover.
 */
export function paintCannon(ctx, palette, { angle, recoil = 0, silent, hits = 0, strength = 0 }) {
  disc(ctx, 0.07, 0.1, 0.9, SHADOW);
  disc(ctx, 0, 0, 0.9, INK);
  disc(ctx, 0, 0, 0.84, silent ? "#8d877d" : palette.pale);
  disc(ctx, 0, 0, 0.68, silent ? "#6f6a62" : "#b9a27a");
  const cracks = ["M-.8-.3l.25.05.1.2", "M.5.65.4.4l.15-.15", "M.2-.82.15-.55l.2.12"];
  for (const crack of cracks.slice(0, hits)) shape(ctx, crack, null, INK, 0.07);
  ctx.save();
  ctx.rotate(angle);
  shape(ctx, "M-.42-.5h.6v.2h-.6ZM-.42.3h.6v.2h-.6Z", "#6b4320", INK, 0.05);
  ctx.translate(-0.3 * recoil, 0);
  shape(ctx, "M-.35-.29.72-.18v-.06h.18v.48H.72V.18L-.35.29a.29.29 0 0 1 0-.58Z", "#34343b", INK);
  shape(ctx, "M-.35-.13.62-.07", null, "#8c8c99", 0.08);
  ctx.restore();
  if (silent) shape(ctx, "M-.55-.55.55.55M.55-.55-.55.55", null, "#e8e0cf", 0.15);
  if (hits) paintPips(ctx, strength - hits, strength, 0.78);
}

/** How many more hits something can take. @param {Ctx} ctx @param {number} left @param {number} of @param {number} y */
export function paintPips(ctx, left, of, y) {
  const start = -of * 0.15;
  box(ctx, start - 0.03, y - 0.14, of * 0.3 + 0.06, 0.28, INK);
  for (let n = 0; n < left; n++) box(ctx, start + n * 0.3 + 0.035, y - 0.08, 0.23, 0.16, CREAM);
}

/** What a dead cannon leaves, about the middle of its tiles. @param {Ctx} ctx */
export function paintWreck(ctx) {
  const scorch = "M-.9-.5-.4-.9.2-.8.8-.88.92-.1.8.75.1.92-.75.85-.95.2Z";
  shape(ctx, scorch, "#3f382f", INK);
  shape(ctx, "M-.7.3-.1.62M.3-.65.65-.2M.25.6.7.4", null, "#7a5430", 0.16);
  shape(ctx, "M-.6-.35-.35-.6.2-.15.05-.05.12.1-.15.15ZM.3.02.62.15.5.38.22.25Z", "#74747e", INK);
}
