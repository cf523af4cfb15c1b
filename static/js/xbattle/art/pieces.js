/** Troops, vectors and battles. Each is drawn about 0, 0, in a cell whose sides are 100 away. */

import { sidesOf } from "../grid.js";
import { INK, mix, PALETTES, PAPER } from "./palette.js";
import { stroke } from "./tiles.js";

/** @import { Shape } from "../tilings.js" */

export const FULL_DISC = 62;
const LEAST_DISC = 26;
/** No number on the board is smaller than this, in pixels. */
export const SMALLEST_TEXT = 12;
export const ARROW = new Path2D("M0-9H70V-27L112 0 70 27V9H0Z");
export const SHORT_ARROW = new Path2D("M0-6H42V-20L72 0 42 20V6H0Z");
const BLADE = "M-50-50-34-47 22 13 30 5 37 12 30 20 46 38 38 46 20 30 12 37 5 30 13 22-47-34Z";
const SWORD = new Path2D(BLADE);
const BURST = new Path2D(
  `M${Array.from({ length: 24 }, (_, n) => {
    const [radius, angle] = [n % 2 ? 72 : 104, (n * Math.PI) / 12];
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  }).join("L")}Z`,
);

/** @param {number} share Of the cell's capacity. */
export function discRadius(share) {
  const radius = LEAST_DISC + (FULL_DISC - LEAST_DISC) * Math.min(share, 1) ** 0.8;
  return radius * Math.min(share * 50, 1);
}

/**
 * A full disc, bare or with its side's emblem. An ally's has a white rim.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} seat
 * @param {boolean} bare
 * @param {boolean} ally
 */
export function paintDisc(ctx, seat, bare, ally) {
  const { colour, ink, path } = PALETTES[seat];
  ctx.beginPath();
  ctx.arc(0, 0, FULL_DISC - 3, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
  stroke(ctx, mix(colour, INK, 0.65), ally ? 22 : 6);
  if (ally) stroke(ctx, PAPER, 14);
  if (bare) return;
  ctx.scale(3.7, 3.7);
  ctx.fillStyle = ink;
  ctx.fill(new Path2D(path));
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string | number} text
 * @param {number} size
 * @param {string} colour
 * @param {string} [edge] A colour round the letters, for text that may overflow its background.
 * @param {number} [widest] Longer text is squeezed to this width.
 */
export function write(ctx, text, size, colour, edge, widest) {
  ctx.font = `700 ${size}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  if (edge) {
    Object.assign(ctx, { strokeStyle: edge, lineWidth: size / 4 });
    ctx.strokeText(String(text), 0, size * 0.36, widest);
  }
  ctx.fillStyle = colour;
  ctx.fillText(String(text), 0, size * 0.36, widest);
}

/**
 * Draws one path towards each of some sides.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shape} shape
 * @param {number} mask
 * @param {Path2D} path
 * @param {string} fill
 * @param {string} outline
 */
export function paintArrows(ctx, shape, mask, path, fill, outline) {
  for (const side of sidesOf(mask)) {
    const { angle } = shape.sides[side];
    ctx.rotate(angle);
    stroke(ctx, outline, 11, path);
    ctx.fillStyle = fill;
    ctx.fill(path);
    ctx.rotate(-angle);
  }
}

/** @param {CanvasRenderingContext2D} ctx */
export function paintBurst(ctx) {
  ctx.fillStyle = "#ffe9a3";
  ctx.fill(BURST);
  stroke(ctx, "#8a2b0c", 6, BURST);
}

/** Each side's slice of a battle. @param {CanvasRenderingContext2D} ctx @param {Record<string, number>} forces */
export function paintForces(ctx, forces) {
  const total = Object.values(forces).reduce((sum, troops) => sum + troops, 0);
  let angle = Math.PI / 2;
  for (const [seat, troops] of Object.entries(forces)) {
    const next = angle + (2 * Math.PI * troops) / total;
    ctx.beginPath();
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, 66, angle, next);
    ctx.fillStyle = PALETTES[Number(seat)].colour;
    ctx.fill();
    angle = next;
  }
}

/** @param {CanvasRenderingContext2D} ctx */
export function paintSwords(ctx) {
  ctx.fillStyle = PAPER;
  for (const way of [1, -1]) {
    ctx.scale(way, 1);
    stroke(ctx, INK, 9, SWORD);
    ctx.fill(SWORD);
  }
}
