/** The analysis board's arrows and odds. A square is the unit. */

import { FONT, GOLD, IVORY } from "./pieces.js";

/** @import { Mark } from "../../shell/types.js" */
/** @import { Point } from "../types.js" */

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

/** An arrow with its label on the shaft. @param {CanvasRenderingContext2D} ctx @param {Point} from @param {Point} to @param {Mark} mark */
export function markedArrow(ctx, from, to, { label, tone }) {
  const [length, angle] = [
    Math.hypot(to.x - from.x, to.y - from.y),
    Math.atan2(to.y - from.y, to.x - from.x),
  ];
  const [shaft, head] = tone === "faint" ? [0.06, 0.2] : [0.1, 0.29];
  const [neck, tip, badge] = [length - 0.08, length + 0.3, length - 0.33];
  const outline = [
    [0.38, shaft],
    [neck, shaft],
    [neck, head],
    [tip, 0],
  ];
  ctx.save();
  ctx.translate(from.x + 0.5, from.y + 0.5);
  ctx.rotate(angle);
  ctx.beginPath();
  for (const [x, y] of outline) ctx.lineTo(x, -y);
  for (const [x, y] of outline.toReversed()) ctx.lineTo(x, y);
  ctx.closePath();
  ctx.moveTo(badge + 0.2, 0);
  ctx.arc(badge, 0, 0.2, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.06, lineJoin: "round" });
  ctx.fillStyle = COLOURS[tone];
  ctx.stroke();
  ctx.fill();
  ctx.translate(badge, 0);
  ctx.rotate(-angle);
  write(ctx, label, { x: 0, y: 0 }, 0.3, 0.32);
  ctx.restore();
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
