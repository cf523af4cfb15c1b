/** The empty town: paved ground inside a wall with four towers. The unit is a square. */

import { COLUMNS, SIZE, WALL } from "../squares.js";
import { turret } from "./ornaments.js";
import { PALETTES } from "./palette.js";
import { box, disc, fill, noise, stroke } from "./shapes.js";

const DAY = { plots: ["#a9ab7c", "#a2a575"], street: "#cfc5a0", stone: "#bdb3a0", ink: "#3a3128" };
const NIGHT = {
  plots: ["#7d8663", "#76805d"],
  street: "#9c987c",
  stone: "#9c9484",
  ink: "#1d1813",
};
const THICKNESS = 0.5;

/** @typedef {typeof DAY} Colours */

/** Plots of grass between narrow lanes. @param {CanvasRenderingContext2D} ctx @param {Colours} colours */
function paintGround(ctx, colours) {
  fill(ctx, box(0, 0, SIZE, SIZE), colours.street);
  const [tufts, pebbles] = [new Path2D(), new Path2D()];
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      fill(ctx, box(x + 0.03, y + 0.03, 0.94, 0.94, 0.09), colours.plots[(x + y) % 2]);
      for (let n = 0; n < 4; n++) {
        const u = x + 0.14 + 0.72 * noise(x + n * 13, y);
        const v = y + 0.18 + 0.7 * noise(y + n * 7, x + 31);
        if (n < 2)
          tufts.addPath(new Path2D(`M${u} ${v}l-.035-.06M${u} ${v}v-.08M${u} ${v}l.04-.055`));
        else disc(u, v, 0.014 + 0.012 * noise(u, v), pebbles);
      }
    }
  }
  stroke(ctx, tufts, "#3d532640", 0.016);
  fill(ctx, pebbles, "#fffbe038");
  fill(ctx, new Path2D(`M0 0H${SIZE}v.13H.1V${SIZE}H0z`), "#1c120838");
}

/** The north wall; the others are the same, turned. @param {CanvasRenderingContext2D} ctx @param {Colours} colours */
function paintWall(ctx, { stone, ink }) {
  fill(ctx, box(0, -THICKNESS, SIZE, THICKNESS - 0.02), stone, ink);
  for (let n = 0; n < SIZE * 2; n++) {
    const tint = noise(n, 3) > 0.5 ? "#ffffff" : "#000000";
    fill(ctx, box(n / 2, -0.38, 0.5, 0.32), `${tint}${noise(n, 9) > 0.5 ? "0c" : "05"}`);
  }
  fill(ctx, box(0, -THICKNESS, SIZE, 0.13), `${ink}66`);
  fill(ctx, box(0, -0.07, SIZE, 0.05), "#ffffff40");
  for (let n = 0; n < SIZE * 3; n++) {
    const merlon = box(n / 3 + 0.065, -THICKNESS - 0.04, 0.2, 0.15, 0.015);
    fill(ctx, merlon, stone, ink);
    fill(ctx, merlon, "#ffffff40");
  }
}

/** @param {CanvasRenderingContext2D} ctx @param {string} ink */
function paintLetters(ctx, ink) {
  // Browsers round or enlarge tiny fonts, so the text is set large and scaled down.
  const scale = 100;
  ctx.save();
  ctx.scale(1 / scale, 1 / scale);
  Object.assign(ctx, { fillStyle: ink, textAlign: "center", textBaseline: "middle" });
  ctx.font = "700 26px system-ui, sans-serif";
  for (let n = 0; n < SIZE; n++) {
    for (const edge of [-0.21, SIZE + 0.22]) {
      ctx.fillText(COLUMNS[n], (n + 0.5) * scale, (edge + 0.01) * scale);
      ctx.fillText(String(n + 1), edge * scale, (n + 0.51) * scale, 30);
    }
  }
  ctx.restore();
}

/** @param {CanvasRenderingContext2D} ctx @param {{night: boolean, lettered: boolean}} look */
export function paintTown(ctx, { night, lettered }) {
  const colours = night ? NIGHT : DAY;
  paintGround(ctx, colours);
  ctx.save();
  for (let side = 0; side < 4; side++) {
    paintWall(ctx, colours);
    ctx.transform(0, 1, -1, 0, SIZE, 0);
  }
  ctx.restore();
  const radius = 0.29;
  const corners = [radius - WALL + 0.07, SIZE + WALL - radius - 0.1];
  for (const x of corners) {
    for (const y of corners) {
      ctx.save();
      ctx.translate(x, y);
      turret(radius)(ctx, { ...PALETTES[0], ...colours });
      ctx.restore();
    }
  }
  if (lettered) paintLetters(ctx, colours.ink);
}
