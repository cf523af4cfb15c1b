/** The ships of solo play, which sail west. Each is drawn about the middle of its 2x2 tiles. */

import { at, CREAM, disc, INK, polyline, rounded, shape, stroke } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */

const FOAM = "#eefbfa";
/** How far below its middle a ship meets the water. */
export const WATERLINE = 0.72;
const HULL = "M-1.08.05-.7.2H.42V-.02H.62V-.14H1.02Q1 .5.74.76H-.5Q-.9.55-1.08.05Z";
const SQUARE_SAIL = "M-.4-.9H.44Q.2-.45.4 0Q0-.14-.44 0-.72-.45-.4-.9Z";
const SLANTED_SAIL = "M.36-1.05Q.2-.5.42 0 0-.1-.62 0-.4-.6.36-1.05Z";

/**
 * Each kind has its own outline as well as its own colours. A mast is its place and its size.
 * @type {Record<string, {hull: string, trim: string, cloth: string, sail: string, device: string, masts: number[][]}>}
 */
const STYLES = {
  plain: {
    hull: "#8a5a2b",
    trim: "#e0b15c",
    cloth: "#efe4c8",
    sail: SQUARE_SAIL,
    device: "M-.22-.86Q-.46-.45-.24-.1M.16-.86Q-.06-.45.14-.1",
    masts: [[0, 1.15]],
  },
  landing: {
    hull: "#5d5648",
    trim: "#a9a18c",
    cloth: "#d8c27a",
    sail: SLANTED_SAIL,
    device: "M-.3-.22.22-.28",
    masts: [
      [0.45, 0.85],
      [-0.3, 1.1],
    ],
  },
  red: {
    hull: "#2e2522",
    trim: "#e3b257",
    cloth: "#cf3324",
    sail: SQUARE_SAIL,
    device: "M-.3-.66.08-.26M.08-.66-.3-.26",
    masts: [
      [0.66, 0.7],
      [0.08, 1.2],
      [-0.52, 0.8],
    ],
  },
};

/** The foam round a ship, and behind it. @param {Ctx} ctx @param {number} length Of the wake, in tiles. @param {number} seconds */
export function paintWake(ctx, length, seconds) {
  disc(ctx, 0.2, WATERLINE + 0.14, 1.1, "rgb(8 36 66 / 35%)", 0.3);
  const fading = ctx.createLinearGradient(-1, 0, 1.1 + length, 0);
  fading.addColorStop(0, FOAM);
  fading.addColorStop(1, `${FOAM}00`);
  for (const spread of [-0.15, -0.04, 0.05, 0.17]) {
    const points = Array.from({ length: 14 }, (_, n) => {
      const back = (n / 13) * (length + 2);
      const swell = 0.035 * Math.sin(back * 5 - seconds * 5 + spread * 40);
      return [back - 0.85, WATERLINE + spread * (back + 0.3) + swell];
    });
    stroke(ctx, polyline(points), fading, Math.abs(spread) > 0.1 ? 0.09 : 0.06);
  }
}

/** The wave at the bow, which goes in front of the hull. @param {Ctx} ctx @param {number} seconds */
export function paintBowWave(ctx, seconds) {
  for (let n = 0; n < 7; n++) {
    const size = 0.17 - n * 0.012 + 0.025 * Math.sin(seconds * 6 - n * 1.3);
    disc(ctx, -0.66 + n * 0.23, WATERLINE + 0.03, size, FOAM, n ? 0.45 : 0.8);
  }
}

/** @param {Ctx} ctx @param {string} kind */
export function paintShip(ctx, kind) {
  const { hull, trim, cloth, sail, device, masts } = STYLES[kind] ?? STYLES.plain;
  shape(ctx, "M-1.35-.12-.9.14", null, INK, 0.07);
  shape(ctx, "M-1.33-.12 0-1.1.95-.14", null, "rgb(33 26 21 / 70%)", 0.025);
  shape(ctx, "M-1 .08Q-.3-.16.5-.02V.25H-.8Z", "#c9a267", INK, 0.05);
  for (const [x, size] of masts) {
    const rig = () => {
      shape(ctx, "M0 .2V-1.2", null, INK, 0.07);
      shape(ctx, "M0-1.22.46-1.12 0-1.02Z", trim, INK, 0.03);
      shape(ctx, sail, rounded(ctx, cloth, -0.6, 0.75), INK, 0.045);
      shape(ctx, device, null, kind === "red" ? CREAM : "#a8402c", 0.11);
    };
    at(ctx, x, 0, rig, size);
  }
  shape(ctx, HULL, hull, INK);
  shape(ctx, "M-.8.52H.88L.74.74H-.5Z", "rgb(10 8 20 / 32%)");
  shape(ctx, "M-.94.2-.68.3H.94M.68-.02H.94", null, trim, 0.07);
  const ports = "M-.45.44h.01M-.12.44h.01M.21.44h.01M.54.44h.01";
  shape(ctx, ports, null, INK, kind === "landing" ? 0.3 : 0.14);
  if (kind === "landing") shape(ctx, ports, null, "#f2c14e", 0.21);
}
