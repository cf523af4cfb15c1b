/** Draws one frame of the board. */

import { clamp } from "../shell/numbers.js";
import { reducedMotion } from "../shell/surface.js";
import { LIFETIMES, paintEffect } from "./art/effects.js";
import { bannerEnd, HEIGHT, WIDTH } from "./board.js";
import { paintCursors } from "./cursors.js";
import { Scene } from "./scene.js";

/** @import { Camera, Screen } from "./camera.js" */
/** @import { Area, State } from "./types.js" */

const SMALLEST_TEXT = 14;
/** The size of the last seconds' numbers, as a share of the height of the map on show. */
const COUNT_SHARE = 0.2;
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
    const { pixels } = camera;
    const aim = (/** @type {number} */ seat) =>
      fighting ? (hands.get(seat) ?? cursors.get(seat)) : undefined;
    const textSize = Math.max(0.85, SMALLEST_TEXT / cell);
    const seen = camera.seen(screen);
    state.effects = state.effects.filter(({ born, kind }) => now - born < LIFETIMES[kind]);

    /** @param {boolean} worded Words go over the cursors, and smoke under them. */
    function paintEffects(worded) {
      for (const effect of state.effects) {
        if (Boolean(effect.text) !== worded) continue;
        const age = Math.max(now - effect.born, 0) / LIFETIMES[effect.kind];
        const wanted = effect.kind === "count" ? seen.height * COUNT_SHARE : textSize;
        const size = Math.min(wanted, seen.width / 2 / halfWidth(effect));
        const placed = worded ? placeWords(effect, seen, size) : effect;
        if (placed) paintEffect(ctx, placed, age, still, size);
      }
    }

    ctx.save();
    ctx.transform(cell, 0, 0, cell, left, top);
    ctx.beginPath();
    ctx.rect(0, 0, WIDTH, HEIGHT);
    ctx.clip();
    ctx.imageSmoothingEnabled = gliding || pixels !== Math.round(cell * screen.ratio);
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
      balls.length > 0 || (!still && tick >= bannerEnd(view) && tick < view.phase.starts);
    return gliding || state.effects.length > 0 || (running && (sailing || flying || turning));
  };
}

/** About half the width of an effect's words, at a text size of 1. @param {State["effects"][number]} effect */
const halfWidth = ({ kind, text }) => text.length * (kind === "headline" ? 0.6 : 0.3);

/**
 * Moves words so that they are wholly on the screen. News of someone else's bank that is out of
 * sight is left out, since it would be read as news of the bank on show.
 * @param {State["effects"][number]} effect @param {Area} seen @param {number} textSize
 */
export function placeWords(effect, seen, textSize) {
  const within = (/** @type {number} */ across, /** @type {number} */ down) => ({
    x: clamp(effect.x, seen.x + across, seen.x + seen.width - across),
    y: clamp(effect.y, seen.y + down, seen.y + seen.height - down),
  });
  const { x, y } = within(0, 0);
  if (effect.foreign && (x !== effect.x || y !== effect.y)) return null;
  const across = Math.max(halfWidth(effect) * textSize, 2.5);
  return { ...effect, ...within(across, Math.max(textSize / 2, 1.5)) };
}
