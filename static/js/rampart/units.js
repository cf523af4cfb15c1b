/** What stands on the board besides guns and towers: castles, houses, fires, grunts, ships and balloons. */

import { clamp } from "../shell/numbers.js";
import { paintCastle, paintFlag, paintHouse, paintRuin } from "./art/buildings.js";
import { paintPips } from "./art/cannons.js";
import { paletteOf } from "./art/palette.js";
import { at, disc, INK, noise, SHADOW, shape } from "./art/shapes.js";
import { paintBowWave, paintShip, paintWake } from "./art/ships.js";
import { paintFire, paintPlume } from "./art/smoke.js";
import { paintBalloon, paintGrunt } from "./art/troops.js";
import { BALLOON_TICKS, middle, shipAt, tilesNamed } from "./board.js";

/** @import { Drawing, Figure } from "./scene.js" */
/** @import { Castle, Point, Ship } from "./types.js" */

/** @type {Record<string, number>} */
const SHIP_STRENGTH = { plain: 2, landing: 3, red: 5 };
const WAKE_TICKS = 70;

/** @param {Drawing} drawing @returns {Figure[]} */
export function figuresOf(drawing) {
  const { ctx, sprites, view, seconds } = drawing;
  /** Something on one tile, with a time of its own. @param {Point} tile @param {(centre: Point, time: number) => void} paint */
  const small = ({ x, y }, paint) => ({
    foot: y + 1,
    paint: () => paint({ x: x + 0.5, y: y + 0.5 }, seconds + noise(x, y) * 9),
  });
  return [
    ...Object.entries(view.castles).map(([id, castle]) => ({
      foot: castle.y + 2,
      paint: () => drawCastle(drawing, Number(id), castle),
    })),
    ...Object.values(view.ships ?? {}).map((ship) => ({
      foot: ship.y + 2,
      paint: () => drawShip(drawing, ship),
    })),
    ...Object.values(view.balloons ?? {}).map((balloon) => ({
      foot: balloon.y + 2,
      paint: () => drawBalloon(drawing, balloon.seat, middle(balloon), 0),
    })),
    ...tilesNamed(view.houses).map((tile) =>
      small(tile, (centre) => sprites.draw(ctx, centre, "house", 0.8, paintHouse)),
    ),
    ...tilesNamed(view.fires).map((tile) =>
      small(tile, ({ x, y }, time) => at(ctx, x, y, () => paintFire(ctx, time))),
    ),
    ...Object.values(view.grunts ?? {}).map((grunt) =>
      small(grunt, ({ x, y }, time) => {
        const hop = 0.08 * Math.abs(Math.sin(time * 5));
        sprites.draw(ctx, { x, y: y - hop }, "grunt", 0.9, paintGrunt);
      }),
    ),
  ];
}

/** @param {Drawing} drawing @param {number} id @param {Castle} castle */
function drawCastle({ ctx, sprites, view, seconds }, id, castle) {
  const { seat, enclosed, wrecked } = castle;
  const [centre, palette] = [middle(castle), paletteOf(seat)];
  if (wrecked) {
    sprites.draw(ctx, centre, "ruin", 1.4, paintRuin);
    at(ctx, centre.x, centre.y - 0.2, () => paintPlume(ctx, seconds + id, 0.7), 1.4);
    return;
  }
  sprites.draw(ctx, centre, `castle ${seat} ${enclosed}`, 1.6, (blank) =>
    paintCastle(blank, palette, enclosed),
  );
  const { home, done, out } = view.players[seat];
  const isHome = home === id && !out && (done || view.phase.kind !== "choose");
  if (!enclosed && !isHome) return;
  at(ctx, centre.x, centre.y - 1.05, () => paintFlag(ctx, palette, isHome, seconds + id));
}

/** @param {Drawing} drawing @param {Ship} ship */
function drawShip({ ctx, sprites, tick, seconds }, ship) {
  const { kind, hp } = ship;
  const { x, y } = middle(shipAt(ship, tick));
  const sailed = shipAt(ship, tick - WAKE_TICKS).x + 1 - x;
  const [strength, time] = [SHIP_STRENGTH[kind], seconds + ship.y];
  at(ctx, x, y, () => {
    paintWake(ctx, sailed * 1.5, time);
    at(ctx, 0, 0.03 * Math.sin(time * 2.3), () => {
      ctx.rotate(0.04 * Math.sin(time * 1.7));
      sprites.draw(ctx, { x: 0, y: 0 }, `ship ${kind}`, 1.6, (blank) => paintShip(blank, kind));
    });
    paintBowWave(ctx, time);
    if (hp === strength) return;
    at(ctx, 0.55, -0.1, () => paintFire(ctx, time), 0.35 + (0.4 * (strength - hp)) / strength);
    paintPips(ctx, hp, strength, 1.05);
  });
}

/** @param {Drawing} drawing @param {number} seat @param {Point} ground @param {number} height */
function drawBalloon({ ctx, sprites, seconds }, seat, { x, y }, height) {
  const sway = 0.05 * Math.sin(seconds * 1.8 + x);
  disc(ctx, x + 0.15 + height * 0.2, y + 0.6, 0.8, SHADOW, 0.45);
  if (!height) at(ctx, x, y, () => shape(ctx, "M-.85.85-.5-.1M.85.85.5-.1", null, INK, 0.05));
  sprites.draw(ctx, { x, y: y - height + sway }, `balloon ${seat}`, 1.4, (blank) =>
    paintBalloon(blank, paletteOf(seat)),
  );
}

/** The balloons that have taken a cannon: on their way there, or over it. @param {Drawing} drawing */
export function paintFlights(drawing) {
  const { view, tick, still } = drawing;
  const share = still ? 1 : clamp(1 - (view.phase.starts - tick) / BALLOON_TICKS, 0, 1);
  const along = share * share * (3 - 2 * share);
  for (const cannon of Object.values(view.cannons)) {
    if (cannon.captor === undefined || !cannon.balloon) continue;
    const [from, to] = [middle({ x: cannon.balloon[0], y: cannon.balloon[1] }), middle(cannon)];
    const ground = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    const height = 1.5 * along + 2 * Math.sin(share * Math.PI);
    // Near the northern edge it flies lower, to stay on the map.
    drawBalloon(drawing, cannon.captor, ground, Math.min(height, ground.y - 1));
  }
}
