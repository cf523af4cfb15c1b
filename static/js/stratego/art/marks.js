/** Marks on squares and pieces. Each takes a square's corner, and a square is the unit. */

import { FONT, GOLD, IVORY } from "./pieces.js";

/** @typedef {import("../types.js").Point} Point */

const INK = "#24190c";

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 * @param {string} colour
 */
export function tint(ctx, { x, y }, colour) {
  ctx.fillStyle = colour;
  ctx.fillRect(x, y, 1, 1);
}

/**
 * Strokes the current path in a light colour with a dark rim, so that it shows on anything.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} colour
 * @param {number} width
 */
function strokeRimmed(ctx, colour, width) {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = INK;
  ctx.lineWidth = width + 0.04;
  ctx.stroke();
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 * @param {string} colour
 */
export function outline(ctx, { x, y }, colour) {
  ctx.beginPath();
  ctx.roundRect(x + 0.02, y + 0.02, 0.96, 0.96, 0.1);
  strokeRimmed(ctx, colour, 0.055);
}

/**
 * An empty square that the picked piece can reach.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 */
export function stepMark(ctx, { x, y }) {
  ctx.beginPath();
  ctx.arc(x + 0.5, y + 0.5, 0.15, 0, 2 * Math.PI);
  ctx.fillStyle = "#234012b0";
  ctx.fill();
  ctx.strokeStyle = IVORY;
  ctx.lineWidth = 0.035;
  ctx.stroke();
}

/**
 * An enemy that the picked piece can attack.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 */
export function attackMark(ctx, { x, y }) {
  ctx.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      ctx.moveTo(x + 0.5 + 0.45 * across, y + 0.5 + 0.22 * down);
      ctx.lineTo(x + 0.5 + 0.45 * across, y + 0.5 + 0.45 * down);
      ctx.lineTo(x + 0.5 + 0.22 * across, y + 0.5 + 0.45 * down);
    }
  }
  strokeRimmed(ctx, GOLD, 0.08);
}

/**
 * A chevron on the square that the last move left, pointing the way it went.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} from
 * @param {Point} to
 */
export function trail(ctx, from, to) {
  ctx.save();
  ctx.translate(from.x + 0.5, from.y + 0.5);
  ctx.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = "#6b4c0cb0";
  ctx.lineWidth = 0.08;
  ctx.stroke(new Path2D("M-.18-.16l.16.16-.16.16M.05-.16l.16.16-.16.16"));
  ctx.restore();
}

/**
 * A suggested move. It starts at the edge of its piece, whose rank stays in view.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} from
 * @param {Point} to
 */
export function arrow(ctx, from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(across, down) + 0.1;
  ctx.save();
  ctx.translate(from.x + 0.5, from.y + 0.5);
  ctx.rotate(Math.atan2(down, across));
  ctx.beginPath();
  ctx.moveTo(0.45, 0);
  for (const side of [-0.22, 0.22]) {
    ctx.lineTo(tip, 0);
    ctx.lineTo(tip - 0.24, side);
  }
  strokeRimmed(ctx, GOLD, 0.13);
  ctx.restore();
}

/**
 * A stud on a covered piece that has moved, and so is no bomb or flag.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 */
export function movedMark(ctx, { x, y }) {
  ctx.beginPath();
  ctx.arc(x + 0.79, y + 0.25, 0.045, 0, 2 * Math.PI);
  strokeRimmed(ctx, IVORY, 0.095);
}

/**
 * An eye on a piece whose rank its enemy has seen.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 */
export function knownMark(ctx, { x, y }) {
  ctx.save();
  ctx.translate(x + 0.82, y + 0.8);
  const eye = new Path2D("M-.15 0Q0-.18 .15 0Q0 .18-.15 0Z");
  ctx.fillStyle = IVORY;
  ctx.fill(eye);
  ctx.fillStyle = ctx.strokeStyle = INK;
  ctx.lineWidth = 0.025;
  ctx.stroke(eye);
  ctx.beginPath();
  ctx.arc(0, 0, 0.05, 0, 2 * Math.PI);
  ctx.fill();
  ctx.restore();
}

/**
 * A slip of paper with a private guess.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 * @param {string} text
 */
export function noteMark(ctx, { x, y }, text) {
  ctx.save();
  ctx.translate(x + 0.48, y + 0.55);
  ctx.rotate(-0.12);
  ctx.scale(0.01, 0.01);
  ctx.fillStyle = "#00000050";
  ctx.fillRect(-26, -17, 56, 40);
  ctx.fillStyle = IVORY;
  ctx.fillRect(-28, -20, 56, 40);
  ctx.fillStyle = INK;
  ctx.font = `700 32px ${FONT}`;
  ctx.textAlign = "center";
  ctx.fillText(text, 0, 12, 50);
  ctx.restore();
}

/**
 * The sparks of a fight.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Point} corner
 * @param {number} progress From 0 to 1.
 * @param {boolean} blast A bomb went off.
 */
export function sparks(ctx, { x, y }, progress, blast) {
  const reach = (0.45 + 0.5 * Math.sqrt(progress)) * (blast ? 1.4 : 1);
  ctx.save();
  ctx.globalAlpha = 1 - progress;
  ctx.fillStyle = blast ? "#ff9a2e" : IVORY;
  ctx.beginPath();
  for (let ray = 0; ray < 24; ray++) {
    const [angle, length] = [(ray * Math.PI) / 12, ray % 2 ? reach * 0.55 : reach];
    ctx.lineTo(x + 0.5 + length * Math.cos(angle), y + 0.5 + length * Math.sin(angle));
  }
  ctx.fill();
  ctx.restore();
}
