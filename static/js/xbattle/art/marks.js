/** What lies over the troops: capitals, and the orders that cells carry. */

import { ICONS } from "../icons.js";
import { inCell, legibleSize } from "./armies.js";
import { GOLD, INK, PALETTES, PAPER } from "./palette.js";
import { paintArrows, write } from "./pieces.js";
import { stroke } from "./tiles.js";

/** @import { State } from "../types.js" */

const PATHS = Object.fromEntries(Object.entries(ICONS).map(([name, d]) => [name, new Path2D(d)]));
/** A larger number on a shield would hide the troops' count. */
const LARGEST_RESERVE_TEXT = 60;
/** A stop sign: an octagon with a bar. */
const HALT = new Path2D("M-16-38H16L38-16V16L16 38H-16L-38 16V-16ZM-7-22V22H7V-22Z");
/** @type {Record<string, Path2D>} */
const POINTERS = {
  chain: new Path2D("M-6-6H8V6H-6ZM26-6H40V6H26ZM58-20 90 0 58 20Z"),
  march: new Path2D("M52-28H68L88 0 68 28H52L72 0ZM80-28H96L116 0 96 28H80L100 0Z"),
  turn: new Path2D("M-8-28H8L28 0 8 28H-8L12 0ZM22-28H38L58 0 38 28H22L42 0Z"),
};

/** @param {CanvasRenderingContext2D} ctx @param {string} name @param {number} x @param {number} y @param {string} fill */
function emblem(ctx, name, x, y, fill) {
  ctx.transform(3, 0, 0, 3, x - 36, y - 36);
  ctx.fillStyle = fill;
  ctx.fill(PATHS[name]);
  stroke(ctx, INK, 1.8, PATHS[name]);
}

/** @param {CanvasRenderingContext2D} ctx @param {State} state */
export function paintMarks(ctx, state) {
  const { view, grid } = state;
  /** @template T @param {Record<string, T>} part @param {(value: T, cell: number) => void} paint */
  const each = (part, paint) => {
    for (const [key, value] of Object.entries(part)) {
      inCell(ctx, state, Number(key), () => paint(value, Number(key)));
    }
  };

  for (const [seat, marks] of Object.entries(view.marks)) {
    const { colour } = PALETTES[Number(seat)];
    each(marks, ([kind, sides], cell) => {
      if (kind !== "halt")
        paintArrows(ctx, grid.shapes[cell], sides, POINTERS[kind], colour, PAPER);
      else paintArrows(ctx, grid.shapes[cell], 1, HALT, colour, PAPER);
    });
  }
  each(view.reserves, (troops, cell) => {
    emblem(ctx, "reserve", -52, 50, PAPER);
    const size = Math.max(legibleSize(state, cell), 30);
    if (size > LARGEST_RESERVE_TEXT) return;
    ctx.transform(1 / 3, 0, 0, 1 / 3, 12, 11.5);
    write(ctx, troops, size, INK, PAPER);
  });
  each(view.standing, ({ order }) => {
    ctx.beginPath();
    ctx.arc(52, 50, 34, 0, 2 * Math.PI);
    ctx.fillStyle = PAPER;
    ctx.fill();
    stroke(ctx, INK, 4);
    ctx.transform(2.2, 0, 0, 2.2, 52 - 26.4, 50 - 26.4);
    stroke(ctx, INK, 2.2, PATHS[order]);
  });
  each(view.capitals, () => emblem(ctx, "crown", 0, -70, GOLD));
}
