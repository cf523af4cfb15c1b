/** Draws the state on a surface. */

import { animationFrame, isRunning } from "./animation.js";
import { labelledArrows, oddsLabel } from "./art/annotations.js";
import { paintField } from "./art/field.js";
import * as marks from "./art/marks.js";
import { GOLD } from "./art/pieces.js";
import { createSprites } from "./art/sprites.js";
import { symbolOf } from "./ranks.js";
import { cornerOf, fitBoard, homeSquares, SIZE } from "./squares.js";
import { likeliest, percentOf } from "./words.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Piece} Piece
 * @typedef {import("./types.js").Point} Point
 * @typedef {(piece: Piece, at: Point, size?: number) => void} Stamp Draws one piece.
 */

const LAST_MOVE = "#ffdf5ea8";
const PICKED = "#fffbe0c0";

/**
 * The painted field and pieces for one size of canvas and one way round.
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} lakes
 * @param {number} bottom
 */
function paintBackground({ width, height }, lakes, bottom) {
  const { cell, left, top } = fitBoard(width, height);
  const field = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (field.getContext("2d"));
  ctx.setTransform(cell, 0, 0, cell, left, top);
  paintField(ctx, lakes, bottom, cell / devicePixelRatio < 45 ? 25 : 18);
  return { field, sprite: createSprites(cell), cell, left, top };
}

/**
 * @param {State} state
 * @returns {(ctx: CanvasRenderingContext2D, now: number) => boolean} True while something moves.
 */
export function createPainter(state) {
  /** @type {ReturnType<typeof paintBackground> | undefined} */
  let background;
  let paintedFor = "";

  return (ctx, now) => {
    if (!state.frame) return false;
    const lakes = state.frame.view.lakes.length > 0;
    const wanted = [ctx.canvas.width, ctx.canvas.height, lakes, state.bottom].join();
    if (!background || wanted !== paintedFor)
      background = paintBackground(ctx.canvas, lakes, state.bottom);
    paintedFor = wanted;
    const { field, sprite, cell, left, top } = background;

    /** @type {Stamp} */
    const stamp = (piece, { x, y }, size = 1) => {
      const inset = (1 - size) / 2;
      ctx.drawImage(sprite(piece), x + inset, y + inset, size, size);
    };

    ctx.resetTransform();
    ctx.drawImage(field, 0, 0);
    ctx.setTransform(cell, 0, 0, cell, left, top);
    state.animations = state.animations.filter((animation) => isRunning(animation, now));
    drawGround(ctx, state);
    drawPieces(ctx, state, stamp);
    drawAnimations(ctx, state, stamp, now);
    drawAnnotations(ctx, state);
    drawChoices(ctx, state, stamp);
    return state.animations.length > 0;
  };
}

/**
 * What lies under the pieces: the rows to set up in, the last move and the picked square.
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 */
function drawGround(ctx, { frame, mode, seat, bottom, selected }) {
  if (mode === "arrange" && seat !== null) {
    const rows = seat === bottom ? SIZE - 4 : 0;
    ctx.fillStyle = "#14200a38";
    ctx.fillRect(0, rows ? 0 : 4, SIZE, SIZE - 4);
    ctx.strokeStyle = "#fffbe0a0";
    ctx.lineWidth = 0.025;
    ctx.beginPath();
    for (const { x, y } of homeSquares(seat).map((square) => cornerOf(square, bottom))) {
      ctx.roundRect(x + 0.13, y + 0.13, 0.74, 0.74, 0.1);
    }
    ctx.stroke();
  }
  const last = frame?.view.last;
  if (last) {
    const [from, to] = [cornerOf(last.from, bottom), cornerOf(last.to, bottom)];
    marks.tint(ctx, from, LAST_MOVE);
    marks.tint(ctx, to, LAST_MOVE);
    marks.trail(ctx, from, to);
  }
  if (selected) marks.tint(ctx, cornerOf(selected, bottom), PICKED);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 * @param {Stamp} stamp
 */
function drawPieces(ctx, { board, bottom, animations, drag, notes }, stamp) {
  for (const [square, piece] of Object.entries(board)) {
    if (animations.some(({ move }) => move.to === square)) continue;
    const at = cornerOf(square, bottom);
    ctx.globalAlpha = drag?.from === square ? 0.3 : 1;
    stamp(piece, at);
    const guess = notes[square];
    if (guess) marks.noteMark(ctx, at, `${symbolOf(guess)}?`);
    if (piece.moved && !piece.rank) marks.movedMark(ctx, at);
    if (piece.known) marks.knownMark(ctx, at);
  }
  ctx.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 * @param {Stamp} stamp
 * @param {number} now
 */
function drawAnimations(ctx, { animations, bottom }, stamp, now) {
  for (const animation of animations) {
    const { move } = animation;
    const to = cornerOf(move.to, bottom);
    const { pieces, clash } = animationFrame(animation, cornerOf(move.from, bottom), to, now);
    const blast = move.fight?.defender === "bomb" && move.fight.result === "defender";
    if (clash) marks.sparks(ctx, to, clash, blast);
    for (const { piece, at, size } of pieces) stamp(piece, at, size);
  }
}

/**
 * The analysis board's odds and arrows, the strongest arrow on top.
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 */
function drawAnnotations(ctx, { annotations, board, bottom }) {
  const covered = Object.entries(annotations.odds ?? {}).filter(
    ([square]) => board[square] && !board[square].rank,
  );
  for (const [square, chances] of covered) {
    const [rank, chance] = likeliest(chances);
    oddsLabel(ctx, cornerOf(square, bottom), symbolOf(rank), percentOf(chance));
  }
  if (annotations.picked) marks.outline(ctx, cornerOf(annotations.picked, bottom), "#fff");
  const strong = (/** @type {{tone: string}} */ { tone }) => Number(tone === "strong");
  const arrows = annotations.marks.map((mark) => ({
    ...mark,
    from: cornerOf(mark.action.from, bottom),
    to: cornerOf(mark.action.to, bottom),
  }));
  arrows.sort((a, b) => strong(a) - strong(b));
  labelledArrows(ctx, arrows);
}

/**
 * What lies over the pieces: where the picked piece can go, the cursor, and a piece in hand.
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 * @param {Stamp} stamp
 */
function drawChoices(ctx, state, stamp) {
  const { frame, board, bottom, selected, cursor, drag, held, seat, hint } = state;
  if (selected) {
    marks.outline(ctx, cornerOf(selected, bottom), GOLD);
    for (const target of frame?.view.legal?.[selected] ?? []) {
      (board[target] ? marks.attackMark : marks.stepMark)(ctx, cornerOf(target, bottom));
    }
  }
  if (hint) marks.arrow(ctx, cornerOf(hint.from, bottom), cornerOf(hint.to, bottom));
  if (cursor) {
    const at = cornerOf(cursor, bottom);
    if (held && !drag && seat !== null && !board[cursor] && homeSquares(seat).includes(cursor)) {
      ctx.globalAlpha = 0.6;
      stamp({ seat, rank: held }, at);
      ctx.globalAlpha = 1;
    }
    if (state.keyboard || drag) marks.outline(ctx, at, "#fff");
    else if (state.mode !== "wait") marks.tint(ctx, at, "#ffffff24");
  }
  if (drag) stamp(drag.piece, { x: drag.at.x - 0.5, y: drag.at.y - 0.5 }, 1.15);
}
