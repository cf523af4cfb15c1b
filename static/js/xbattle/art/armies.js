/** Every side's vectors, troops and battles. */

import { sidesOf } from "../grid.js";
import { capacityOf, isSea } from "../state.js";
import { INK, mix, PALETTES, PAPER } from "./palette.js";
import {
  ARROW,
  discRadius,
  FULL_DISC,
  paintArrows,
  paintBurst,
  paintDisc,
  paintForces,
  paintSwords,
  SHORT_ARROW,
  SMALLEST_TEXT,
  write,
} from "./pieces.js";
import { REACH, Sprites } from "./sprites.js";

/** @import { State } from "../types.js" */

/** The least cell radius, in pixels, at which counts are legible and flow is shown. */
const DETAILED = 11;
/** The size at which a count's sprite is written. */
const COUNT_SIZE = 110;

/**
 * Draws in a cell's own units: its centre is 0, 0 and its sides are 100 away.
 * @param {CanvasRenderingContext2D} ctx
 * @param {State} state
 * @param {number} cell
 * @param {() => void} paint
 */
export function inCell(ctx, { grid }, cell, paint) {
  const unit = grid.shapes[cell].apothem / 100;
  ctx.save();
  ctx.transform(unit, 0, 0, unit, grid.x[cell], grid.y[cell]);
  paint();
  ctx.restore();
}

/** The size of the smallest legible text, in a cell's own units. @param {State} state @param {number} cell */
export function legibleSize({ grid, camera }, cell) {
  return (SMALLEST_TEXT * 100) / (grid.shapes[cell].apothem * camera.scale);
}

/** The painter returns true while some sprites still need repainting for this zoom. @param {State} state */
export function createArmies(state) {
  const { grid, camera, tween } = state;
  const sprites = new Sprites();
  const shapes = [...new Set(grid.shapes)];

  /** @param {CanvasRenderingContext2D} ctx @param {HTMLCanvasElement} sprite @param {number} cell */
  function stamp(ctx, sprite, cell, size = 1) {
    const half = (grid.shapes[cell].apothem * size * REACH) / 100;
    ctx.drawImage(sprite, grid.x[cell] - half, grid.y[cell] - half, 2 * half, 2 * half);
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} cell */
  function vectors(ctx, cell) {
    const [seat, troops, mask] = state.view.cells[cell];
    if (!mask) return;
    const shape = grid.shapes[cell];
    const key = -(((seat * 2 + shapes.indexOf(shape)) * 2 + (troops ? 1 : 0)) * 256 + mask);
    const sprite =
      sprites.get(key) ??
      sprites.make(key, (pen) => {
        const outline = mix(PALETTES[seat].colour, INK, 0.6);
        paintArrows(pen, shape, mask, troops ? ARROW : SHORT_ARROW, PAPER, outline);
      });
    stamp(ctx, sprite, cell);
  }

  /** A drop runs along each vector that has troops to send. @param {CanvasRenderingContext2D} ctx @param {number} cell @param {number} progress */
  function flow(ctx, cell, progress) {
    const { view } = state;
    const [seat, troops, mask] = view.cells[cell];
    if (!mask || troops <= (view.reserves[cell] ?? 0) || cell in view.battles) return;
    const { sides, apothem } = grid.shapes[cell];
    const along = apothem * (0.3 + 1.5 * progress);
    ctx.beginPath();
    for (const side of sidesOf(mask)) {
      const next = grid.neighbours[cell][side];
      const [owner, there] = view.cells[next] ?? [];
      if (next < 0 || isSea(view, next)) continue;
      if (owner === seat && there >= capacityOf(state, next)) continue;
      const [x, y] = [grid.x[cell] + sides[side].x * along, grid.y[cell] + sides[side].y * along];
      ctx.moveTo(x, y);
      ctx.arc(x, y, apothem * 0.11 * Math.sin(progress * Math.PI), 0, 2 * Math.PI);
    }
    ctx.fillStyle = PALETTES[seat].colour;
    ctx.fill();
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} cell @param {number} progress @param {boolean} detailed */
  function disc(ctx, cell, progress, detailed) {
    const [seat, troops] = state.view.cells[cell];
    const shown = tween.troops(cell, progress);
    if (!shown || cell in state.view.battles) return;
    const counted = detailed && (state.numbers || seat === state.seat);
    const { teams } = state.view.board;
    const ally = state.seat !== null && seat !== state.seat && teams[seat] === teams[state.seat];
    const key = (counted ? 32 : 0) + (ally ? 16 : 0) + seat;
    const sprite =
      sprites.get(key) ?? sprites.make(key, (pen) => paintDisc(pen, seat, counted, ally));
    const size = discRadius(shown / capacityOf(state, cell)) / FULL_DISC;
    stamp(ctx, sprite, cell, size);
    if (counted) count(ctx, cell, seat, troops || 1, size);
  }

  /**
   * A count fits its disc, unless it would then be too small to read.
   * @param {CanvasRenderingContext2D} ctx @param {number} cell @param {number} seat
   * @param {number} troops @param {number} discSize
   */
  function count(ctx, cell, seat, troops, discSize) {
    const { colour, ink } = PALETTES[seat];
    const key = troops * 64 + seat;
    const sprite =
      sprites.get(key) ?? sprites.make(key, (pen) => write(pen, troops, COUNT_SIZE, ink, colour));
    const fitted = (troops < 10 ? 92 : 70) * discSize;
    stamp(ctx, sprite, cell, Math.max(fitted, legibleSize(state, cell)) / COUNT_SIZE);
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} cell @param {number} progress */
  function battle(ctx, cell, progress) {
    const throb = 1 + 0.12 * Math.sin(progress * Math.PI);
    stamp(ctx, sprites.get("burst") ?? sprites.make("burst", paintBurst), cell, throb);
    inCell(ctx, state, cell, () => paintForces(ctx, state.view.battles[cell]));
    stamp(ctx, sprites.get("swords") ?? sprites.make("swords", paintSwords), cell);
  }

  /** @param {CanvasRenderingContext2D} ctx @param {number} ratio @param {number[]} cells @param {number} progress */
  return (ctx, ratio, cells, progress) => {
    const { view } = state;
    const detailed = camera.cellRadius >= DETAILED;
    sprites.fit(camera.cellRadius * ratio);
    const owned = cells.filter((cell) => cell in view.cells);
    for (const cell of owned) vectors(ctx, cell);
    if (detailed && progress < 1) for (const cell of owned) flow(ctx, cell, progress);
    for (const cell of owned) disc(ctx, cell, progress, detailed);
    for (const cell of cells) if (cell in view.battles) battle(ctx, cell, progress);
    return sprites.stretched;
  };
}
