// Compares what the pointer picks with what the painter has put on the canvas.

import { createSurface } from "/js/shell/surface.js";
import { createPainter } from "/js/xbattle/draw.js";
import { trackGestures } from "/js/xbattle/gestures.js";
import { Grid } from "/js/xbattle/grid.js";
import { createState } from "/js/xbattle/state.js";

const OFF_BOARD = -1;
/** In CSS pixels: between samples, and how near to an outline a sample is left unjudged. */
const [SPACING, MARGIN] = [3.7, 1.5];
const RING = [0, 1, 2, 3, 4, 5].map((n) =>
  [Math.cos, Math.sin].map((wave) => MARGIN * wave((n * Math.PI) / 3)),
);

/**
 * Tells which cell is shown at a point. The board is painted once for each bit of a cell's number,
 * with the cells that have that bit explored (light) and the others not (dark).
 */
function readCells(state, surface) {
  const { ctx, canvas, ratio } = surface;
  const paint = createPainter(state);
  const pictures = [];
  let now = 0;
  for (let bit = 1; bit < state.grid.cells.length; bit *= 2) {
    const lit = state.grid.cells.filter((cell) => cell & bit);
    state.view = { ...state.view, terrain: Object.fromEntries(lit.map((cell) => [cell, 0])) };
    do {
      ctx.reset();
      now += 1000;
    } while (paint(ctx, ratio, now));
    pictures.push(ctx.getImageData(0, 0, canvas.width, canvas.height).data);
  }
  const stride = canvas.width;
  return (x, y) => {
    const at = 4 * (Math.floor(y * ratio) * stride + Math.floor(x * ratio));
    if (pictures[0][at + 3] < 128) return OFF_BOARD;
    let cell = 0;
    for (let n = 0; n < pictures.length; n++) if (pictures[n][at] > 120) cell |= 1 << n;
    return cell;
  };
}

/** Pixels on an outline are a blend, and may read as any cell. */
function onOutline(at, x, y) {
  const cell = at(x, y);
  return RING.some(([dx, dy]) => at(x + dx, y + dy) !== cell);
}

/** The middle of the pixels of each cell that the canvas's edge does not cut. */
function centroids(at, width, height) {
  const sums = [];
  for (let y = 2.5; y < height - 2; y++) {
    for (let x = 2.5; x < width - 2; x++) {
      const cell = at(x, y);
      if (cell === OFF_BOARD || onOutline(at, x, y)) continue;
      sums[cell] ??= { x: 0, y: 0, count: 0, cut: false };
      const sum = sums[cell];
      sum.cut ||= x < 4 || y < 4 || x > width - 4 || y > height - 4;
      sum.x += x;
      sum.y += y;
      sum.count++;
    }
  }
  return sums.map(({ x, y, count, cut }) => !cut && [x / count, y / count]);
}

/** The side that faces the point, by where the neighbours were painted; -1 if it is too close to call. */
function sideFacing([x, y], middle, neighbours) {
  const reaches = neighbours.map(([nx, ny]) => {
    const [dx, dy] = [nx - middle[0], ny - middle[1]];
    return ((x - middle[0]) * dx + (y - middle[1]) * dy) / Math.hypot(dx, dy);
  });
  const [most, second] = reaches.toSorted((a, b) => b - a);
  return most - second < 2 * MARGIN ? -1 : reaches.indexOf(most);
}

/** `neighbours` is the server's table. */
export function check(board, neighbours, zoom, turned) {
  const state = createState({ board }, {});
  Object.assign(state.grid, new Grid(board, turned));
  const surface = createSurface(document.getElementById("stage"), () => {});
  const { canvas, width, height } = surface;
  state.camera.resize(width, height);
  state.camera.zoomBy(zoom, { x: width * 0.43, y: height * 0.56 });
  const at = readCells(state, surface);
  const middles = centroids(at, width, height);
  const detach = trackGestures(surface, state, {}, {}, () => {});
  const { left, top } = canvas.getBoundingClientRect();
  const result = { samples: 0, cells: 0, sides: 0, wrong: [] };

  for (let y = 2; y < height - 2; y += SPACING) {
    for (let x = 2; x < width - 2; x += SPACING) {
      result.samples++;
      const cell = at(x, y);
      if (onOutline(at, x, y)) continue;
      canvas.dispatchEvent(
        new PointerEvent("pointermove", { clientX: left + x, clientY: top + y }),
      );
      const picked = state.hover;
      result.cells++;
      if ((picked?.cell ?? OFF_BOARD) !== cell) result.wrong.push({ x, y, cell, picked });
      const around = neighbours[cell]?.map((next) => next !== cell && middles[next]);
      if (!middles[cell] || !around.every(Boolean)) continue;
      const side = sideFacing([x, y], middles[cell], around);
      if (side < 0) continue;
      result.sides++;
      if (picked?.side !== side) result.wrong.push({ x, y, side, picked });
    }
  }
  detach();
  surface.destroy();
  return { ...result, wrong: result.wrong.slice(0, 5) };
}
