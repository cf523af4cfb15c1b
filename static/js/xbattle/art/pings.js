/** Pings, at one size whatever the zoom. One that is off the screen is an arrow at its edge. */

import { clamp } from "../../shell/numbers.js";
import { reducedMotion } from "../../shell/surface.js";
import { INK, PALETTES, PAPER } from "./palette.js";
import { stroke } from "./tiles.js";

/** A map pin with its tip at 0, 0 and the middle of its head at 0, -HEAD. Sizes are in pixels. */
const PIN = new Path2D("M0 0-10.4-14.2A13 13 0 1 1 10.4-14.2Z");
const HEAD = 22;
const EDGE = 3;
const RING_RADIUS = 44;
const RING_MS = 800;
const RINGS = 3;
const EMBLEMS = PALETTES.map(({ path }) => new Path2D(path));

/**
 * Tells whether any is still moving.
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../types.js").State} state
 * @param {number} ratio
 * @param {number} now
 */
export function paintPings(ctx, { pings, grid, camera }, ratio, now) {
  let moving = false;
  for (const { seat, cell, at } of pings) {
    const { colour, ink } = PALETTES[seat];
    const place = camera.toScreen({ x: grid.x[cell], y: grid.y[cell] });
    const x = clamp(place.x, EDGE, camera.width - EDGE);
    const y = clamp(place.y, EDGE, camera.height - EDGE);
    const age = Math.max(now - at, 0) / RING_MS;
    const spreading = age < RINGS && !reducedMotion();
    moving ||= spreading;
    ctx.save();
    ctx.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
    if (spreading) paintRing(ctx, colour, RING_RADIUS * (age % 1), 1 - (age % 1) ** 2);
    const offScreen = x !== place.x || y !== place.y;
    if (!offScreen) paintRing(ctx, colour, Math.max(camera.cellRadius, 8), 1);
    const upright = y < 2 * HEAD ? Math.PI : 0;
    const turn = offScreen ? Math.atan2(x - place.x, place.y - y) : upright;
    ctx.rotate(turn);
    stroke(ctx, INK, 7, PIN);
    stroke(ctx, PAPER, 4, PIN);
    ctx.fillStyle = colour;
    ctx.fill(PIN);
    ctx.translate(0, -HEAD);
    ctx.rotate(-turn);
    ctx.scale(0.85, 0.85);
    ctx.fillStyle = ink;
    ctx.fill(EMBLEMS[seat], "evenodd");
    ctx.restore();
  }
  return moving;
}

/** @param {CanvasRenderingContext2D} ctx @param {string} colour @param {number} radius @param {number} opacity */
function paintRing(ctx, colour, radius, opacity) {
  ctx.globalAlpha = opacity;
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  stroke(ctx, PAPER, 6);
  stroke(ctx, colour, 3);
  ctx.globalAlpha = 1;
}
