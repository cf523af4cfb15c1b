/** The map under the troops, kept as a picture in which only changed cells are painted again. */

import { isDark } from "../../site/theme.js";
import { inSight, isSea } from "../state.js";
import { tilePainter } from "./tiles.js";

/** @import { State } from "../types.js" */

/** @param {State} state @param {number} cell @returns {import("./tiles.js").Tile} */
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
  return { level, seen: inSight(view, cell), owner, rim, town: view.towns[cell] };
}

/** @param {State} state @returns {(ctx: CanvasRenderingContext2D, ratio: number, cells: number[]) => void} */
export function createGround(state) {
  const { grid, camera } = state;
  const picture = document.createElement("canvas");
  const layer = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  /** @type {import("./tiles.js").Tile[]} What each cell was last painted as. */
  let painted = [];
  let [paintedView, framing] = [{}, ""];
  let paintTile = tilePainter(state.view.board, false);
  picture.addEventListener("contextrestored", () => {
    framing = "";
  });

  /** @param {number} ratio @param {number[]} cells */
  function repaint(ratio, cells) {
    camera.apply(layer, ratio);
    layer.lineJoin = layer.lineCap = "round";
    const { a: scale, e: left, f: top } = layer.getTransform();
    for (const cell of cells) {
      const [tile, old] = [tileAt(state, cell), painted[cell]];
      const same = old && old.level === tile.level && old.seen === tile.seen;
      if (same && old.owner === tile.owner && old.rim === tile.rim && old.town === tile.town) {
        continue;
      }
      painted[cell] = tile;
      const shape = grid.shapes[cell];
      const unit = (scale * shape.apothem) / 100;
      layer.setTransform(scale, 0, 0, scale, left, top);
      layer.beginPath();
      grid.trace(layer, cell);
      layer.setTransform(unit, 0, 0, unit, left + grid.x[cell] * scale, top + grid.y[cell] * scale);
      paintTile(layer, shape, tile, ratio / unit);
    }
  }

  return (ctx, ratio, cells) => {
    const { width, height } = ctx.canvas;
    const wanted = [width, height, ratio, camera.x, camera.y, camera.scale, isDark()].join();
    if (wanted !== framing) {
      Object.assign(picture, { width, height });
      [framing, painted, paintedView] = [wanted, [], {}];
      paintTile = tilePainter(state.view.board, isDark());
    }
    if (paintedView !== state.view) repaint(ratio, cells);
    paintedView = state.view;
    ctx.resetTransform();
    ctx.drawImage(picture, 0, 0);
  };
}
