/** The towers on the corners of walls. They are decoration: the rules see only a wall there. */

import { paintTurret } from "./art/buildings.js";
import { paletteOf } from "./art/palette.js";
import { ownerAt, TILES } from "./board.js";

/** @import { Drawing, Figure } from "./scene.js" */
/** @import { Tile, View } from "./types.js" */

const LEAST_APART = 5;

/** Whether a wall turns here, and runs on for two tiles each way. @param {View["ground"]} ground @param {Tile} tile */
function isCorner(ground, [x, y]) {
  const wall = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    ground[y + dy]?.[x + dx] === "#";
  /** @param {number} dx @param {number} dy */
  const runsOneWay = (dx, dy) =>
    [1, -1].some(
      (n) => wall(n * dx, n * dy) && wall(2 * n * dx, 2 * n * dy) && !wall(-n * dx, -n * dy),
    );
  return wall(0, 0) && runsOneWay(1, 0) && runsOneWay(0, 1);
}

/** A tower stays for as long as its own wall does, whatever happens to the walls beside it. */
export class Towers {
  /** @type {Tile[]} */
  #tiles = [];
  /** @type {View["ground"] | undefined} */
  #ground;

  /** @param {View} view */
  #follow({ ground, phase }) {
    const fighting = phase.kind === "battle" && this.#ground;
    const tiles = this.#tiles.filter(([x, y]) => ground[y][x] === "#");
    for (const [x, y] of fighting && tiles.length ? [] : TILES) {
      if (ground[y][x] !== "#" || !isCorner(ground, [x, y])) continue;
      if (tiles.every(([a, b]) => Math.hypot(a - x, b - y) >= LEAST_APART)) tiles.push([x, y]);
    }
    [this.#tiles, this.#ground] = [tiles, ground];
  }

  /** @param {Drawing} drawing @returns {Figure[]} */
  figures({ ctx, sprites, view }) {
    if (view.ground !== this.#ground) this.#follow(view);
    return this.#tiles.map(([x, y]) => {
      const seat = ownerAt(view, x, y);
      const paint = () =>
        sprites.draw(ctx, { x: x + 0.5, y: y + 0.5 }, `tower ${seat}`, 1.1, (blank) =>
          paintTurret(blank, paletteOf(seat)),
        );
      return { foot: y + 1, paint };
    });
  }
}
