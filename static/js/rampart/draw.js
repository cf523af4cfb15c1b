/** Draws one frame of the board. */

import { clamp } from "../shell/numbers.js";
import { reducedMotion } from "../shell/surface.js";
import { LIFETIMES, paintEffect } from "./art/effects.js";
import { HEIGHT, WIDTH } from "./board.js";
import { paintCursors } from "./cursors.js";
import { Scene } from "./scene.js";

/** @import { Camera, Screen } from "./camera.js" */
/** @import { State } from "./types.js" */

const SMALLEST_TEXT = 14;
/** How long a ball lies where it fell, waiting for its impact event. */
const OVERDUE_TICKS = 3;
/** While only flags, water and flames move, frames are this far apart, to spare the battery. */
const IDLE_FRAME_MS = 66;

/**
 * @param {State} state
 * @param {Camera} camera
 * @param {() => void} redraw Asks for a frame.
 * @returns {(ctx: CanvasRenderingContext2D, screen: Screen, now: number) => boolean} Tells whether
 *   the very next frame is needed.
 */
export function createPainter(state, camera, redraw) {
  const scene = new Scene();
  let idleTimer = 0;
  return (ctx, screen, now) => {
    const { view, frame, hands, cursors, launches, breaches } = state;
    const still = reducedMotion();
    const gliding = camera.advance(state, screen, now, !still);
    const { cell, left, top } = camera.viewport;
    const tick = state.clock.now();
    const fighting = view.phase.kind === "battle";
    const balls = Object.entries(view.balls)
      .filter(([, ball]) => tick < ball.lands + OVERDUE_TICKS)
      .map(([id, ball]) => ({ ...ball, launch: launches.get(id) ?? ball.launch }));
    const pixels = Math.round(camera.goal.cell * screen.ratio);
    const aim = (/** @type {number} */ seat) =>
      fighting ? (hands.get(seat) ?? cursors.get(seat)) : undefined;
    const textSize = Math.max(0.85, SMALLEST_TEXT / cell);
    state.effects = state.effects.filter(({ born, kind }) => now - born < LIFETIMES[kind]);

    /** @param {boolean} worded Words go over the cursors, and smoke under them. */
    function paintEffects(worded) {
      for (const effect of state.effects) {
        if (Boolean(effect.text) !== worded) continue;
        const age = Math.max(now - effect.born, 0) / LIFETIMES[effect.kind];
        const placed = worded ? keptOnScreen(effect, camera, screen, textSize) : effect;
        paintEffect(ctx, placed, age, still, textSize);
      }
    }

    ctx.save();
    ctx.transform(cell, 0, 0, cell, left, top);
    ctx.beginPath();
    ctx.rect(0, 0, WIDTH, HEIGHT);
    ctx.clip();
    ctx.imageSmoothingEnabled = gliding;
    const turning = scene.draw(ctx, { view, tick, pixels, still, balls, breaches, aim }, () => {
      paintEffects(false);
      paintCursors(ctx, state, textSize);
      paintEffects(true);
    });
    ctx.restore();

    const running = frame.rate > 0;
    clearTimeout(idleTimer);
    if (running && !still) idleTimer = setTimeout(redraw, IDLE_FRAME_MS);
    const sailing = fighting && Object.keys(view.ships ?? {}).length > 0;
    const flying =
      balls.length > 0 ||
      (!still && tick < view.phase.starts && Object.values(view.cannons).some((it) => it.balloon));
    return gliding || state.effects.length > 0 || (running && (sailing || flying || turning));
  };
}

/** @param {State["effects"][number]} effect @param {Camera} camera @param {Screen} screen @param {number} textSize */
function keptOnScreen(effect, camera, screen, textSize) {
  const first = camera.toMap({ x: 0, y: 0 });
  const last = camera.toMap({ x: screen.width, y: screen.height });
  const letter = textSize * (effect.kind === "headline" ? 0.6 : 0.3);
  const reach = Math.max(effect.text.length * letter, 2.5);
  const x = clamp(effect.x, Math.max(first.x, 0) + reach, Math.min(last.x, WIDTH) - reach);
  const y = clamp(effect.y, Math.max(first.y, 0) + 1.5, Math.min(last.y, HEIGHT) - 1.5);
  return { ...effect, x, y };
}
