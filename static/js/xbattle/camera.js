/** Which part of the board is on screen. Screen points are CSS pixels. */

import { clamp } from "../shell/numbers.js";

const MARGIN = 1;
/** Half a cell's width at the closest zoom, in pixels. */
const CLOSEST = 56;

export class Camera {
  /** 1 shows the whole board. */
  zoom = 1;
  /** The board's point at the middle of the screen. */
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  /** Pixels for each unit of the board. */
  scale = 1;
  #grid;

  /** @param {import("./grid.js").Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** Half a cell's width on screen. */
  get cellRadius() {
    return this.scale * this.#grid.unit;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this, { width, height });
    this.#constrain();
  }

  /** @param {{x: number, y: number}} point */
  toBoard({ x, y }) {
    return {
      x: this.x + (x - this.width / 2) / this.scale,
      y: this.y + (y - this.height / 2) / this.scale,
    };
  }

  /** @param {{x: number, y: number}} point */
  toScreen({ x, y }) {
    return {
      x: this.width / 2 + (x - this.x) * this.scale,
      y: this.height / 2 + (y - this.y) * this.scale,
    };
  }

  /** Makes a context draw in the board's units. @param {CanvasRenderingContext2D} ctx @param {number} ratio */
  apply(ctx, ratio) {
    const scale = this.scale * ratio;
    const [x, y] = [(this.width / 2) * ratio, (this.height / 2) * ratio];
    ctx.setTransform(scale, 0, 0, scale, x - this.x * scale, y - this.y * scale);
  }

  /** Zooms, keeping what is under `about` in its place. @param {number} factor */
  zoomBy(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toBoard(about);
    this.zoom *= factor;
    this.#constrain();
    const moved = this.toBoard(about);
    this.centreOn(this.x + held.x - moved.x, this.y + held.y - moved.y);
  }

  /** @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    this.centreOn(this.x - dx / this.scale, this.y - dy / this.scale);
  }

  /** @param {number} x @param {number} y */
  centreOn(x, y) {
    Object.assign(this, { x, y });
    this.#constrain();
  }

  /** Shows some cells and their surroundings. @param {number[]} cells @param {number} closest The largest cell radius. */
  frame(cells, closest) {
    const { x, y, unit } = this.#grid;
    const [across, down] = [x, y].map((axis) => {
      const places = cells.map((cell) => axis[cell]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return { middle: (least + most) / 2, span: most - least + 8 * unit };
    });
    const scale = Math.min(closest / unit, this.width / across.span, this.height / down.span);
    this.zoomBy(scale / this.scale);
    this.centreOn(across.middle, down.middle);
  }

  /** Pans just enough to show a cell and its neighbours. @param {number} cell */
  reveal(cell) {
    const { x, y, unit } = this.#grid;
    const room = (/** @type {number} */ pixels) => Math.max(pixels / 2 / this.scale - 3 * unit, 0);
    const [across, down] = [room(this.width), room(this.height)];
    this.centreOn(
      clamp(this.x, x[cell] - across, x[cell] + across),
      clamp(this.y, y[cell] - down, y[cell] + down),
    );
  }

  /** The cells that are on screen, or nearly. */
  visibleCells() {
    const { cells, x, y, unit } = this.#grid;
    const across = this.width / 2 / this.scale + 2 * unit;
    const down = this.height / 2 / this.scale + 2 * unit;
    return cells.filter((c) => Math.abs(x[c] - this.x) < across && Math.abs(y[c] - this.y) < down);
  }

  #constrain() {
    const { left, right, top, bottom, unit } = this.#grid;
    const [width, height] = [this.width, this.height].map((size) => Math.max(size - 2 * MARGIN, 1));
    const fit = Math.min(width / (right - left), height / (bottom - top));
    this.zoom = clamp(this.zoom, 1, Math.max(CLOSEST / unit / fit, 1));
    this.scale = fit * this.zoom;
    /** @type {(value: number, from: number, to: number, pixels: number) => number} */
    const keepInside = (value, from, to, pixels) => {
      const half = Math.min(pixels / this.scale, to - from) / 2;
      return clamp(value, from + half, to - half);
    };
    this.x = keepInside(this.x, left, right, width);
    this.y = keepInside(this.y, top, bottom, height);
  }
}
