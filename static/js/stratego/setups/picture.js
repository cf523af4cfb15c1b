/** A setup's four rows as a picture, front row at the top. */

import { el } from "../../site/dom.js";
import { createSprites } from "../art/sprites.js";
import { cornerOf, homeSquares, SIZE } from "../squares.js";

const ROWS = 4;

/**
 * The page draws the ground, so that it follows the theme.
 * @param {number} cell The side of a square, in the canvas's pixels.
 * @param {number} [seat] Whose colour the pieces have.
 */
export function createPicture(cell, seat = 0) {
  const sprite = spritesOf(cell);
  const element = el("canvas", {
    class: "setup-picture",
    width: SIZE * cell,
    height: ROWS * cell,
    "aria-hidden": "true",
  });

  /** @param {import("../types.js").Draft} pieces As Red would place them. */
  function draw(pieces) {
    const ctx = element.getContext("2d");
    ctx?.clearRect(0, 0, element.width, element.height);
    for (const square of homeSquares(0).filter((each) => pieces[each])) {
      const { x, y } = cornerOf(square, 0);
      ctx?.drawImage(sprite({ seat, rank: pieces[square] }), x * cell, (y - SIZE + ROWS) * cell);
    }
    return element;
  }

  return { element, draw };
}

/** @type {Map<number, ReturnType<typeof createSprites>>} */
const sprites = new Map();

/** @param {number} cell */
function spritesOf(cell) {
  const found = sprites.get(cell) ?? createSprites(cell);
  sprites.set(cell, found);
  return found;
}
