/** The cells that are painted along with a cell, on any tiling. */

/** @import { Grid } from "../grid.js" */

/** @typedef {"none" | "turn" | "across" | "down" | "four"} Mode */

/**
 * @typedef {object} Symmetry
 * @property {number[][]} images For each copy, where it takes each cell, or -1 off the board.
 * @property {{x?: number, y?: number}} middle The lines or the point about which cells are copied.
 */

/** Every tiling's centres lie on whole columns, and on sixths of a row. */
const ROW_PARTS = 6;

/**
 * Mirrors the board, or with both flips gives it a half turn. Where the pattern does not allow that
 * about the very middle, it takes the nearby middle that leaves the fewest cells without a twin.
 * @param {Grid} grid
 * @param {boolean} flipX
 * @param {boolean} flipY
 */
function flipped(grid, flipX, flipY) {
  const [across, down] = [grid.tiling.pitch[0], grid.tiling.pitch[1] / ROW_PARTS];
  const xs = grid.x.map((x) => Math.round(x / across));
  const ys = grid.y.map((y) => Math.round(y / down));
  /** @type {(x: number, y: number, like: number) => string} */
  const key = (x, y, like) => `${x} ${y} ${grid.shapes[like].sides.length}`;
  const cellAt = new Map(grid.cells.map((cell) => [key(xs[cell], ys[cell], cell), cell]));
  /** Twice the middle, nearest first. @param {number[]} places @param {number} reach */
  const sums = (places, reach) =>
    Array.from({ length: 2 * reach + 1 }, (_, n) => (n % 2 ? -(n + 1) / 2 : n / 2)).map(
      (shift) => Math.min(...places) + Math.max(...places) + shift,
    );

  let best = { image: grid.cells, paired: -1, x: 0, y: 0 };
  for (const sumX of sums(xs, flipX ? 1 : 0)) {
    for (const sumY of sums(ys, flipY ? ROW_PARTS : 0)) {
      const image = grid.cells.map((cell) => {
        const [x, y] = [flipX ? sumX - xs[cell] : xs[cell], flipY ? sumY - ys[cell] : ys[cell]];
        return cellAt.get(key(x, y, cell)) ?? -1;
      });
      const paired = image.filter((twin) => twin >= 0).length;
      if (paired > best.paired)
        best = { image, paired, x: (sumX * across) / 2, y: (sumY * down) / 2 };
    }
  }
  return best;
}

/** @param {Grid} grid @param {Mode} mode @returns {Symmetry} */
export function symmetryOf(grid, mode) {
  if (mode === "none") return { images: [], middle: {} };
  const { image, x, y } = flipped(grid, mode !== "down", mode === "turn" || mode === "down");
  if (mode === "turn") return { images: [image], middle: { x, y } };
  if (mode !== "four") return { images: [image], middle: mode === "across" ? { x } : { y } };
  const below = flipped(grid, false, true);
  const opposite = image.map((twin) => below.image[twin] ?? -1);
  return { images: [image, below.image, opposite], middle: { x, y: below.y } };
}

/**
 * The side that gets a copy. Red pairs with Blue, Green with Yellow, and so on, and four copies go
 * to the first four sides, so that in two against two the allies share a half of the board.
 * @param {number} seat
 * @param {number} copy 0 for the cell that is painted, and then 1 for each of the `images`.
 */
export function sideOfCopy(seat, copy) {
  return seat ^ copy;
}
