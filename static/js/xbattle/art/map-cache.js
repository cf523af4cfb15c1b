/** The map as one camera saw it, in which only the cells that change are painted again. */

import { isDark } from "../../site/theme.js";
import { inSight, isSea } from "../state.js";
import { tilePainter } from "./tiles.js";

/** @import { Camera } from "../camera.js" */
/** @import { State, View } from "../types.js" */
/** @import { Tile } from "./tiles.js" */

/** @param {State} state @param {number} cell @returns {Tile} */
function tileAt({ view, grid }, cell) {
  const level = view.terrain[cell];
  const owner = view.cells[cell]?.[0] ?? -1;
  let rim = 0;
  if (level < 0 || owner >= 0) {
    grid.neighbours[cell].forEach((next, side) => {
      const shore = next in view.terrain && !isSea(view, next);
      if (level < 0 ? shore : view.cells[next]?.[0] !== owner) rim |= 1 << side;
    });
  }
  const wrapSides = grid.wrapSides[cell];
  return { level, seen: inSight(view, cell), owner, rim, wrapSides, town: view.towns[cell] };
}

/** @param {Tile} a @param {Tile | undefined} b */
function alike(a, b) {
  const ground = b && a.level === b.level && a.seen === b.seen;
  return ground && a.owner === b.owner && a.rim === b.rim && a.town === b.town;
}

/** All that a picture depends on, but for the view. @param {Camera} camera @param {number} ratio */
export function framingOf({ width, height, x, y, scale }, ratio) {
  return [width, height, x, y, scale, ratio, isDark()].join();
}

export class MapCache {
  /** Empty while the picture is blank. */
  framing = "";
  #canvas = document.createElement("canvas");
  #ctx = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #transform = new DOMMatrix();
  #ratio = 1;
  /** @type {number[]} */
  #cells = [];
  /** @type {Tile[]} What each cell was last painted as. */
  #tiles = [];
  /** @type {View | null} The view for which every cell has been painted. */
  #view = null;
  #paintTile;
  #state;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    this.#paintTile = tilePainter(state.view.board, false);
    this.#canvas.addEventListener("contextrestored", () => {
      this.framing = "";
    });
  }

  /** Starts afresh, unless the camera is as it was. @param {Camera} camera @param {number} ratio */
  frame(camera, ratio) {
    if (this.framing === framingOf(camera, ratio)) return;
    this.framing = framingOf(camera, ratio);
    this.#canvas.width = Math.round(camera.width * ratio);
    this.#canvas.height = Math.round(camera.height * ratio);
    camera.apply(this.#ctx, ratio);
    this.#ctx.lineJoin = this.#ctx.lineCap = "round";
    this.#transform = this.#ctx.getTransform();
    this.#ratio = ratio;
    this.#cells = camera.visibleCells();
    this.#tiles = [];
    this.#view = null;
    this.#paintTile = tilePainter(this.#state.view.board, isDark());
  }

  /** Paints what has changed, and tells whether that was all. @param {number} mostBlank How many blank cells to fill. */
  refresh(mostBlank) {
    const { grid, view } = this.#state;
    if (view === this.#view) return true;
    const ctx = this.#ctx;
    const { a: scale, e: left, f: top } = this.#transform;
    let blank = 0;
    for (const cell of this.#cells) {
      if (!this.#tiles[cell] && ++blank > mostBlank) return false;
      const tile = tileAt(this.#state, cell);
      if (alike(tile, this.#tiles[cell])) continue;
      this.#tiles[cell] = tile;
      const shape = grid.shapes[cell];
      const unit = (scale * shape.apothem) / 100;
      ctx.setTransform(scale, 0, 0, scale, left, top);
      ctx.beginPath();
      grid.trace(ctx, cell);
      ctx.setTransform(unit, 0, 0, unit, left + grid.x[cell] * scale, top + grid.y[cell] * scale);
      this.#paintTile(ctx, shape, tile, this.#ratio / unit);
    }
    this.#view = view;
    return true;
  }

  /** Draws the picture where a camera sees it, stretched if need be. @param {CanvasRenderingContext2D} ctx @param {Camera} camera @param {number} ratio */
  show(ctx, camera, ratio) {
    if (!this.framing) return;
    camera.apply(ctx, ratio);
    if (this.framing === framingOf(camera, ratio)) ctx.resetTransform();
    else ctx.setTransform(ctx.getTransform().multiply(this.#transform.inverse()));
    ctx.drawImage(this.#canvas, 0, 0);
  }
}
