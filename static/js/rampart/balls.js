/** Balls in the air, their shadows, and the smoke of the guns that fired them. */

import { clamp } from "../shell/numbers.js";
import { muzzleAt } from "./art/cannons.js";
import { paletteOf } from "./art/palette.js";
import { at, disc, noise } from "./art/shapes.js";
import { puff } from "./art/smoke.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Drawing } from "./scene.js" */
/** @import { Ball } from "./types.js" */

const SMOKE_TICKS = 22;
/** How many ticks behind its ball each puff of the trail is. */
const TRAIL = [0.5, 1, 1.5, 2.1, 2.8];

/** Where a ball's gun stands, and the way to its target. @param {Ball} ball */
function courseOf({ from, to, size = 2 }) {
  const [x, y] = [from[0] + size / 2, from[1] + size / 2];
  return { x, y, dx: to[0] + 0.5 - x, dy: to[1] + 0.5 - y };
}

/** The ground under a ball at a tick, and its height above it. @param {Ball} ball @param {number} tick */
export function ballAt(ball, tick) {
  const along = clamp((tick - ball.launch) / (ball.lands - ball.launch), 0, 1);
  const { x, y, dx, dy } = courseOf(ball);
  // An arc near the top of the map is flatter, so that the ball stays in sight.
  const peak = Math.min(Math.hypot(dx, dy) * 0.2, 5, y - 1 + dy / 2);
  return { x: x + dx * along, y: y + dy * along, height: peak * 4 * along * (1 - along) };
}

/** The flash and smoke at the muzzle. @param {Ctx} ctx @param {Ball} ball @param {number} tick */
function paintDischarge(ctx, ball, tick) {
  const { launch, lands, size = 2 } = ball;
  const age = Math.max(tick - launch, 0) / Math.min(SMOKE_TICKS, lands - launch);
  if (age >= 1) return;
  const { x, y, dx, dy } = courseOf(ball);
  const [angle, thrown, flash] = [
    Math.atan2(dy, dx),
    1 - (1 - age) ** 4,
    1 - (tick - launch) / 3.5,
  ];
  const paint = () => {
    for (let n = 0; n < 4; n++) {
      const [a, b] = muzzleAt(angle + (noise(lands, n) - 0.5) * 0.5, 1 + thrown * n * 0.4);
      const radius = 0.2 + thrown * (0.2 + n * 0.06);
      puff(ctx, "steam", a + age * 0.5, b - age * 0.45, radius, 0.85 * (1 - age) ** 1.3);
    }
    for (let n = 0; flash > 0 && n < 3; n++) {
      const [a, b] = muzzleAt(angle, 1.1 + n * 0.3);
      puff(
        ctx,
        n ? "flame" : "glow",
        a,
        b,
        (n ? 0.56 - n * 0.13 : 1.3) * Math.min(flash + 0.3, 1),
        flash * 2,
      );
    }
  };
  at(ctx, x, y, paint, size / 2);
}

/** @param {Drawing} drawing */
export function paintBalls({ ctx, balls, tick, still }) {
  for (const ball of balls) {
    const { x, y, height } = ballAt(ball, tick);
    disc(ctx, x + height * 0.08, y, 0.27 + height * 0.02, "rgb(10 16 20 / 42%)", 0.6);
    if (!still) paintDischarge(ctx, ball, tick);
  }
  for (const ball of balls) {
    const burns = ball.size === 3;
    for (const behind of still ? [] : TRAIL) {
      if (tick - behind < ball.launch + 2) break;
      const { x, y, height } = ballAt(ball, tick - behind);
      const kind = burns && behind < 2 ? "flame" : "steam";
      const radius = (burns ? 0.46 : 0.25) - behind * 0.04;
      puff(ctx, kind, x, y - height, radius, (burns ? 1 : 0.55) - behind * 0.16);
    }
    const { x, y, height } = ballAt(ball, tick);
    const radius = (burns ? 0.32 : 0.2) + height * 0.03;
    const rim = burns || ball.seat < 0 ? "#ffab3d" : paletteOf(ball.seat).pale;
    disc(ctx, x, y - height, radius + 0.045, rim);
    disc(ctx, x, y - height, radius, "#1b1a20");
    disc(ctx, x - radius * 0.2, y - height - radius * 0.22, radius * 0.6, "#464753");
    disc(ctx, x - radius * 0.35, y - height - radius * 0.4, radius * 0.22, "#d5d8e2");
  }
}
