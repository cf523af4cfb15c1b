/** The pictures in the help. They are parts of one battlefield, drawn as a match would draw it. */

import { paintEffect } from "./art/effects.js";
import { blankPicture } from "./art/sprites.js";
import { CANNON_STRENGTH, HEIGHT, TILES, WIDTH } from "./board.js";
import { paintGhost } from "./cursors.js";
import { enclose } from "./prediction.js";
import { Scene } from "./scene.js";

/** @import { Ball, View } from "./types.js" */

const PIXELS = 24;
/**
 * `~` water, `#` wall, `x` breach, `h` house, `g` grunt, `!` fire and `*` bonus square. By their
 * top left tiles: `C` castle, `O` cannon, `B` big gun and `A` balloon.
 */
const DRAWING = `
  ........................~~~...............
  .########..########.....~~~.#.............
  .#......#..#...O..#.O...~~~.#...#####xx...
  .#......#..#......#.....~~~.#...#......x..
  .#..C...#..#.C....#.....~~~.x...#......#..
  .#......#..#......#....~~~..#...#..C...#..
  .#......#..#...O..#.O..~~~..#...#......#..
  .#......#..#......#....~~~..#...#......#..
  .########..########....~~~..#...########..
  .......................~~~................
  ..........................................
  ..........................................
  .B..!..A.....h............................
  ...............g...*......................`
  .trim()
  .split(/\s+/);
/** Each picture's left, top, width and height, in tiles. */
const AREAS = {
  choose: [0, 0.5, 10, 9],
  cannons: [10, 0.5, 10, 9],
  battle: [19.7, 0.5, 10, 9],
  build: [31, 0.5, 10, 9],
  big_gun: [0.7, 11.4, 4.6, 4],
  balloon: [6.3, 11.2, 3.4, 3],
  house: [12.7, 11.5, 3.4, 3],
  bonus: [17.8, 12, 3.4, 3],
};
/** @type {Ball[]} */
const BALLS = [
  { seat: 0, gun: 0, from: [20, 2], to: [28, 2], launch: -2, lands: 14 },
  { seat: 0, gun: 1, from: [20, 6], to: [28, 7], launch: -9, lands: 7 },
];

/** @param {string} mark */
const tilesMarked = (mark) => TILES.filter(([x, y]) => DRAWING[y]?.[x] === mark);

/** @param {string} mark @param {object} [fields] */
function things(mark, fields) {
  const entries = tilesMarked(mark).map(([x, y]) => [`${x},${y}`, { seat: 0, x, y, ...fields }]);
  return Object.fromEntries(entries);
}

/** As much of a view as drawing reads. @returns {View} */
function viewOfDrawing() {
  const rows = Array.from({ length: HEIGHT }, (_, y) => DRAWING[y] ?? ".".repeat(WIDTH));
  const gun = { hp: CANNON_STRENGTH, armed: true };
  /** @type {any} */
  const view = {
    map: rows.map((row) => row.replace(/[^~]/g, (_, x) => (x === 28 ? "b" : "a"))),
    ground: enclose(rows),
    phase: { kind: "build" },
    shapes: {
      corner: [
        [-2, 0],
        [-1, 0],
        [0, 0],
        [0, 1],
      ],
    },
    players: { 0: { home: 0, pieces: ["corner"] } },
    castles: Object.values(things("C", { enclosed: true })),
    cannons: { ...things("O", gun), ...things("B", { ...gun, size: 3 }) },
    balloons: things("A"),
    houses: things("h"),
    grunts: things("g"),
    fires: things("!"),
    bonuses: things("*"),
  };
  return view;
}

/** @param {Iterable<HTMLCanvasElement>} canvases Each names its picture in `data-picture`. */
export function paintHelp(canvases) {
  const ctx = blankPicture(WIDTH * PIXELS, HEIGHT * PIXELS);
  ctx.scale(PIXELS, PIXELS);
  const [view, breaches] = [viewOfDrawing(), tilesMarked("x")];
  const moment = { view, tick: 0, pixels: PIXELS, still: false, balls: BALLS, breaches };
  new Scene().draw(ctx, { ...moment, aim: () => undefined }, () => {
    paintEffect(
      ctx,
      { kind: "breach", born: 0, x: 28.5, y: 4.5, tiles: [], text: "" },
      0.13,
      false,
      1,
    );
    paintGhost(ctx, view, 0, { x: 39.5, y: 2.5, rotation: 0 }, 1);
  });
  for (const canvas of canvases) {
    const area = AREAS[/** @type {keyof typeof AREAS} */ (canvas.dataset.picture)];
    const [left, top, width, height] = area.map((tiles) => Math.round(tiles * PIXELS));
    Object.assign(canvas, { width, height });
    canvas.getContext("2d")?.drawImage(ctx.canvas, -left, -top);
  }
}
