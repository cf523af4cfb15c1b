/** The editor's board: the map as a match draws it, under the brush, the mirrors and the warnings. */

import { createSurface } from "../../shell/surface.js";
import { GOLD, INK, PAPER } from "../art/palette.js";
import { stroke } from "../art/tiles.js";
import { createPainter } from "../draw.js";
import { createState } from "../state.js";
import { viewOf } from "./sheet.js";
import { symmetryOf } from "./symmetry.js";

/** @import { Sheet } from "./sheet.js" */
/** @import { Mode } from "./symmetry.js" */

const WARNING = "#b3261e";

export class MapBoard {
  /** @type {number[]} The cells that a click would paint. */
  preview = [];
  /** @type {number[]} Land that the first side cannot reach. */
  cutOff = [];
  /** @type {Mode} */
  #mode = "none";
  #paint;

  /** @param {HTMLElement} element @param {Sheet} sheet */
  constructor(element, sheet) {
    this.state = { ...createState(viewOf(sheet), {}), numbers: true };
    this.symmetry = symmetryOf(this.state.grid, this.#mode);
    this.#paint = createPainter(this.state);
    this.surface = createSurface(element, (ctx, now) => this.#draw(ctx, now));
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    const view = viewOf(sheet);
    if (JSON.stringify(view.board) === JSON.stringify(this.state.view.board)) {
      this.state.view = view;
      this.state.tween.retarget(view, view, 0, 0);
    } else {
      this.state = { ...createState(view, {}), numbers: true };
      this.#paint = createPainter(this.state);
      [this.preview, this.cutOff] = [[], []];
      this.mirror(this.#mode);
    }
    this.surface.invalidate();
  }

  /** @param {Mode} mode */
  mirror(mode) {
    this.#mode = mode;
    this.symmetry = symmetryOf(this.state.grid, mode);
    this.surface.invalidate();
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} now @returns {boolean} */
  #draw(ctx, now) {
    const { grid, camera } = this.state;
    const { images } = this.symmetry;
    camera.resize(this.surface.width, this.surface.height);
    const moving = this.#paint(ctx, this.surface.ratio, now);
    /** @param {number[]} cells */
    const trace = (cells, size = 1) => {
      ctx.beginPath();
      for (const cell of cells) if (cell >= 0) grid.trace(ctx, cell, size);
    };
    trace(grid.cells.filter((cell) => images.some((image) => image[cell] < 0)));
    ctx.fillStyle = "#231a1233";
    ctx.fill();
    this.#drawCutOff(ctx);
    this.#drawMiddle(ctx);
    trace(
      [...this.preview, ...images.flatMap((image) => this.preview.map((cell) => image[cell]))],
      0.9,
    );
    stroke(ctx, INK, 3 / camera.scale);
    stroke(ctx, PAPER, 1.5 / camera.scale);
    return moving;
  }

  /** @param {CanvasRenderingContext2D} ctx */
  #drawCutOff(ctx) {
    const { grid, camera } = this.state;
    ctx.beginPath();
    for (const cell of this.cutOff) {
      const half = grid.shapes[cell].apothem * 0.6;
      ctx.moveTo(grid.x[cell] - half, grid.y[cell] + half);
      ctx.lineTo(grid.x[cell] + half, grid.y[cell] - half);
    }
    stroke(ctx, `${WARNING}99`, 1.5 / camera.scale);
  }

  /** Dashed lines for the mirrors, or a ring for the middle of a half turn. @param {CanvasRenderingContext2D} ctx */
  #drawMiddle(ctx) {
    const { grid, camera } = this.state;
    const { x, y } = this.symmetry.middle;
    const pixel = 1 / camera.scale;
    ctx.beginPath();
    if (this.#mode === "turn") ctx.arc(x ?? 0, y ?? 0, 4 * pixel, 0, 2 * Math.PI);
    else {
      ctx.setLineDash([6 * pixel]);
      if (x !== undefined) {
        ctx.moveTo(x, grid.top);
        ctx.lineTo(x, grid.bottom);
      }
      if (y !== undefined) {
        ctx.moveTo(grid.left, y);
        ctx.lineTo(grid.right, y);
      }
    }
    stroke(ctx, INK, 3 * pixel);
    stroke(ctx, GOLD, 1.5 * pixel);
    ctx.setLineDash([]);
  }
}
