/** Things that last a moment: explosions, splashes, flashes and floating words. */

import { paintBarred } from "./marks.js";
import { at, box, disc, label, noise, shape, TURN } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */

/**
 * @typedef {object} Effect
 * @property {keyof typeof LIFETIMES} kind
 * @property {number} born On the clock of `performance.now()`.
 * @property {number} x
 * @property {number} y
 * @property {import("../types.js").Tile[]} tiles
 * @property {string} text
 * @property {number} [refusedSeat] The seat that is being told why it cannot act.
 */

/** In milliseconds. */
export const LIFETIMES = {
  blast: 650,
  wreck: 1000,
  splash: 600,
  dust: 450,
  laid: 260,
  sealed: 700,
  swept: 900,
  refused: 600,
  words: 1000,
  headline: 2800,
  count: 950,
};

const STAR = "M0-1 .25-.45.85-.6.5-.08 1 .35.35.38.2 1-.15.45-.75.7-.5.1-1-.3-.35-.38Z";

/** Discs that fly out from the origin. @param {Ctx} ctx @param {Effect} effect @param {number} count @param {number} reach @param {number} size @param {string} fill */
function spray(ctx, { x, y }, count, reach, size, fill) {
  for (let n = 0; n < count; n++) {
    const angle = ((n + noise(x, y, n)) / count) * TURN;
    const far = reach * (0.5 + noise(y, x, n) / 2);
    disc(ctx, Math.cos(angle) * far, Math.sin(angle) * far - reach * 0.25, size, fill);
  }
}

/** @param {Ctx} ctx @param {Effect} effect @param {number} spread */
function explode(ctx, effect, spread) {
  spray(ctx, effect, 6, spread * 0.9, 0.2 + spread * 0.3, "rgb(58 52 48 / 70%)");
  spray(ctx, effect, 8, spread * 1.9, 0.09, "#e6dcc8");
  const flame = Math.sin(Math.min(spread * 0.95 + 0.12, 1) * Math.PI);
  at(ctx, 0, 0, () => shape(ctx, STAR, "#f2791f"), flame * 1.15);
  at(ctx, 0, 0, () => shape(ctx, STAR, "#ffeb9c"), flame * 0.65);
}

/** @param {string} fill @returns {(ctx: Ctx, effect: Effect) => void} */
const flash = (fill) => (ctx, effect) => {
  for (const [x, y] of effect.tiles) box(ctx, x, y, 1, 1, fill);
};

/** @type {Record<Effect["kind"], (ctx: Ctx, effect: Effect, spread: number, textSize: number) => void>} */
const PAINTERS = {
  blast: explode,
  wreck: (ctx, effect, spread) => at(ctx, 0, 0, () => explode(ctx, effect, spread), 1.9),
  splash(ctx, effect, spread) {
    const ring = "M-1 0a1 .6 0 1 0 2 0 1 .6 0 1 0-2 0";
    at(ctx, 0, 0, () => shape(ctx, ring, null, "#eaf8fb", 0.14), 0.2 + spread * 0.7);
    spray(ctx, effect, 7, spread * 0.9, 0.1, "#eaf8fb");
  },
  dust: (ctx, effect, spread) => spray(ctx, effect, 6, spread * 0.6, 0.22, "#d8c9a3"),
  laid: flash("rgb(255 255 255 / 55%)"),
  sealed: flash("rgb(255 246 200 / 65%)"),
  swept(ctx, { tiles }, spread) {
    for (const [x, y] of tiles) {
      at(
        ctx,
        x + 0.5,
        y + 0.5,
        () => shape(ctx, "M-1-1H1V1H-1Z", "#ddd3c0", "#3a3129", 0.15),
        0.5 - spread * 0.35,
      );
    }
  },
  refused(ctx, { tiles }) {
    for (const [x, y] of tiles) at(ctx, x, y, () => paintBarred(ctx));
  },
  words: (ctx, { text }, spread, size) => label(ctx, text, 0, -spread * 0.6, size),
  count: (ctx, { text }, spread) => label(ctx, text, 0, 0, 6 - spread * 1.5),
  headline: (ctx, { text }, spread, size) => label(ctx, text, 0, -spread, size * 2),
};

/**
 * @param {Ctx} ctx
 * @param {Effect} effect
 * @param {number} age From 0 to 1.
 * @param {boolean} still It only fades, for those who want less motion.
 * @param {number} textSize
 */
export function paintEffect(ctx, effect, age, still, textSize) {
  at(ctx, effect.x, effect.y, () => {
    ctx.globalAlpha = Math.min((1 - age) * (effect.tiles.length ? 1 : 2.5), 1);
    PAINTERS[effect.kind](ctx, effect, still ? 0.5 : 1 - (1 - age) ** 2, textSize);
  });
}
