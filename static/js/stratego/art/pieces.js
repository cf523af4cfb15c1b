/** Draws pieces. Red's are battlemented towers and Blue's are shields, so shape tells them apart. */

import { CRESTS, EMBLEMS } from "./emblems.js";

export const FONT = 'system-ui, "Segoe UI", Roboto, sans-serif';
export const IVORY = "#fff6df";
export const GOLD = "#ffd466";

const RED = {
  outline: "M9 5h20v8h11V5h20v8h11V5h20v80q0 7-7 7H16q-7 0-7-7Z",
  light: "#d9493a",
  dark: "#a3241f",
  edge: "#57110f",
  crest: "#f09a82",
};
const BLUE = {
  outline: "M8 10Q50-2 92 10v50c0 20-20 30-42 36C28 90 8 80 8 60Z",
  light: "#3578cf",
  dark: "#1b468f",
  edge: "#0c2049",
  crest: "#8fbcf2",
};

/** @param {number} seat */
export const paletteOf = (seat) => (seat === 0 ? RED : BLUE);

/**
 * Fills an emblem into a square box.
 * @param {CanvasRenderingContext2D} ctx
 * @param {string[]} paths
 * @param {number} x The box's centre.
 * @param {number} y
 * @param {number} size
 */
function fillEmblem(ctx, paths, x, y, size) {
  ctx.save();
  ctx.translate(x - size / 2, y - size / 2);
  ctx.scale(size / 100, size / 100);
  for (const path of paths) ctx.fill(new Path2D(path), "evenodd");
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} seat
 */
function paintBody(ctx, seat) {
  const palette = paletteOf(seat);
  const outline = new Path2D(palette.outline);
  ctx.save();
  ctx.translate(1, 4);
  ctx.fillStyle = "#10200a66";
  ctx.fill(outline);
  ctx.restore();

  const paint = ctx.createLinearGradient(20, 0, 70, 100);
  paint.addColorStop(0, palette.light);
  paint.addColorStop(1, palette.dark);
  ctx.fillStyle = paint;
  ctx.fill(outline);

  ctx.lineJoin = "round";
  ctx.save();
  ctx.clip(outline);
  ctx.translate(1, 2);
  ctx.strokeStyle = "#ffffff40";
  ctx.lineWidth = 6;
  ctx.stroke(outline);
  ctx.restore();
  ctx.strokeStyle = palette.edge;
  ctx.lineWidth = 2.5;
  ctx.stroke(outline);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} seat
 * @param {string} rank
 * @param {string} numeral
 */
function paintFace(ctx, seat, rank, numeral) {
  const emblem = EMBLEMS[rank] ?? [];
  const low = seat === 0 ? 2 : 0;
  for (const drop of [2, 0]) {
    ctx.fillStyle = drop ? paletteOf(seat).edge : GOLD;
    if (numeral) fillEmblem(ctx, emblem, 50, 65 + low + drop, 41);
    else fillEmblem(ctx, emblem, 51, 48 + 2 * low + drop, 60);
    if (!drop) ctx.fillStyle = IVORY;
    ctx.font = `800 35px ${FONT}`;
    ctx.textAlign = "center";
    ctx.fillText(numeral, 50, 39 + low + drop);
  }
}

/**
 * A piece on a canvas of its own.
 * @param {number} seat
 * @param {string | undefined} rank Absent for a covered piece.
 * @param {string} numeral Empty for a rank that has none.
 * @param {number} size In device pixels.
 */
export function paintPiece(seat, rank, numeral, size) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(size / 100, size / 100);
  paintBody(ctx, seat);
  if (rank) {
    paintFace(ctx, seat, rank, numeral);
  } else {
    ctx.fillStyle = `${paletteOf(seat).crest}99`;
    fillEmblem(ctx, CRESTS[seat] ?? [], 50, seat === 0 ? 53 : 47, 50);
  }
  return canvas;
}
