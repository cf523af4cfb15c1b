/** What each tool does to the map. */

import { PALETTES } from "../art/palette.js";
import { sideOfCopy } from "./symmetry.js";

/** @import { Grid } from "../grid.js" */
/** @import { Cell, Sheet } from "./sheet.js" */
/** @import { Symmetry } from "./symmetry.js" */

/** @typedef {"land" | "high" | "sea" | "town" | "base" | "troops" | "erase"} Tool */

/**
 * @typedef {object} Brush
 * @property {Tool} tool
 * @property {number} amount The height, depth, growth or number of troops.
 * @property {number} seat
 * @property {number} reach Steps round the cell. At `Infinity`, all the joined ground of its level.
 */

const BASE_GROWTH = 100;

/** @type {Record<Tool, (cell: Cell, amount: number, seat: number) => Cell>} */
const PAINT = {
  land: (cell) => ({ ...cell, level: 0 }),
  high: (cell, amount) => ({ ...cell, level: amount }),
  sea: (_, amount) => ({ level: -amount }),
  town: ({ level }, amount) => ({ level: Math.max(level, 0), town: [amount, 100] }),
  base: ({ level, force }, _, seat) => ({
    level: Math.max(level, 0),
    town: [BASE_GROWTH, 100],
    force: force?.[0] === seat ? force : [seat, 1],
  }),
  troops: (cell, amount, seat) => ({
    ...cell,
    level: Math.max(cell.level, 0),
    force: [seat, amount],
  }),
  erase: ({ level }) => ({ level }),
};

/** The cells under the brush. @param {Sheet} sheet @param {Grid} grid @param {Brush} brush @param {number} cell */
export function footprint({ cells }, grid, { reach }, cell) {
  if (reach !== Infinity) return [...grid.within(cell, reach)];
  const area = new Set([cell]);
  for (const found of area) {
    for (const next of grid.neighbours[found]) {
      if (cells[next]?.level === cells[cell].level) area.add(next);
    }
  }
  return [...area];
}

/**
 * @param {Sheet} sheet
 * @param {Symmetry} symmetry
 * @param {Brush} brush
 * @param {number[]} under
 * @returns {Sheet}
 */
export function painted(sheet, { images }, { tool, amount, seat }, under) {
  const cells = [...sheet.cells];
  const copies = [under, ...images.map((image) => under.map((cell) => image[cell]))];
  // The copies go first, so that a cell on the mirror's line ends with the chosen side.
  for (const [copy, targets] of [...copies.entries()].reverse()) {
    const side = sideOfCopy(seat, copy);
    for (const cell of targets) {
      if (cell < 0) continue;
      cells[cell] = PAINT[tool](cells[cell], amount, side < PALETTES.length ? side : seat);
    }
  }
  return { ...sheet, cells };
}
