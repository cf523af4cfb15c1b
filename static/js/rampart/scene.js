/** The battlefield as a view shows it, without the cursors and effects of a page. */

import { Sprites } from "./art/sprites.js";
import { Background } from "./background.js";
import { paintBalls } from "./balls.js";
import { TICK_MS } from "./board.js";
import { Guns } from "./guns.js";
import { Towers } from "./towers.js";
import { figuresOf, paintFlights } from "./units.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Ball, Point, Tile, View } from "./types.js" */

/**
 * One moment to draw.
 * @typedef {object} Moment
 * @property {View} view
 * @property {number} tick With its fraction.
 * @property {number} pixels For each tile.
 * @property {boolean} still Only what the game needs may move: balls, ships and the aim of guns.
 * @property {Ball[]} balls
 * @property {Tile[]} breaches
 * @property {(seat: number) => Point | undefined} aim Where a seat is pointing in a battle.
 */

/**
 * A moment, and what to draw it with. `seconds` times all decoration, and stays 0 while `still`.
 * @typedef {Moment & {ctx: Ctx, sprites: Sprites, seconds: number}} Drawing
 * @typedef {{foot: number, paint: () => void}} Figure Drawn in front of those whose foot is further north.
 */

export class Scene {
  /** @type {Background | undefined} */
  #background;
  #sprites = new Sprites();
  #guns = new Guns();
  #towers = new Towers();

  /**
   * @param {Ctx} ctx Scaled so that a unit is a tile.
   * @param {Moment} moment
   * @param {() => void} [paintMarks] Paints what goes over the land, but under all that flies.
   * @returns {boolean} Whether a gun is still turning.
   */
  draw(ctx, moment, paintMarks) {
    const { view, tick, pixels, still, breaches } = moment;
    const seconds = still ? 0 : (tick * TICK_MS) / 1000;
    const drawing = { ...moment, ctx, sprites: this.#sprites, seconds };
    if (this.#background?.pixels !== pixels || !this.#background.shows(view.map)) {
      this.#background = new Background(view.map, pixels);
    }
    this.#sprites.resize(pixels);
    this.#background.draw(ctx, view, breaches, seconds);
    ctx.imageSmoothingEnabled = true;

    const turning = this.#guns.turn(moment);
    const figures = [
      ...this.#guns.figures(drawing),
      ...this.#towers.figures(drawing),
      ...figuresOf(drawing),
    ];
    for (const { paint } of figures.sort((a, b) => a.foot - b.foot)) paint();
    paintFlights(drawing);
    paintMarks?.();
    paintBalls(drawing);
    return turning;
  }
}
