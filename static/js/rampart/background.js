/** The parts of the board that stand still, and a picture of them that is kept between frames. */

import { paintCastle, paintWall, paintYard } from "./art/buildings.js";
import { paintFire } from "./art/fleet.js";
import { paletteOf } from "./art/palette.js";
import { at, box, disc, SHADOW, shape } from "./art/shapes.js";
import { paintTerrain } from "./art/terrain.js";
import { HEIGHT, ownerAt, TILES, WIDTH } from "./board.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Tile, View } from "./types.js" */

/** @param {Ctx} ctx @param {View} view */
export function paintLand(ctx, view) {
  paintTerrain(ctx, WIDTH, HEIGHT, (x, y) => ownerAt(view, x, y) >= 0);
}

/** @param {Ctx} ctx @param {View} view @param {Tile[]} breaches */
export function paintBuildings(ctx, view, breaches) {
  const marked = (/** @type {string} */ mark) =>
    TILES.filter(([x, y]) => view.ground[y][x] === mark && ownerAt(view, x, y) >= 0);
  for (const [x, y] of marked("+"))
    at(ctx, x, y, () => paintYard(ctx, paletteOf(ownerAt(view, x, y))));
  for (const [x, y] of breaches) {
    disc(ctx, x + 0.5, y + 0.5, 0.45, "#55442e", 0.85);
    at(ctx, x, y, () => shape(ctx, "M.25.35h.01M.7.3h.01M.55.7h.01", null, "#a99f8c", 0.16));
  }
  const walls = marked("#");
  for (const [x, y] of walls) box(ctx, x + 0.16, y + 0.16, 1, 1, SHADOW);
  for (const [x, y] of walls) {
    const palette = paletteOf(ownerAt(view, x, y));
    at(ctx, x, y, () => paintWall(ctx, palette, (dx, dy) => view.ground[y + dy]?.[x + dx] === "#"));
  }
  for (const { seat, x, y, enclosed, wrecked } of Object.values(view.castles)) {
    at(ctx, x, y, () => paintCastle(ctx, paletteOf(seat), { held: enclosed, ruined: wrecked }));
  }
  for (const place of Object.keys(view.fires ?? {})) {
    const [x, y] = place.split(",").map(Number);
    at(ctx, x + 0.5, y + 0.5, () => paintFire(ctx));
  }
}

/** A canvas of the whole map, painted again only when its size or one of its inputs changes. */
function createLayer() {
  const canvas = document.createElement("canvas");
  const ctx = /** @type {Ctx} */ (canvas.getContext("2d", { alpha: false }));
  /** @type {unknown[]} */
  let painted = [];
  /** @param {number} pixels For each tile. @param {unknown[]} inputs @param {(ctx: Ctx) => void} paint */
  return (pixels, inputs, paint) => {
    const wanted = [pixels, ...inputs];
    if (wanted.every((input, n) => input === painted[n])) return canvas;
    if (pixels !== painted[0])
      Object.assign(canvas, { width: WIDTH * pixels, height: HEIGHT * pixels });
    painted = wanted;
    ctx.setTransform(pixels, 0, 0, pixels, 0, 0);
    paint(ctx);
    return canvas;
  };
}

/** @returns {(pixels: number, view: View, breaches: Tile[]) => HTMLCanvasElement} */
export function createBackground() {
  const [land, whole] = [createLayer(), createLayer()];
  return (pixels, view, breaches) => {
    const { map, ground, castles, fires } = view;
    return whole(pixels, [map, ground, castles, fires, breaches], (ctx) => {
      const terrain = land(pixels, [map], (under) => paintLand(under, view));
      ctx.drawImage(terrain, 0, 0, WIDTH, HEIGHT);
      paintBuildings(ctx, view, breaches);
    });
  };
}
