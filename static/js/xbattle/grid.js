/** A board's cells: where each lies, what adjoins it, and which one is at a point. */

import { TILINGS, turnedTiling } from "./tilings.js";

/** @import { Board, Spot } from "./types.js" */

/** The part of the way to a side that still counts as the centre. */
const CENTRE = 0.3;
/** A point is near a corner when it is this much as near to a second side. */
const CORNER = 0.72;
/** Keeps rounding from opening a crack between two cells. */
const SEAM = 1e-9;

export class Grid {
  /**
   * @param {Pick<Board, "tiling" | "width" | "height" | "wrap">} board
   * @param {boolean} [turned] Lays it a quarter turn clockwise. Cells and sides keep their numbers.
   */
  constructor({ tiling, width, height, wrap }, turned = false) {
    this.tiling = turned ? turnedTiling(TILINGS[tiling]) : TILINGS[tiling];
    this.turned = turned;
    this.diagonals = tiling === "square";
    this.columns = width;
    this.rows = height;
    this.wrap = wrap;
    this.cells = Array.from({ length: width * height }, (_, cell) => cell);
    const places = this.cells.map((cell) => this.place(cell));
    const centres = places.map(([x, y]) => this.tiling.centre(x, y));
    this.x = centres.map(([x]) => x);
    this.y = centres.map(([, y]) => y);
    this.shapes = places.map(([x, y]) => this.tiling.shape(x, y));
    /** For each cell, the cell across each side, or -1. */
    this.neighbours = places.map(([x, y]) =>
      this.tiling.steps(x, y).map(([dx, dy]) => this.at(x + dx, y + dy)),
    );
    /** For each cell, the mask of the sides that lead round to the far edge. */
    this.wrapSides = places.map(([x, y], cell) =>
      maskOf(
        this.tiling.steps(x, y).flatMap(([dx, dy], side) => {
          const direct = this.at(x + dx, y + dy, [false, false]);
          return direct === this.neighbours[cell][side] ? [] : side;
        }),
      ),
    );
    /** The apothem of a full cell. */
    this.unit = this.shapes[0].apothem;
    const xs = this.cells.flatMap((c) => this.shapes[c].corners.map(([x]) => x + this.x[c]));
    const ys = this.cells.flatMap((c) => this.shapes[c].corners.map(([, y]) => y + this.y[c]));
    this.left = Math.min(...xs);
    this.right = Math.max(...xs);
    this.top = Math.min(...ys);
    this.bottom = Math.max(...ys);
  }

  /** @param {number} cell @returns {[column: number, row: number]} */
  place(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /** The cell in a column and row, or -1. @param {number} x @param {number} y */
  at(x, y, wrap = this.wrap) {
    const column = wrap[0] ? (x + this.columns) % this.columns : x;
    const row = wrap[1] ? (y + this.rows) % this.rows : y;
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : -1;
  }

  /** A point or a step on the screen, as it is on the board before it is turned. @param {number} x @param {number} y */
  unturned(x, y) {
    return this.turned ? [y, -x] : [x, y];
  }

  /** Adds a cell's outline to a path. @param {CanvasPath} path @param {number} cell */
  trace(path, cell, size = 1) {
    const { corners } = this.shapes[cell];
    const [x, y] = [this.x[cell], this.y[cell]];
    path.moveTo(x + corners[0][0] * size, y + corners[0][1] * size);
    for (let n = 1; n < corners.length; n++) {
      path.lineTo(x + corners[n][0] * size, y + corners[n][1] * size);
    }
    path.closePath();
  }

  /**
   * @param {{x: number, y: number}} point
   * @param {number} [size] Below 1, only that much of each cell counts.
   * @returns {Spot | null}
   */
  pick({ x, y }, size = 1) {
    const { pitch } = this.tiling;
    const [column, row] = this.unturned(x, y).map((at, axis) => Math.round(at / pitch[axis]));
    for (let n = 0; n < 9; n++) {
      const cell = this.at(column + (n % 3) - 1, row + Math.floor(n / 3) - 1, [false, false]);
      if (cell < 0) continue;
      const { sides, apothem } = this.shapes[cell];
      const [dx, dy] = [x - this.x[cell], y - this.y[cell]];
      const reaches = sides.map((facing) => (facing.x * dx + facing.y * dy) / apothem);
      const reach = Math.max(...reaches);
      if (reach > size + SEAM) continue;
      const side = reaches.indexOf(reach);
      const other = reaches.findIndex((each, k) => k !== side && each > reach * CORNER);
      return { cell, side, centre: reach < CENTRE, corner: other < 0 ? null : other };
    }
    return null;
  }

  /**
   * The cells within some steps of a cell, each with the one before it on a shortest way.
   * @param {number} from
   * @param {number} steps
   * @param {(cell: number) => number[]} around
   */
  #spread(from, steps, around) {
    const before = new Map([[from, from]]);
    let ring = [from];
    for (let step = 0; step < steps; step++) {
      ring = ring.flatMap((cell) =>
        around(cell).filter((next) => next >= 0 && !before.has(next) && before.set(next, cell)),
      );
    }
    return before;
  }

  /** What a gun in `from` reaches. On squares a diagonal is one step. @param {number} from @param {number} range */
  within(from, range) {
    const around = (/** @type {number} */ cell) => {
      if (!this.diagonals) return this.neighbours[cell];
      const [x, y] = this.place(cell);
      return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.at(x + dx, y + dy)));
    };
    return new Set(this.#spread(from, range, around).keys());
  }

  /**
   * The cells after `from` on a shortest way to `to`; none if it takes more than `steps`.
   * @param {number} from
   * @param {number} to
   * @param {number} steps
   * @param {(cell: number) => boolean} passable
   */
  way(from, to, steps, passable) {
    const before = this.#spread(from, steps, (cell) => this.neighbours[cell].filter(passable));
    const way = [];
    for (let cell = to; before.has(cell) && cell !== from; cell = before.get(cell) ?? from) {
      way.unshift(cell);
    }
    return way;
  }
}

/** The sides in a view's bit mask. @param {number} mask */
export function sidesOf(mask) {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => mask & (1 << side));
}

/** @param {number[]} sides */
export function maskOf(sides) {
  return sides.reduce((mask, side) => mask | (1 << side), 0);
}
