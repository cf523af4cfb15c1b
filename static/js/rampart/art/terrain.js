/** What never changes in a match: deep and shallow water, beaches and grass. */

import { offshore } from "./coast.js";
import { at, box, disc, noise, shape, stroke } from "./shapes.js";
import { blankPicture } from "./sprites.js";

/** @import { CoastPoint } from "./coast.js" */
/** @import { Ctx } from "./shapes.js" */

/** Soft shading is painted with this many pixels to a tile, and blurs as it is enlarged. */
const SOFT_PIXELS = 3;
const FLOWERS = ["#fdf6d8", "#f7dc62", "#f3b9c9"];

/** @param {Ctx} ctx @param {string[]} map @param {CoastPoint[][]} coast */
export function paintTerrain(ctx, map, coast) {
  const [width, height] = [map[0].length, map.length];
  /** @param {(soft: Ctx) => void} paint */
  const softly = (paint) => {
    const soft = blankPicture(width * SOFT_PIXELS, height * SOFT_PIXELS);
    soft.scale(SOFT_PIXELS, SOFT_PIXELS);
    paint(soft);
    ctx.drawImage(soft.canvas, 0, 0, width, height);
  };
  /** @param {number} out @param {number} sway */
  const shore = (out, sway) =>
    offshore(coast, (x, y) => out + sway * Math.sin(x * 0.9 + 2 * Math.sin(y * 0.6)));
  /** @param {Path2D} path @param {string} colour */
  const fill = (path, colour) => {
    ctx.fillStyle = colour;
    ctx.fill(path);
  };

  const [beach, turf] = [shore(0.24, 0.07), shore(-0.1, -0.08)];
  softly((soft) => {
    box(soft, 0, 0, width, height, "#1d5c8c");
    paintPatches(soft, width, height, ["rgb(12 58 110 / 22%)", "rgb(52 140 176 / 14%)"]);
    for (const reach of [3, 2.3, 1.7, 1.2]) stroke(soft, beach, "rgb(48 152 184 / 20%)", reach * 2);
    for (const reach of [0.8, 0.5, 0.3]) stroke(soft, beach, "rgb(122 212 205 / 30%)", reach * 2);
  });
  stroke(ctx, beach, "rgb(240 252 248 / 75%)", 0.16);
  fill(beach, "#c4ab72");
  fill(shore(0.13, 0.06), "#e6d49c");
  at(ctx, 0.03, 0.11, () => fill(turf, "#7a6a3c"));
  stroke(ctx, turf, "#4d7632", 0.07);

  ctx.save();
  ctx.clip(turf);
  softly((soft) => {
    box(soft, 0, 0, width, height, "#6c9c43");
    paintPatches(soft, width, height, ["rgb(44 104 52 / 15%)", "rgb(176 196 84 / 14%)"]);
    stroke(soft, turf, "rgb(186 200 98 / 30%)", 1.1);
  });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (map[y][x] !== "~") paintGrass(ctx, x, y);
  }
  ctx.restore();

  for (const { x, y, outX, outY } of coast.flat()) {
    if (noise(x, y, 3) > 0.035) continue;
    at(ctx, x + outX * 0.5, y + outY * 0.5, () => paintRocks(ctx), 0.7 + noise(x, y, 4) * 0.5);
  }
}

/** Uneven light and dark, in patches of several sizes. @param {Ctx} ctx @param {number} width @param {number} height @param {string[]} shades */
function paintPatches(ctx, width, height, shades) {
  for (let n = 0; n < 520; n++) {
    const radius = 0.4 + 3.6 * noise(n, 3) ** 4;
    disc(ctx, noise(n, 1) * width, noise(n, 2) * height, radius, shades[n % 2], 0.65);
  }
}

/** A faint chequer shows the tiles. Nothing here may look as if it blocks building. @param {Ctx} ctx @param {number} x @param {number} y */
function paintGrass(ctx, x, y) {
  if ((x + y) % 2) box(ctx, x, y, 1, 1, "rgb(20 60 20 / 5.5%)");
  const variant = noise(x, y);
  const [left, top] = [x + 0.2 + noise(x, y, 1) * 0.6, y + 0.3 + noise(x, y, 2) * 0.6];
  if (variant < 0.3) {
    const colour = variant < 0.19 ? "#4f8236" : "#9bbf5e";
    const tuft = "M-.07 0-.15-.14M0 0 .01-.22M.07 0 .17-.15";
    at(ctx, left, top, () => shape(ctx, tuft, null, colour, 0.05));
  } else if (variant < 0.345) {
    const colour = FLOWERS[Math.floor(x / 5 + y / 7) % FLOWERS.length];
    at(ctx, left, top, () => shape(ctx, "M0 0h.01M.2-.13h.01M-.12-.2h.01", null, colour, 0.09));
  }
}

/** @param {Ctx} ctx */
function paintRocks(ctx) {
  disc(ctx, 0.04, 0.1, 0.38, "rgb(235 250 248 / 55%)", 0.5);
  shape(
    ctx,
    "M-.26.12-.2-.12-.02-.22.14-.1.18.14ZM.14.18.2 0l.12.04.04.13Z",
    "#7d7c7a",
    "#3d4347",
    0.04,
  );
  shape(ctx, "M-.22.02-.18-.11-.02-.19.05-.06Z", "#b9b6ab");
}
