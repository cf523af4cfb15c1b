/** Draws what each player is pointing at. */

import { clamp } from "../shell/numbers.js";
import { pgettext } from "../site/i18n.js";
import { paintEmblem } from "./art/buildings.js";
import { paintGun, paintPlatform } from "./art/cannons.js";
import { paintBarred, paintCrosshair, paintOutline, paintTarget } from "./art/marks.js";
import { masonry, paletteOf } from "./art/palette.js";
import { at, box, CREAM, label } from "./art/shapes.js";
import { paintBalloon } from "./art/troops.js";
import { paintWall } from "./art/walls.js";
import { footprint, HEIGHT, middle, obstacle, readyCannons, ringOf, WIDTH } from "./board.js";
import { ghostOf, hasTask, markedCastle, secondsLeft, tileAt } from "./state.js";
import { weaponName } from "./words.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Cursor, State, View, Weapon } from "./types.js" */

/** The castle that a seat is about to choose, and the wall it would get. @param {Ctx} ctx @param {State} state @param {number} seat @param {number} textSize */
function paintChoice(ctx, state, seat, textSize) {
  const castle = state.view.castles[markedCastle(state, seat)];
  const palette = paletteOf(seat);
  const ring = ringOf(castle);
  for (const [x, y] of ring) box(ctx, x, y, 1, 1, `${palette.main}99`);
  paintOutline(ctx, ring, palette.pale);
  paintOutline(ctx, footprint(castle), CREAM);
  paintEmblem(ctx, palette, castle.x + 1, castle.y - 1, 0.45);
  const yours = state.hands.size === 1 && state.hands.has(seat);
  label(
    ctx,
    yours ? pgettext("label on the map", "You") : state.frame.match.seats[seat].side,
    castle.x + 1,
    castle.y + 3.05,
    Math.max(textSize, 1.1),
  );
}

/** About its middle. @param {Ctx} ctx @param {number} seat @param {Weapon} weapon */
function paintWeapon(ctx, seat, { kind, size }) {
  ctx.scale(size / 2, size / 2);
  if (kind === "balloon") paintBalloon(ctx, paletteOf(seat));
  else {
    paintPlatform(ctx, paletteOf(seat), 0);
    paintGun(ctx, -Math.PI / 8, kind === "big_gun");
  }
}

/** What each open bonus square pays. @param {Ctx} ctx @param {View} view @param {number} textSize */
function paintBonusValues(ctx, view, textSize) {
  const bonuses = Object.values(view.bonuses ?? {});
  for (const { seat, x, y, points } of bonuses) {
    const open = view.ground[y][x] === "." && !obstacle(view, seat, [x, y]);
    // Neighbours take turns above and below, or their numbers would run together.
    const above = x % 2 && bonuses.some((other) => other.y === y && Math.abs(other.x - x) === 1);
    if (open) label(ctx, String(points), x + 0.5, y + (above ? -0.05 : 1.05), textSize * 0.7);
  }
}

/** @param {Ctx} ctx @param {View} view @param {number} seat @param {Cursor} cursor @param {number} textSize */
export function paintGhost(ctx, view, seat, cursor, textSize) {
  const palette = paletteOf(seat);
  const { x, y, weapon, tiles, obstacles } = ghostOf(view, seat, cursor);
  if (!tiles.length) return;
  // A mouse rests on the weapon that it has just placed, which must not look refused.
  const placed = [...Object.values(view.cannons), ...Object.values(view.balloons ?? {})]
    .map(footprint)
    .find((covered) => tiles.every((tile) => covered.map(String).includes(String(tile))));
  if (placed && weapon?.kind === "cannon") {
    paintOutline(ctx, placed, palette.pale);
    return;
  }
  const fits = !obstacles.some(Boolean);
  const held = new Set(tiles.map(String));
  ctx.globalAlpha = 0.8;
  const centre = middle({ x, y, size: weapon?.size });
  if (weapon) at(ctx, centre.x, centre.y, () => paintWeapon(ctx, seat, weapon));
  else {
    const tinted = { ...palette, stone: masonry(palette.pale) };
    for (const [a, b] of tiles) {
      at(ctx, a, b, () => paintWall(ctx, tinted, (dx, dy) => held.has(`${a + dx},${b + dy}`)));
    }
  }
  for (const [n, [a, b]] of tiles.entries()) {
    ctx.globalAlpha = obstacles[n] ? 1 : 0.35;
    if (!fits) at(ctx, a, b, () => paintBarred(ctx));
  }
  ctx.globalAlpha = 1;
  paintOutline(ctx, tiles, fits ? CREAM : "#ff5a4a");
  if (!weapon || weapon.cost === 1) return;
  const name = weaponName(weapon);
  const reach = name.length * textSize * 0.3;
  const below = Math.min(y + weapon.size + 0.7, HEIGHT - 0.6);
  label(ctx, name, clamp(centre.x, reach, WIDTH - reach), below, textSize);
}

/** @param {Ctx} ctx @param {State} state @param {number} textSize The least that is legible, in tiles. */
export function paintCursors(ctx, state, textSize) {
  const { view, frame, clock, hands } = state;
  const { kind } = view.phase;
  if (frame.match.result && !frame.rate) return;
  if (kind === "choose" || kind === "build") paintBonusValues(ctx, view, textSize);
  if (kind === "choose") {
    const choosing = Object.keys(view.players)
      .map(Number)
      .filter((seat) => hasTask(view, seat));
    for (const seat of choosing) paintChoice(ctx, state, seat, textSize);
    return;
  }
  for (const { seat, to } of Object.values(view.balls)) {
    if (hands.has(seat)) at(ctx, to[0] + 0.5, to[1] + 0.5, () => paintTarget(ctx));
  }
  if (!secondsLeft(state)) return;
  for (const [seat, cursor] of [...state.cursors, ...hands]) {
    if (!hasTask(view, seat)) continue;
    if (kind === "battle") {
      const [x, y] = tileAt(cursor);
      const ready = readyCannons(view, seat, clock.arrival()).length > 0;
      at(ctx, x + 0.5, y + 0.5, () => paintCrosshair(ctx, paletteOf(seat), ready));
    } else paintGhost(ctx, view, seat, cursor, textSize);
  }
}
