/** What all the artwork shares. It is drawn in tiles: one unit is one tile. */

/** @typedef {CanvasRenderingContext2D} Ctx */

export const INK = "#211a15";
export const CREAM = "#fff6df";
export const SHADOW = "rgb(16 24 12 / 30%)";
export const TURN = Math.PI * 2;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** Fills an SVG path, and outlines it if asked. @param {Ctx} ctx @param {string} outline @param {string | null} fill @param {string} [edge] @param {number} [width] */
export function shape(ctx, outline, fill, edge, width = 0.06) {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(path);
  }
  if (!edge) return;
  Object.assign(ctx, { strokeStyle: edge, lineWidth: width, lineJoin: "round", lineCap: "round" });
  ctx.stroke(path);
}

/** @param {Ctx} ctx @param {number} x @param {number} y @param {number} radius @param {string} fill @param {number} [squash] Height over width. */
export function disc(ctx, x, y, radius, fill, squash = 1) {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.ellipse(x, y, radius, radius * squash, 0, 0, TURN);
  ctx.fill();
}

/** @param {Ctx} ctx @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill */
export function box(ctx, x, y, width, height, fill) {
  ctx.fillStyle = fill;
  ctx.fillRect(x, y, width, height);
}

/** Paints with the origin at a point. @param {Ctx} ctx @param {number} x @param {number} y @param {() => void} paint @param {number} [scale] */
export function at(ctx, x, y, paint, scale = 1) {
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x, y);
  paint();
  ctx.restore();
}

/** Outlined words, centred on a point. @param {Ctx} ctx @param {string} text @param {number} x @param {number} y @param {number} size */
export function label(ctx, text, x, y, size) {
  const paint = () => {
    ctx.font = "800 20px system-ui, sans-serif";
    Object.assign(ctx, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(ctx, { strokeStyle: INK, lineWidth: 5, fillStyle: CREAM });
    ctx.strokeText(text, 0, 0);
    ctx.fillText(text, 0, 0);
  };
  at(ctx, x, y, paint, size / 20);
}

/** A fixed number from 0 to 1 for a place, so that decoration never flickers. @param {number} x @param {number} y @param {number} [salt] */
export function noise(x, y, salt = 0) {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
