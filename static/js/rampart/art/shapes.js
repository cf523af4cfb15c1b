/**
 * What all the artwork shares. One unit is one tile. The land is seen from above and a little from
 * the south, the light comes from the top left, and the wind blows east.
 */

/**
 * @typedef {CanvasRenderingContext2D} Ctx
 * @typedef {string | CanvasGradient} Fill
 */

export const INK = "#211a15";
export const CREAM = "#fff6df";
export const SHADOW = "rgb(16 24 12 / 30%)";
export const TURN = Math.PI * 2;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** Fills an SVG path, and outlines it if asked. @param {Ctx} ctx @param {string} outline @param {Fill | null} fill @param {string} [edge] @param {number} [width] */
export function shape(ctx, outline, fill, edge, width = 0.06) {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(path);
  }
  if (edge) stroke(ctx, path, edge, width);
}

/** @param {Ctx} ctx @param {Path2D} path @param {Fill} colour @param {number} width */
export function stroke(ctx, path, colour, width) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineJoin = ctx.lineCap = "round";
  ctx.stroke(path);
}

/** The line through some points. @param {number[][]} points @param {boolean} [closed] */
export function polyline(points, closed = false) {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** Fills and outlines a shape that is not worth keeping. @param {Ctx} ctx @param {number[][]} points @param {Fill} fill */
export function polygon(ctx, points, fill, edge = INK) {
  const path = polyline(points, true);
  ctx.fillStyle = fill;
  ctx.fill(path);
  stroke(ctx, path, edge, 0.045);
}

/** The colour a share of the way from one to another, all as #rrggbb. @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const channels = [1, 3, 5].map((n) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(n, n + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** A colour as it looks on something round, between two values of x. @param {Ctx} ctx @param {string} colour @param {number} left @param {number} right */
export function rounded(ctx, colour, left, right) {
  const fill = ctx.createLinearGradient(left, 0, right, 0);
  fill.addColorStop(0, colour);
  fill.addColorStop(0.28, mix(colour, "#fffbe8", 0.32));
  fill.addColorStop(0.55, colour);
  fill.addColorStop(1, mix(colour, "#1c1830", 0.5));
  return fill;
}

/** @param {Ctx} ctx @param {number} x @param {number} y @param {number} radius @param {Fill} fill @param {number} [squash] Height over width. */
export function disc(ctx, x, y, radius, fill, squash = 1) {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.ellipse(x, y, radius, radius * squash, 0, 0, TURN);
  ctx.fill();
}

/** @param {Ctx} ctx @param {number} x @param {number} y @param {number} width @param {number} height @param {Fill} fill */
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
