/** The analysis board's arrows and odds. A square is the unit. */

import { FONT, GOLD, IVORY } from "./pieces.js";

/** @import { Mark } from "../../shell/types.js" */
/** @import { Point } from "../types.js" */
/** @typedef {Mark & {from: Point, to: Point}} Arrow */

const INK = "#24190c";
const COLOURS = { strong: GOLD, faint: IVORY, bad: "#ff8a73" };

/** @param {CanvasRenderingContext2D} ctx @param {string} text @param {Point} at @param {number} size @param {number} width */
function write(ctx, text, { x, y }, size, width) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(0.01, 0.01);
  ctx.fillStyle = INK;
  ctx.font = `700 ${size * 100}px ${FONT}`;
  ctx.textAlign = "center";
  ctx.fillText(text, 0, size * 35, width * 100);
  ctx.restore();
}

/** @param {CanvasRenderingContext2D} ctx @param {Mark["tone"]} tone */
function paint(ctx, tone) {
  Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.06, lineJoin: "round" });
  ctx.fillStyle = COLOURS[tone];
  ctx.stroke();
  ctx.fill();
}

/** @param {CanvasRenderingContext2D} ctx @param {Arrow} arrow */
function drawArrow(ctx, { from, to, tone }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [shaft, head] = tone === "faint" ? [0.06, 0.2] : [0.1, 0.29];
  const [neck, tip] = [length - 0.08, length + 0.3];
  const outline = [
    [0.38, shaft],
    [neck, shaft],
    [neck, head],
    [tip, 0],
  ];
  ctx.save();
  ctx.translate(from.x + 0.5, from.y + 0.5);
  ctx.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  ctx.beginPath();
  for (const [x, y] of outline) ctx.lineTo(x, -y);
  for (const [x, y] of outline.toReversed()) ctx.lineTo(x, y);
  ctx.closePath();
  paint(ctx, tone);
  ctx.restore();
}

/** On the shaft, behind the head. @param {CanvasRenderingContext2D} ctx @param {Arrow} arrow */
function drawLabel(ctx, { from, to, tone, label }) {
  const x = to.x + 0.5 - 0.36 * Math.sign(to.x - from.x);
  const y = to.y + 0.5 - 0.36 * Math.sign(to.y - from.y);
  ctx.save();
  ctx.beginPath();
  ctx.arc(x, y, 0.2, 0, 2 * Math.PI);
  paint(ctx, tone);
  ctx.restore();
  write(ctx, label, { x, y }, 0.3, 0.32);
}

/**
 * The labels come last, since a scout's arrows may lie on one another.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Arrow[]} arrows
 */
export function labelledArrows(ctx, arrows) {
  for (const arrow of arrows) drawArrow(ctx, arrow);
  for (const arrow of arrows) drawLabel(ctx, arrow);
}

/** A label on a covered piece, with its likeliest rank. @param {CanvasRenderingContext2D} ctx @param {Point} corner @param {string} symbol @param {string} chance */
export function oddsLabel(ctx, { x, y }, symbol, chance) {
  ctx.beginPath();
  ctx.roundRect(x + 0.19, y + 0.24, 0.6, 0.6, 0.08);
  ctx.fillStyle = `${IVORY}e0`;
  ctx.fill();
  write(ctx, `${symbol}?`, { x: x + 0.49, y: y + 0.42 }, 0.3, 0.54);
  write(ctx, chance, { x: x + 0.49, y: y + 0.7 }, 0.24, 0.54);
}
