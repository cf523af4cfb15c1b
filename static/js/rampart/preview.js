/** The small board of lists, and of the lobby's moving picture. */

import { HEIGHT, TILES, WIDTH } from "./board.js";
import { Scene } from "./scene.js";

/** @import { Tile, View } from "./types.js" */

/** @type {WeakMap<HTMLCanvasElement, {scene: Scene, view: View, breaches: Tile[]}>} What each last showed. */
const shown = new WeakMap();

/** A preview is given no events, so it finds the breaches by comparing views. @param {View} before @param {View} view @param {Tile[]} known */
function breachesSince(before, view, known) {
  const sameRound = before.map === view.map && before.phase.round === view.phase.round;
  if (!sameRound || view.tick < before.tick) return [];
  const fallen = TILES.filter(([x, y]) => before.ground[y][x] === "#" && view.ground[y][x] !== "#");
  return [...known, ...fallen];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 */
export function preview(canvas, view) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pixels = Math.max(Math.floor(Math.min(canvas.width / WIDTH, canvas.height / HEIGHT)), 1);
  const last = shown.get(canvas) ?? { scene: new Scene(), view, breaches: [] };
  const breaches = breachesSince(last.view, view, last.breaches);
  shown.set(canvas, { scene: last.scene, view, breaches });
  const balls = Object.values(view.balls ?? {});
  ctx.reset();
  ctx.translate((canvas.width - WIDTH * pixels) >> 1, (canvas.height - HEIGHT * pixels) >> 1);
  ctx.scale(pixels, pixels);
  ctx.rect(0, 0, WIDTH, HEIGHT);
  ctx.clip();
  const aim = () => undefined;
  last.scene.draw(ctx, { view, tick: view.tick, pixels, still: false, balls, breaches, aim });
  ctx.resetTransform();
}
