/** The land, yards and walls, in a picture that is kept between frames and mended tile by tile. */

import { traceCoast } from "./art/coast.js";
import { paletteOf } from "./art/palette.js";
import { at, box, noise } from "./art/shapes.js";
import { blankPicture } from "./art/sprites.js";
import { paintTerrain } from "./art/terrain.js";
import { paintBonus, paintRubble, paintWall, paintWallShadow, paintYard } from "./art/walls.js";
import { paintWater, rippleTiles } from "./art/water.js";
import { HEIGHT, ownerAt, TILES, WIDTH } from "./board.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Tile, View } from "./types.js" */

/** What can lie on a tile. Several can at once. A lost yard is one that this battle has opened. */
const [WALL, YARD, LOST_YARD, RUBBLE, BONUS] = [1, 2, 4, 8, 16];
const DUST = "rgb(150 138 120 / 42%)";

/**
 * For each tile, row by row, what lies on it.
 * @param {View} view
 * @param {Tile[]} breaches
 * @param {number[]} earlier The contents at an earlier moment of the same battle, if any.
 * @returns {number[]}
 */
function contentsOf(view, breaches, earlier) {
  const contents = TILES.map(([x, y], n) => {
    const mark = view.ground[y][x];
    if (mark === "#") return WALL;
    if (mark === "+" && view.map[y][x] !== "~") return YARD;
    return earlier[n] & (YARD | LOST_YARD) ? LOST_YARD : 0;
  });
  for (const [x, y] of breaches) contents[y * WIDTH + x] ||= RUBBLE;
  for (const { x, y } of Object.values(view.bonuses ?? {})) contents[y * WIDTH + x] |= BONUS;
  return contents;
}

/** Paints what lies on the tile at the origin. @param {Ctx} ctx @param {View} view @param {number[]} contents @param {Tile} tile */
function paintTile(ctx, view, contents, [x, y]) {
  /** @param {number} what @returns {(dx?: number, dy?: number) => boolean} */
  const has =
    (what) =>
    (dx = 0, dy = 0) =>
      x + dx >= 0 && x + dx < WIDTH && (contents[(y + dy) * WIDTH + x + dx] & what) > 0;
  const [palette, variant] = [paletteOf(ownerAt(view, x, y)), noise(x, y, 8)];
  const walled = has(WALL);
  // A yard shows between the battlements of the wall to its south.
  if (has(YARD | LOST_YARD)() || (walled() && has(YARD)(0, -1))) paintYard(ctx, palette, variant);
  if (has(LOST_YARD)()) box(ctx, 0, 0, 1, 1, DUST);
  if (has(RUBBLE)()) paintRubble(ctx, palette, variant);
  if (has(BONUS)() && !walled()) paintBonus(ctx);
  if (walled()) paintWall(ctx, palette, walled, { variant, breached: has(RUBBLE) });
  else paintWallShadow(ctx, walled);
}

/** The tiles whose look may differ: each one that has changed, and its neighbours. @param {number[]} before @param {number[]} after */
function staleTiles(before, after) {
  const stale = new Set();
  for (const [n, [x, y]] of TILES.entries()) {
    if (before[n] === after[n]) continue;
    for (let near = 0; near < 9; near++) {
      stale.add(TILES[(y + Math.floor(near / 3) - 1) * WIDTH + x + (near % 3) - 1]);
    }
  }
  stale.delete(undefined);
  return /** @type {Set<Tile>} */ (stale);
}

/** @param {number} pixels For each tile. */
function blankMap(pixels) {
  const ctx = blankPicture(WIDTH * pixels, HEIGHT * pixels, { alpha: false });
  ctx.scale(pixels, pixels);
  return ctx;
}

/** One map, at one size. */
export class Background {
  #map;
  #coast;
  #ripples;
  #terrain;
  #picture;
  /** What the picture shows on each tile. */
  #contents = TILES.map(() => 0);
  /** @type {unknown[]} What that was worked out from. */
  #sources = [];
  #phase = 0;

  /** @param {string[]} map @param {number} pixels For each tile. */
  constructor(map, pixels) {
    this.#map = map;
    this.pixels = pixels;
    this.#coast = traceCoast(map);
    this.#ripples = rippleTiles(map);
    this.#terrain = blankMap(pixels);
    this.#picture = blankMap(pixels);
    paintTerrain(this.#terrain, map, this.#coast);
    this.#picture.drawImage(this.#terrain.canvas, 0, 0, WIDTH, HEIGHT);
  }

  /** A seek brings a new copy of the same map. @param {string[]} map */
  shows(map) {
    return map.every((row, y) => row === this.#map[y]);
  }

  /** @param {Ctx} ctx @param {View} view @param {Tile[]} breaches @param {number} seconds */
  draw(ctx, view, breaches, seconds) {
    const sources = [view.ground, view.bonuses, view.phase.number, breaches];
    if (sources.some((source, n) => source !== this.#sources[n])) this.#mend(view, breaches);
    this.#sources = sources;
    ctx.drawImage(this.#picture.canvas, 0, 0, WIDTH, HEIGHT);
    paintWater(ctx, this.#coast, this.#ripples, seconds);
  }

  /** @param {View} view @param {Tile[]} breaches */
  #mend(view, breaches) {
    const [ctx, size, { kind, number }] = [this.#picture, this.pixels, view.phase];
    const sameBattle = kind === "battle" && number === this.#phase;
    const contents = contentsOf(view, breaches, sameBattle ? this.#contents : []);
    for (const [x, y] of staleTiles(this.#contents, contents)) {
      ctx.drawImage(this.#terrain.canvas, x * size, y * size, size, size, x, y, 1, 1);
      at(ctx, x, y, () => {
        ctx.beginPath();
        ctx.rect(0, 0, 1, 1);
        ctx.clip();
        paintTile(ctx, view, contents, [x, y]);
      });
    }
    [this.#contents, this.#phase] = [contents, number];
  }
}
