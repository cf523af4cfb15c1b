/** Pieces painted once and reused, on the board and as icons in the page. */

import { numeralOf } from "../ranks.js";
import { paintPiece } from "./pieces.js";

const ICON_PIXELS = 128;

/**
 * A source of pieces of one size.
 * @param {number} size In device pixels.
 * @returns {(piece: import("../types.js").Piece) => HTMLCanvasElement}
 */
export function createSprites(size) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const painted = new Map();
  return ({ seat, rank }) => {
    const numeral = rank ? numeralOf(rank) : "";
    const key = `${seat} ${rank} ${numeral}`;
    const sprite = painted.get(key) ?? paintPiece(seat, rank, numeral, size);
    painted.set(key, sprite);
    return sprite;
  };
}

/**
 * A piece as a picture for the page, to be sized by CSS and named by the text beside it.
 * @param {number} seat
 * @param {string} rank
 */
export function pieceIcon(seat, rank) {
  const icon = paintPiece(seat, rank, numeralOf(rank), ICON_PIXELS);
  icon.className = "stratego-icon";
  icon.setAttribute("aria-hidden", "true");
  return icon;
}
