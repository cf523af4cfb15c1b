/** The five tilings, as data. Every cell is a regular polygon, and y points down. */

/**
 * @typedef {object} Shape
 * @property {string} name
 * @property {number} apothem From the centre to the middle of a side.
 * @property {number} share The part of a full cell's capacity that it holds.
 * @property {{angle: number, x: number, y: number}[]} sides The way that each side faces.
 * @property {[x: number, y: number][][]} edges The two ends of each side.
 * @property {[x: number, y: number][]} corners In order round the outline.
 */

/**
 * @typedef {object} Tiling
 * @property {[x: number, y: number]} pitch From one column, and one row, to the next.
 * @property {(x: number, y: number) => Shape} shape
 * @property {(x: number, y: number) => [x: number, y: number]} centre
 * @property {(x: number, y: number) => number[][]} steps The step across each side.
 */

const ROOT3 = Math.sqrt(3);

/** @param {string} name @param {number} apothem @param {number[]} degrees @returns {Shape} */
function polygon(name, apothem, degrees, share = 1) {
  const half = Math.PI / degrees.length;
  const radius = apothem / Math.cos(half);
  const angles = degrees.map((degree) => (degree * Math.PI) / 180);
  /** @type {(angle: number) => [number, number]} */
  const corner = (angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  return {
    name,
    apothem,
    share,
    sides: angles.map((angle) => ({ angle, x: Math.cos(angle), y: Math.sin(angle) })),
    edges: angles.map((angle) => [corner(angle - half), corner(angle + half)]),
    corners: angles.map((_, n) => corner(angles[0] + half * (2 * n + 1))),
  };
}

const HEX = polygon("hex", ROOT3 / 2, [270, 210, 150, 90, 30, 330]);
const SQUARE = polygon("square", 0.5, [270, 180, 90, 0]);
const DIAMOND = polygon("diamond", Math.SQRT1_2, [225, 135, 45, 315]);
const UPRIGHT = polygon("upright", ROOT3 / 6, [210, 330, 90]);
const INVERTED = polygon("inverted", ROOT3 / 6, [150, 30, 270]);
const OCTAGON = polygon("octagon", Math.SQRT1_2, [270, 225, 180, 135, 90, 45, 0, 315]);
const SMALL_SQUARE = polygon("small square", 1 - Math.SQRT1_2, [270, 180, 90, 0], 7 / 20);

/** @type {(x: number, y: number) => boolean} */
const even = (x, y) => (x + y) % 2 === 0;

/** @param {Shape} shape */
const straightSteps = (shape) => shape.sides.map(({ x, y }) => [Math.round(x), Math.round(y)]);

/** The steps NW, SW, SE and NE, where odd columns sit half a cell lower. @param {number} x */
const slantedSteps = (x) => [
  [-1, (x % 2) - 1],
  [-1, x % 2],
  [1, x % 2],
  [1, (x % 2) - 1],
];

/** @type {Record<import("./types.js").Board["tiling"], Tiling>} */
export const TILINGS = {
  hex: {
    pitch: [1.5, ROOT3],
    shape: () => HEX,
    centre: (x, y) => [1.5 * x, ROOT3 * (y + (x % 2) / 2)],
    steps(x) {
      const [nw, sw, se, ne] = slantedSteps(x);
      return [[0, -1], nw, sw, [0, 1], se, ne];
    },
  },
  square: {
    pitch: [1, 1],
    shape: () => SQUARE,
    centre: (x, y) => [x, y],
    steps: () => straightSteps(SQUARE),
  },
  diamond: {
    pitch: [1, 2],
    shape: () => DIAMOND,
    centre: (x, y) => [x, 2 * y + (x % 2)],
    steps: slantedSteps,
  },
  triangle: {
    pitch: [0.5, ROOT3 / 2],
    shape: (x, y) => (even(x, y) ? UPRIGHT : INVERTED),
    centre: (x, y) => [x / 2, (ROOT3 / 2) * (y + (even(x, y) ? 1 : -1) / 6)],
    steps: (x, y) => [
      [-1, 0],
      [1, 0],
      [0, even(x, y) ? 1 : -1],
    ],
  },
  octagon: {
    pitch: [1, 1],
    shape: (x, y) => (even(x, y) ? OCTAGON : SMALL_SQUARE),
    centre: (x, y) => [x, y],
    steps: (x, y) => straightSteps(even(x, y) ? OCTAGON : SMALL_SQUARE),
  },
};

/** The same cells, a quarter turn clockwise. Columns, rows and `pitch` stay. @param {Tiling} tiling @returns {Tiling} */
export function turnedTiling(tiling) {
  /** @type {Map<Shape, Shape>} */
  const shapes = new Map();
  return {
    ...tiling,
    shape(x, y) {
      const straight = tiling.shape(x, y);
      const { name, apothem, sides, share } = straight;
      const degrees = sides.map(({ angle }) => (angle * 180) / Math.PI + 90);
      const shape = shapes.get(straight) ?? polygon(name, apothem, degrees, share);
      shapes.set(straight, shape);
      return shape;
    },
    centre(x, y) {
      const [across, down] = tiling.centre(x, y);
      return [-down, across];
    },
  };
}
