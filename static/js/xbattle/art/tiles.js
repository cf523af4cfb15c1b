/** One cell of the map: its ground, its owner's tint and its town. Nothing leaves its outline. */

import { GOLD, INK, mix, PALETTES, PAPER } from "./palette.js";

/** @import { Shape } from "../tilings.js" */
/** @import { Board } from "../types.js" */

/**
 * @typedef {object} Tile
 * @property {number | undefined} level Undefined while unexplored.
 * @property {boolean} seen In sight now.
 * @property {number} owner A seat, or -1.
 * @property {number} rim The sides that are a shore, or the border of its owner's land.
 * @property {number} wrapSides The sides that lead round to the far edge.
 * @property {[growth: number, built: number] | undefined} town
 */

const PLAIN = "#dfe0b4";
const HEIGHTS = { flat: PLAIN, hills: "#b9a073", forest: "#7f9f6b" };
const [SHALLOWS, DEEP, SURF] = ["#8dbccd", "#5b8eae", "#d5ebec"];
const [MIST, UNEXPLORED, DUSK] = ["#3a3f4a", "#33363f", "#2a2620"];
const STONE = "#f3ecdc";

// In hundredths of the cell's apothem.
const WAVES = new Path2D("M-48-12q12-14 24 0t24 0 24 0M-24 24q12-14 24 0t24 0 24 0");
const HILLS = [
  "",
  "M-34 14Q0-20 34 14",
  "M-52 16Q-20-26 10 16M0 4Q26-20 52 20",
  "M-54 28-16-28 20 28M6 6 26-18 56 28",
  "M-58 34-14-50 30 34M-30-19-19-9-10-21 2-19M14 3 32-22 60 34",
].map((path) => new Path2D(path));
/** @param {number[]} foot */
const tree = ([x, y]) => `M${x} ${y - 44}l20 36h-16v10h-8v-10h-16z`;
const WOODS = [
  [],
  [[0, 20]],
  [
    [-22, 10],
    [22, 32],
  ],
  [
    [0, -8],
    [-32, 38],
    [32, 38],
  ],
  [
    [0, -18],
    [-44, 20],
    [44, 20],
    [0, 56],
  ],
].map((feet) => new Path2D(feet.map(tree).join("")));
const HOUSES = new Path2D("M-36 26V-2l18-20L0-2v28zM0 26V-16l17-22 17 22v42z");
const KEEP = new Path2D("M-30 32v-64h14v12h9v-12H7v12h9v-12h14v64H9V12a9 9 0 0 0-18 0v20z");
const EMBLEMS = PALETTES.map(({ path }) => new Path2D(path));

/**
 * @param {Board} board
 * @param {boolean} dark
 * @returns {(ctx: CanvasRenderingContext2D, shape: Shape, tile: Tile, pixel: number) => void} Fills
 *   the current path. The context has the cell's centre at 0, 0 and its sides 100 away, and `pixel`
 *   is a CSS pixel in those units.
 */
export function tilePainter(board, dark) {
  /** @type {Map<string, Record<string, string>>} */
  const palettes = new Map();

  /** @param {Tile} tile */
  function palette({ level, seen, owner }) {
    if (level === undefined) return { ground: UNEXPLORED, line: mix(UNEXPLORED, PAPER, 0.07) };
    const sea = level < 0;
    const bare = sea
      ? mix(SHALLOWS, DEEP, (level + 1) / Math.min(board.deepest + 1, -1))
      : mix(PLAIN, HEIGHTS[board.relief], level / Math.max(board.top, 1));
    const colour = PALETTES[owner]?.colour;
    /** @param {string} lit */
    const shade = (lit) => mix(mix(lit, DUSK, dark ? 0.16 : 0), MIST, seen ? 0 : 0.55);
    const ground = colour ? mix(bare, mix(colour, "#ffffff", 0.5), 0.68) : bare;
    return {
      ground: shade(ground),
      line: shade(mix(ground, INK, sea ? 0.06 : 0.2)),
      detail: shade(sea ? mix(ground, SURF, 0.45) : mix(ground, INK, 0.27)),
      rim: shade(colour ?? SURF),
      stone: shade(STONE),
    };
  }

  return (ctx, shape, tile, pixel) => {
    const { level, owner, rim, wrapSides, town } = tile;
    const key = `${level} ${tile.seen} ${owner}`;
    const colours = palettes.get(key) ?? /** @type {Record<string, string>} */ (palette(tile));
    palettes.set(key, colours);
    ctx.fillStyle = colours.ground;
    ctx.fill();
    stroke(ctx, colours.line, pixel * 1.2);
    if (rim) paintRim(ctx, shape, rim, colours.rim, Math.max(9, pixel));
    if (wrapSides) paintWrapSides(ctx, shape, wrapSides, Math.max(14, 2 * pixel));
    if (level === undefined) return;
    if (town) paintWall(ctx, town, colours.stone, pixel);
    if (owner >= 0) {
      ctx.scale(2.2, 2.2);
      ctx.fillStyle = colours.rim;
      ctx.fill(EMBLEMS[owner]);
    } else if (town?.[1] === 100) {
      const building = town[0] < 100 ? HOUSES : KEEP;
      ctx.fillStyle = colours.stone;
      ctx.fill(building);
      stroke(ctx, INK, 5, building);
    } else if (pixel < 12) {
      const height = Math.min(Math.ceil((level / Math.max(board.top, 1)) * 4), 4);
      ctx.fillStyle = colours.detail;
      if (level < 0) stroke(ctx, colours.detail, 6, WAVES);
      else if (board.relief === "forest") ctx.fill(WOODS[height]);
      else if (height) stroke(ctx, colours.detail, 6, HILLS[height]);
    }
  };
}

/** @param {CanvasRenderingContext2D} ctx @param {string} colour @param {number} width @param {Path2D} [path] */
export function stroke(ctx, colour, width, path) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  if (path) ctx.stroke(path);
  else ctx.stroke();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shape} shape
 * @param {number} sides
 * @param {string} colour
 * @param {number} width
 */
function paintRim(ctx, { edges, apothem }, sides, colour, width) {
  const size = (100 - width / 2) / apothem;
  ctx.beginPath();
  edges.forEach(([from, to], side) => {
    if (!(sides & (1 << side))) return;
    ctx.moveTo(from[0] * size, from[1] * size);
    ctx.lineTo(to[0] * size, to[1] * size);
  });
  stroke(ctx, colour, width);
}

/**
 * A dotted line along the sides where the board wraps.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shape} shape
 * @param {number} sides
 * @param {number} width
 */
function paintWrapSides(ctx, shape, sides, width) {
  paintRim(ctx, shape, sides, INK, width);
  ctx.setLineDash([0, 2 * width]);
  stroke(ctx, GOLD, width * 0.8);
  ctx.setLineDash([]);
}

/**
 * A wall, wider the more the town makes, and an arc while it is being built.
 * @param {CanvasRenderingContext2D} ctx
 * @param {[growth: number, built: number]} town
 * @param {string} stone
 * @param {number} pixel
 */
function paintWall(ctx, [growth, built], stone, pixel) {
  const radius = built < 100 ? 76 : 62 + Math.min(growth, 100) * 0.16;
  ctx.beginPath();
  ctx.arc(0, 0, radius, -Math.PI / 2, (built / 50 - 0.5) * Math.PI);
  stroke(ctx, INK, 19);
  stroke(ctx, stone, 11);
  if (built < 100 || pixel > 9) return;
  ctx.lineCap = "butt";
  ctx.setLineDash([(radius * Math.PI) / 16]);
  stroke(ctx, "#8a7c68", 11);
  ctx.setLineDash([]);
  ctx.lineCap = "round";
}
