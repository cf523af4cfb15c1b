/** What never changes in a match: water, shores and grass. */

import { clamp } from "../../shell/numbers.js";
import { at, box, disc, noise, shape } from "./shapes.js";

/** Each band of the shore, from the water inwards, and how far it reaches from the land. */
const SHORE = /** @type {const} */ ([
  ["#3b8fb4", 1.05],
  ["#5aabc4", 0.6],
  ["#d9f0ee", 0.3],
  ["#dfcf94", 0.22],
]);
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => boolean} isLand
 */
export function paintTerrain(ctx, width, height, isLand) {
  /** The land runs on past the map's edge, which is no shore. @type {typeof isLand} */
  const land = (x, y) => isLand(clamp(x, 0, width - 1), clamp(y, 0, height - 1));
  const tiles = Array.from({ length: width * height }, (_, n) => [n % width, (n / width) | 0]);
  box(ctx, 0, 0, width, height, "#2f7aa5");

  const coast = new Path2D();
  for (const [x, y] of tiles) traceCoast(coast, x, y, land);
  ctx.lineJoin = "round";
  for (const [colour, reach] of SHORE) {
    Object.assign(ctx, { strokeStyle: colour, fillStyle: colour, lineWidth: reach * 2 });
    ctx.stroke(coast);
  }
  ctx.fill(coast);

  for (const [x, y] of tiles) {
    if (land(x, y)) paintGrass(ctx, x, y, land);
    else if (noise(x, y) < 0.16 && CORNERS.every(([dx, dy]) => !land(x + dx, y + dy))) {
      const ripple = "M0 0q.15-.16.3 0t.3 0 .3 0";
      at(ctx, x, y + noise(x, y, 1), () => shape(ctx, ripple, null, "#7fc0d8", 0.06));
    }
  }
}

/**
 * Adds a tile of land beside water, or a sandbank across an inner corner of the shore.
 * @param {Path2D} coast @param {number} x @param {number} y
 * @param {(x: number, y: number) => boolean} land
 */
function traceCoast(coast, x, y, land) {
  for (const [dx, dy] of CORNERS) {
    const [across, down] = [land(x + dx, y), land(x, y + dy)];
    if (land(x, y) && !(across && down)) {
      coast.rect(x, y, 1, 1);
      return;
    }
    if (land(x, y) || !across || !down) continue;
    const [cornerX, cornerY] = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
    coast.moveTo(cornerX, cornerY);
    coast.lineTo(cornerX - dx * 0.7, cornerY);
    coast.lineTo(cornerX, cornerY - dy * 0.7);
    coast.closePath();
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx @param {number} x @param {number} y
 * @param {(x: number, y: number) => boolean} land
 */
function paintGrass(ctx, x, y, land) {
  const radii = CORNERS.map(([dx, dy]) => (land(x + dx, y) || land(x, y + dy) ? 0 : 0.35));
  ctx.fillStyle = (x + y) % 2 ? "#76a14f" : "#7ca754";
  ctx.beginPath();
  ctx.roundRect(x, y, 1, 1, radii);
  ctx.fill();
  const variant = noise(x, y);
  const [spotX, spotY] = [x + 0.25 + noise(x, y, 1) / 2, y + 0.35 + noise(x, y, 2) / 2];
  if (variant < 0.14) {
    const tuft = "M-.1 0-.16-.14M0 0v-.2M.1 0 .16-.14";
    at(ctx, spotX, spotY, () => shape(ctx, tuft, null, "#628c40", 0.05));
  } else if (variant < 0.17) disc(ctx, spotX, spotY, 0.055, "#e9edb8");
}
