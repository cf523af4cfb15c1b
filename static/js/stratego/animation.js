/** Moves in flight: a slide, and for a fight a clash in which the loser falls. */

/**
 * @typedef {import("./types.js").Piece} Piece
 * @typedef {import("./types.js").Point} Point
 * @typedef {{move: import("./types.js").Move, mover: Piece, start: number}} Animation
 * @typedef {{piece: Piece, at: Point, size: number}} AnimatedPiece `size` is 1 at rest and 0 when gone.
 */

const SLIDE_MS = 170;
const CLASH_MS = 750;

/** @param {number} value */
const clamp = (value) => Math.min(1, Math.max(0, value));

/**
 * @param {import("./types.js").Move} move
 * @param {Piece} mover
 * @param {boolean} arrived The piece was dragged there, and need not slide.
 * @returns {Animation}
 */
export function animate(move, mover, arrived) {
  return { move, mover, start: performance.now() - (arrived ? SLIDE_MS : 0) };
}

/**
 * @param {Animation} animation
 * @param {number} now
 */
export function isRunning({ move, start }, now) {
  return now - start < SLIDE_MS + (move.fight ? CLASH_MS : 0);
}

/**
 * The pieces to draw in place of the one on the move's last square, and how far the clash has come.
 * @param {Animation} animation
 * @param {Point} from
 * @param {Point} to
 * @param {number} now
 * @returns {{pieces: AnimatedPiece[], clash: number}}
 */
export function animationFrame({ move, mover, start }, from, to, now) {
  const slide = 1 - (1 - clamp((now - start) / SLIDE_MS)) ** 3;
  const at = { x: from.x + (to.x - from.x) * slide, y: from.y + (to.y - from.y) * slide };
  if (!move.fight) return { pieces: [{ piece: mover, at, size: 1 }], clash: 0 };

  const clash = clamp((now - start - SLIDE_MS) / CLASH_MS);
  const fall = clamp((clash - 0.6) / 0.4);
  const apart = 0.42 * slide * (1 - fall);
  const { attacker, defender, result } = move.fight;
  return {
    clash,
    pieces: [
      {
        piece: { seat: 1 - move.seat, rank: defender },
        at: { x: to.x + apart, y: to.y },
        size: result === "defender" ? 1 : 1 - fall,
      },
      {
        piece: { seat: move.seat, rank: attacker },
        at: { x: at.x - apart, y: at.y },
        size: result === "attacker" ? 1 : 1 - fall,
      },
    ],
  };
}
