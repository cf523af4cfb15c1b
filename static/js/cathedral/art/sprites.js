/** The town and each building, painted once for a size and then copied. */

import { boundsOf, cellOf, SIZE } from "../squares.js";
import { paintBuilding } from "./buildings.js";
import { paintTown } from "./town.js";

/** @import { Piece } from "../types.js" */

/** @param {number} cell A square's side, in device pixels. @param {boolean} night */
export function createSprites(cell, night) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const painted = new Map();

  /**
   * Copies a picture to its box, with a margin of whole pixels for what juts out.
   * @param {CanvasRenderingContext2D} ctx
   * @param {string} key
   * @param {ReturnType<typeof boundsOf>} box
   * @param {number} spare In squares.
   * @param {(ctx: CanvasRenderingContext2D) => void} paint Draws where the box is.
   */
  function stamp(ctx, key, { left, top, width, height }, spare, paint) {
    const margin = Math.ceil(spare * cell);
    let sprite = painted.get(key);
    if (!sprite) {
      sprite = document.createElement("canvas");
      sprite.width = width * cell + 2 * margin;
      sprite.height = height * cell + 2 * margin;
      const own = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
      own.setTransform(cell, 0, 0, cell, margin - left * cell, margin - top * cell);
      paint(own);
      painted.set(key, sprite);
    }
    const [x, y] = [left - margin / cell, top - margin / cell];
    ctx.drawImage(sprite, x, y, sprite.width / cell, sprite.height / cell);
  }

  return {
    cell,
    night,

    /** @param {CanvasRenderingContext2D} ctx */
    town(ctx) {
      const box = { left: 0, top: 0, width: SIZE, height: SIZE };
      stamp(ctx, "town", box, 0.7, (own) => paintTown(own, { night, lettered: true }));
    },

    /** @param {CanvasRenderingContext2D} ctx @param {Piece} piece */
    building(ctx, { building, seat, facing, squares }) {
      const cells = squares.map(cellOf);
      const paint = (/** @type {CanvasRenderingContext2D} */ own) =>
        paintBuilding(own, building, seat, cells);
      stamp(ctx, `${seat}${building}${facing}`, boundsOf(cells), 0.25, paint);
    },
  };
}
