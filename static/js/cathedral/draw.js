/** Paints one frame of the town. After the first transform, the unit is a square. */

import { isDark } from "../site/theme.js";
import { paintMarks } from "./art/annotations.js";
import {
  paintCursor,
  paintDust,
  paintFit,
  paintHint,
  paintLastMove,
  paintTerritory,
} from "./art/marks.js";
import { createSprites } from "./art/sprites.js";
import { boundsOf, cellOf, fitTown } from "./squares.js";
import { ghostOf, pieceOn, townOf } from "./state.js";

/** @import { Animation, Piece, State } from "./types.js" */

const DURATIONS_MS = { land: 200, claim: 650, capture: 1100 };

/** @param {State} state @returns {(ctx: CanvasRenderingContext2D, now: number) => boolean} */
export function createPainter(state) {
  /** @type {ReturnType<typeof createSprites> | undefined} */
  let cached;

  return (ctx, now) => {
    if (!state.frame) return false;
    const { cell, left, top } = fitTown(ctx.canvas);
    const night = isDark();
    if (cached?.cell !== cell || cached.night !== night) cached = createSprites(cell, night);
    const sprites = cached;
    /** Below 0 until it starts. @param {Animation} animation */
    const progress = (animation) => (now - animation.start) / DURATIONS_MS[animation.kind];
    state.animations = state.animations.filter((animation) => progress(animation) < 1);
    /** @param {Animation["kind"]} kind */
    const moving = (kind) => state.animations.filter((animation) => animation.kind === kind);

    /** @param {Piece} piece @param {number} [alpha] @param {number} [scale] @param {number} [lift] */
    function building(piece, alpha = 1, scale = 1, lift = 0) {
      const box = boundsOf(piece.squares.map(cellOf));
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      ctx.save();
      ctx.globalAlpha = alpha;
      ctx.transform(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale) - lift);
      sprites.building(ctx, piece);
      ctx.restore();
    }

    const town = townOf(state);
    ctx.setTransform(cell, 0, 0, cell, left, top);
    sprites.town(ctx);

    const fresh = new Set(moving("claim").flatMap((animation) => animation.squares));
    for (const [seat, squares] of town.territory.entries()) {
      paintTerritory(ctx, squares.filter((square) => !fresh.has(square)).map(cellOf), seat);
    }
    for (const animation of moving("claim")) {
      ctx.globalAlpha = Math.max(progress(animation), 0);
      paintTerritory(ctx, animation.squares.map(cellOf), animation.piece.seat ?? 0);
      ctx.globalAlpha = 1;
    }

    for (const piece of Object.values(town.board)) {
      const landing = moving("land").find((animation) => animation.piece.square === piece.square);
      const left = landing ? 1 - progress(landing) : 0;
      if (left <= 1) building(piece, 1 - 0.3 * left, 1 + 0.08 * left ** 2, 0.15 * left ** 2);
    }
    const last = town.last && town.board[town.last];
    if (last && !moving("land").length) paintLastMove(ctx, last.squares.map(cellOf));
    if (state.sent) building(state.sent, 0.85);

    // A captured building trembles, then is lifted away in a cloud of dust.
    for (const animation of moving("capture")) {
      const time = Math.max(progress(animation), 0);
      const gone = Math.max(time - 0.35, 0) / 0.65;
      paintDust(ctx, animation.squares.map(cellOf), gone);
      const tremble = gone ? 0 : 0.035 * Math.sin(time * 70);
      building(animation.piece, 1 - gone ** 2, 1 + 0.25 * gone, tremble + 0.9 * gone ** 2);
    }

    paintMarks(ctx, state.frame.view, state.marks, building);
    paintHint(ctx, state.hinted.map(cellOf));
    const ghost = ghostOf(state);
    if (ghost) {
      const barred = town.territory[1 - (state.seat ?? 0)];
      const blocked = ghost.squares.filter((s) => pieceOn(state, s) || barred.includes(s));
      building(ghost, ghost.fits ? 0.7 : 0.45);
      paintFit(ctx, ghost.squares.map(cellOf), ghost.fits, blocked.map(cellOf));
    }
    if (state.cursor) paintCursor(ctx, cellOf(state.cursor));
    return state.animations.length > 0;
  };
}
