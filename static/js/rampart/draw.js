/** Draws one frame of the board. */

import { clamp } from "../shell/numbers.js";
import { reducedMotion } from "../shell/surface.js";
import { LIFETIMES, paintEffect } from "./art/effects.js";
import { createBackground } from "./background.js";
import { HEIGHT, WIDTH } from "./board.js";
import { paintCursors } from "./cursors.js";
import { paintBalls, paintUnits } from "./units.js";

/** @import { Camera, Screen } from "./camera.js" */
/** @import { State } from "./types.js" */

const SMALLEST_TEXT = 14;
/** How long a ball lies where it fell, waiting for its impact event. */
const OVERDUE_TICKS = 3;

/**
 * @param {State} state
 * @param {Camera} camera
 * @returns {(ctx: CanvasRenderingContext2D, screen: Screen, now: number) => boolean} Tells whether
 *   anything is still moving.
 */
export function createPainter(state, camera) {
  const background = createBackground();
  return (ctx, screen, now) => {
    const { view, frame, hands, cursors, launches } = state;
    const still = reducedMotion();
    const gliding = camera.advance(state, screen, now, !still);
    const { cell, left, top } = camera.viewport;
    const tick = state.clock.now();
    const fighting = view.phase.kind === "battle";
    const balls = Object.entries(view.balls)
      .filter(([, ball]) => tick < ball.lands + OVERDUE_TICKS)
      .map(([id, ball]) => ({ ...ball, launch: launches.get(id) ?? ball.launch }));

    ctx.transform(cell, 0, 0, cell, left, top);
    const pixels = Math.round(camera.goal.cell * screen.ratio);
    ctx.imageSmoothingEnabled = gliding;
    ctx.drawImage(background(pixels, view, state.breaches), 0, 0, WIDTH, HEIGHT);
    paintUnits(ctx, view, tick, balls, (seat) =>
      fighting ? (hands.get(seat) ?? cursors.get(seat)) : undefined,
    );

    const textSize = Math.max(0.85, SMALLEST_TEXT / cell);
    const first = camera.toMap({ x: 0, y: 0 });
    const last = camera.toMap({ x: screen.width, y: screen.height });
    state.effects = state.effects.filter(({ born, kind }) => now - born < LIFETIMES[kind]);
    paintCursors(ctx, state, textSize);
    for (const effect of state.effects) {
      const age = Math.max(now - effect.born, 0) / LIFETIMES[effect.kind];
      const reach = Math.max(
        effect.text.length * textSize * (effect.kind === "headline" ? 0.6 : 0.3),
        2.5,
      );
      const x = clamp(effect.x, first.x + reach, last.x - reach);
      const y = clamp(effect.y, Math.max(first.y, 0) + 1.5, last.y - 1.5);
      const placed = effect.text ? { ...effect, x, y } : effect;
      paintEffect(ctx, placed, age, still, textSize);
    }
    paintBalls(ctx, balls, tick, !still);

    const sailing = fighting && Object.keys(view.ships ?? {}).length > 0;
    return gliding || state.effects.length > 0 || (frame.rate > 0 && (sailing || balls.length > 0));
  };
}
