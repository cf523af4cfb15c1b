/** The parts of the board that move, or stand over them: cannons, flags, ships, grunts and balls. */

import { clamp } from "../shell/numbers.js";
import { paintCannon, paintFlag, paintWreck } from "./art/buildings.js";
import { paintGrunt, paintShip } from "./art/fleet.js";
import { paintBall } from "./art/marks.js";
import { paletteOf } from "./art/palette.js";
import { at, disc } from "./art/shapes.js";
import { CANNON_STRENGTH, HEIGHT, middle, shipAt, WIDTH } from "./board.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Ball, Point, View } from "./types.js" */

/** @type {Record<string, number>} */
const SHIP_STRENGTH = { plain: 2, landing: 3, red: 5 };
const RECOIL_TICKS = 6;
const TRAIL = [0.7, 1.4, 2.1];

/** The ground under a ball at a tick, and its height above it. @param {Ball} ball @param {number} tick */
export function ballAt({ from, to, launch, lands }, tick) {
  const along = clamp((tick - launch) / (lands - launch), 0, 1);
  const [dx, dy] = [to[0] - from[0] - 0.5, to[1] - from[1] - 0.5];
  const y = from[1] + 1 + dy * along;
  // An arc near the top of the map is flatter, so that the ball stays in sight.
  const peak = Math.min(Math.hypot(dx, dy) * 0.2, 5, from[1] + dy / 2);
  return { x: from[0] + 1 + dx * along, y, height: peak * 4 * along * (1 - along) };
}

/**
 * @param {Ctx} ctx
 * @param {View} view
 * @param {number} tick
 * @param {Ball[]} balls
 * @param {(seat: number) => Point | undefined} aim Where a seat's idle cannons point.
 */
export function paintUnits(ctx, view, tick, balls, aim) {
  for (const [id, cannon] of Object.entries(view.cannons)) {
    const { seat, hp, armed } = cannon;
    const { x, y } = middle(cannon);
    const ball = balls.findLast((shot) => shot.seat === seat && String(shot.gun) === id);
    const idle = (armed && aim(seat)) || { x: WIDTH / 2, y: HEIGHT / 2 };
    const target = ball ? { x: ball.to[0] + 0.5, y: ball.to[1] + 0.5 } : idle;
    const look = {
      angle: Math.atan2(target.y - y, target.x - x),
      recoil: ball ? clamp(1 - (tick - ball.launch) / RECOIL_TICKS, 0, 1) : 0,
      silent: !armed,
      hits: CANNON_STRENGTH - hp,
      strength: CANNON_STRENGTH,
    };
    at(ctx, x, y, () => (hp ? paintCannon(ctx, paletteOf(seat), look) : paintWreck(ctx)));
  }
  for (const [id, { seat, x, y, enclosed, wrecked }] of Object.entries(view.castles)) {
    const { home, done, out } = view.players[seat];
    const isHome = home === Number(id) && !out && (done || view.phase.kind !== "choose");
    if (!wrecked && (enclosed || isHome))
      at(ctx, x, y, () => paintFlag(ctx, paletteOf(seat), isHome));
  }
  for (const ship of Object.values(view.ships ?? {})) {
    const { x, y } = middle(shipAt(ship, tick));
    const strength = SHIP_STRENGTH[ship.kind];
    at(ctx, x, y, () => paintShip(ctx, { kind: ship.kind, hits: strength - ship.hp, strength }));
  }
  for (const { x, y } of Object.values(view.grunts ?? {})) {
    at(ctx, x + 0.5, y + 0.5, () => paintGrunt(ctx), 1.15);
  }
}

/** @param {Ctx} ctx @param {Ball[]} balls @param {number} tick @param {boolean} trails */
export function paintBalls(ctx, balls, tick, trails) {
  for (const ball of balls) {
    for (const behind of trails ? TRAIL : []) {
      const { x, y, height } = ballAt(ball, tick - behind);
      disc(ctx, x, y - height, 0.22 - behind * 0.05, "rgb(255 250 235 / 35%)");
    }
    const { x, y, height } = ballAt(ball, tick);
    const glint = ball.seat < 0 ? "#ff9b3d" : paletteOf(ball.seat).pale;
    at(ctx, x, y, () => paintBall(ctx, height, glint));
  }
}
