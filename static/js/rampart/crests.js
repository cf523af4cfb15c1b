/** The picture on each phase's banner, in the board's own artwork. */

import { paintCastle, paintFlag } from "./art/buildings.js";
import { muzzleAt, paintGun, paintPlatform } from "./art/cannons.js";
import { paletteOf } from "./art/palette.js";
import { at } from "./art/shapes.js";
import { puff } from "./art/smoke.js";
import { blankPicture } from "./art/sprites.js";
import { paintWall } from "./art/walls.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Palette } from "./art/palette.js" */
/** @import { PhaseKind } from "./types.js" */

const PIXELS = 192;
const AIM = -0.3;
const CORNER_PIECE = ["0,0", "0,1", "1,1"];

/** @type {Record<PhaseKind, (ctx: Ctx, palette: Palette) => void>} Each fills three tiles each way. */
const CRESTS = {
  choose(ctx, palette) {
    ctx.transform(0.85, 0, 0, 0.85, 0, 0.5);
    paintCastle(ctx, palette, true);
    at(ctx, 0, -1.05, () => paintFlag(ctx, palette, true, 0));
  },
  cannons(ctx, palette) {
    ctx.scale(1.35, 1.35);
    paintPlatform(ctx, palette, 0);
    paintGun(ctx, AIM, false);
  },
  battle(ctx) {
    ctx.transform(1.15, 0, 0, 1.15, -0.55, 0.55);
    paintGun(ctx, AIM, true);
    for (const along of [1.45, 1.15]) {
      const [x, y] = muzzleAt(AIM, along);
      puff(ctx, "steam", x - 0.15, y - 0.35, 0.42, 0.9);
      puff(ctx, "flame", x, y, along * 0.28, 1);
    }
  },
  build(ctx, palette) {
    ctx.transform(1.2, 0, 0, 1.2, -1.2, -1.2);
    for (const place of CORNER_PIECE) {
      const [x, y] = place.split(",").map(Number);
      const joins = (/** @type {number} */ dx, /** @type {number} */ dy) =>
        CORNER_PIECE.includes(`${x + dx},${y + dy}`);
      at(ctx, x, y, () => paintWall(ctx, palette, joins));
    }
  },
};

/** @param {PhaseKind} kind @param {number} seat Whose colours it shows. */
export function crest(kind, seat) {
  const ctx = blankPicture(PIXELS, PIXELS);
  ctx.transform(PIXELS / 3, 0, 0, PIXELS / 3, PIXELS / 2, PIXELS / 2);
  CRESTS[kind](ctx, paletteOf(seat));
  return ctx.canvas;
}
