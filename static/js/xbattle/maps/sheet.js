/** A map as the editor holds it, and as the server and the board's painter take it. */

/** @import { Board, View } from "../types.js" */

/**
 * @typedef {object} Cell Replaced, never changed.
 * @property {number} level
 * @property {[growth: number, built: number]} [town]
 * @property {[seat: number, troops: number]} [force]
 */

/**
 * @typedef {object} Shape
 * @property {Board["tiling"]} tiling
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap
 * @property {"hills" | "forest"} relief
 */

/** @typedef {Shape & {cells: Cell[]}} Sheet Replaced, never changed. */
/** @typedef {Shape & {levels: number[], towns: number[][], forces: number[][]}} MapJson */

export const [HIGHEST, DEEPEST, FULL_CELL] = [4, -4, 20];
/** @type {Shape} With an even width, a half turn gives every hexagon a twin. */
const FIRST_SHAPE = { tiling: "hex", width: 16, height: 11, wrap: false, relief: "hills" };

/** @param {Shape} shape @returns {Sheet} */
export function blankSheet({ tiling, width, height, wrap, relief } = FIRST_SHAPE) {
  const cells = Array.from({ length: width * height }, () => ({ level: 0 }));
  return { tiling, width, height, wrap, relief, cells };
}

/** Cells keep their column and row. @param {Sheet} sheet @param {Shape} shape @returns {Sheet} */
export function reshaped(sheet, shape) {
  const cells = blankSheet(shape).cells.map((blank, cell) => {
    const [x, y] = [cell % shape.width, Math.floor(cell / shape.width)];
    return x < sheet.width && y < sheet.height ? sheet.cells[y * sheet.width + x] : blank;
  });
  return { ...shape, cells };
}

/** @param {MapJson} map @returns {Sheet} */
export function fromJson(map) {
  const sheet = blankSheet(map);
  const { cells } = sheet;
  for (const [cell, level] of map.levels.entries()) cells[cell].level = level;
  for (const [cell, growth, built] of map.towns) cells[cell].town = [growth, built];
  for (const [cell, seat, troops] of map.forces) cells[cell].force = [seat, troops];
  return sheet;
}

/** @param {Sheet} sheet @returns {MapJson} */
export function toJson({ cells, tiling, width, height, wrap, relief }) {
  return {
    ...{ tiling, width, height, wrap, relief },
    levels: cells.map(({ level }) => level),
    towns: cells.flatMap(({ town }, cell) => (town ? [[cell, ...town]] : [])),
    forces: cells.flatMap(({ force }, cell) => (force ? [[cell, ...force]] : [])),
  };
}

/** @param {Sheet} a @param {Sheet} b */
export function sameSheet(a, b) {
  return a === b || JSON.stringify(toJson(a)) === JSON.stringify(toJson(b));
}

/** @param {Sheet} sheet @returns {Board} */
function boardOf({ tiling, width, height, wrap, relief, cells }) {
  const levels = cells.map(({ level }) => level);
  const chequered = tiling === "triangle" || tiling === "octagon";
  return {
    ...{ tiling, width, height, relief },
    // Edges join only where the pattern fits, as docs/xbattle.md says under Geometry.
    wrap: [
      wrap && (tiling === "square" || width % 2 === 0),
      wrap && (!chequered || height % 2 === 0),
    ],
    top: Math.max(HIGHEST, ...levels),
    deepest: Math.min(DEEPEST, ...levels),
    capacity: FULL_CELL,
    teams: [],
    last_tick: 0,
    costs: {},
  };
}

/** @param {Sheet} sheet @returns {View} */
export function viewOf(sheet) {
  const none = { capitals: {}, battles: {}, reserves: {}, standing: {}, marks: {}, table: {} };
  /** @type {View} */
  const view = {
    ...none,
    tick: 0,
    out: [],
    board: boardOf(sheet),
    terrain: {},
    towns: {},
    cells: {},
  };
  for (const [cell, { level, town, force }] of sheet.cells.entries()) {
    view.terrain[cell] = level;
    if (town) view.towns[cell] = town;
    if (force) view.cells[cell] = [...force, 0];
  }
  return view;
}
