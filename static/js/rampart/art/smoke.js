/** Smoke and fire, made of soft puffs. */

import { at, disc, noise, shape } from "./shapes.js";
import { blankPicture } from "./sprites.js";

/** @import { Ctx } from "./shapes.js" */

/** For each kind of puff, its colour in the middle and at the rim, and how far out it starts to fade. */
const PUFFS = /** @type {const} */ ({
  steam: ["#ffffff", "#c9ccd4", 0.6],
  dust: ["#ecdfc0", "#a8977a", 0.5],
  soot: ["#77716e", "#26222a", 0.5],
  flame: ["#fff3a6", "#f0500e", 0.55],
  glow: ["#ffe9a0", "#ff8a1e", 0],
});
const PUFF_PIXELS = 64;
const FLAME =
  "M0 0C-.5 0-.46-.42-.26-.64l.09.17C-.16-.75-.02-.85.06-1.1.16-.75.42-.55.4-.28.38-.1.22 0 0 0Z";

/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/** @param {keyof typeof PUFFS} kind */
function pictureOf(kind) {
  const known = pictures.get(kind);
  if (known) return known;
  const [middle, rim, solid] = PUFFS[kind];
  const ctx = blankPicture(PUFF_PIXELS, PUFF_PIXELS);
  ctx.setTransform(PUFF_PIXELS / 2, 0, 0, PUFF_PIXELS / 2, PUFF_PIXELS / 2, PUFF_PIXELS / 2);
  const shading = ctx.createRadialGradient(-0.2, -0.25, 0.1, 0, 0, 1);
  shading.addColorStop(0, middle);
  shading.addColorStop(1, rim);
  disc(ctx, 0, 0, 1, shading);
  const fading = ctx.createRadialGradient(0, 0, solid, 0, 0, 1);
  fading.addColorStop(0, "transparent");
  fading.addColorStop(1, "black");
  ctx.globalCompositeOperation = "destination-out";
  disc(ctx, 0, 0, 2, fading);
  pictures.set(kind, ctx.canvas);
  return ctx.canvas;
}

/** @param {Ctx} ctx @param {keyof typeof PUFFS} kind @param {number} x @param {number} y @param {number} radius @param {number} opacity */
export function puff(ctx, kind, x, y, radius, opacity) {
  if (opacity < 0.02) return;
  const before = ctx.globalAlpha;
  ctx.globalAlpha = before * Math.min(opacity, 1);
  ctx.drawImage(pictureOf(kind), x - radius, y - radius, radius * 2, radius * 2);
  ctx.globalAlpha = before;
}

/** Smoke that rises from the origin for as long as it is drawn. @param {Ctx} ctx @param {number} seconds @param {number} thickness From 0 to 1. */
export function paintPlume(ctx, seconds, thickness) {
  for (let n = 0; n < 4; n++) {
    const age = (seconds * 0.4 + n / 4) % 1;
    const drift = age * age * 0.8 + 0.08 * Math.sin(age * 7 + n * 2);
    puff(
      ctx,
      "soot",
      drift,
      -age * 1.5,
      0.18 + age * 0.36,
      thickness * Math.sin(age ** 0.6 * Math.PI),
    );
  }
}

/** A fire on the tile about the origin. @param {Ctx} ctx @param {number} seconds */
export function paintFire(ctx, seconds) {
  disc(ctx, 0, 0.14, 0.5, "#2c211a", 0.7);
  puff(ctx, "glow", 0, 0.05, 0.95, 0.6 + 0.12 * Math.sin(seconds * 9));
  at(ctx, 0, -0.4, () => paintPlume(ctx, seconds, 0.45));
  for (const [n, [x, size]] of [
    [-0.24, 0.55],
    [0.24, 0.62],
    [0, 0.9],
  ].entries()) {
    const flicker = seconds * (8 + n * 1.7) + noise(n, 1) * 9;
    ctx.save();
    ctx.transform(
      size,
      0,
      0.13 * Math.sin(flicker * 0.7) - 0.06,
      size * (1 + 0.14 * Math.sin(flicker)),
      x,
      0.36,
    );
    shape(ctx, FLAME, "#ec5a16", "#7a1f08", 0.05);
    at(ctx, 0, -0.02, () => shape(ctx, FLAME, "#ffb02e"), 0.7);
    at(ctx, 0, -0.03, () => shape(ctx, FLAME, "#fff3b8"), 0.38);
    ctx.restore();
  }
}
