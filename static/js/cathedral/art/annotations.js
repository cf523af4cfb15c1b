/** The analysis board's suggested buildings. The unit is a square. */

import { cellOf, nameOf } from "../squares.js";
import { area, border, disc, fill, stroke } from "./shapes.js";

/** @import { Mark } from "../../shell/types.js" */
/** @import { Cell, Piece, View } from "../types.js" */

const INK = "#1c1208";
const COLOURS = { strong: "#7dff8a", faint: "#ffffff", bad: "#ff8a73" };

/** An event lists its squares, and may have a facing that `shapes` leaves out. @param {View} view @param {Mark} mark @returns {Piece} */
function pieceOf({ shapes, turn }, { action }) {
  const { building, facing, square } = action;
  const poses = shapes[turn ?? 0][building];
  const [x, y] = cellOf(square);
  const squares = action.squares ?? poses[facing].map(([dx, dy]) => nameOf([x + dx, y + dy]));
  return { building, facing, square, squares, seat: building === "CA" ? undefined : turn };
}

/** @param {CanvasRenderingContext2D} ctx @param {Cell} cell @param {Mark} mark */
function paintLabel(ctx, [x, y], { label, tone }) {
  fill(ctx, disc(x + 0.5, y + 0.5, 0.27), COLOURS[tone], INK);
  ctx.save();
  ctx.translate(x + 0.5, y + 0.5);
  ctx.scale(0.01, 0.01);
  Object.assign(ctx, {
    fillStyle: INK,
    font: "700 38px system-ui, sans-serif",
    textAlign: "center",
  });
  ctx.fillText(label, 0, 13, 44);
  ctx.restore();
}

/**
 * The strong mark is a ghost of its building, and the others are outlines.
 * @param {CanvasRenderingContext2D} ctx
 * @param {View} view
 * @param {Mark[]} marks
 * @param {(piece: Piece, alpha: number) => void} paintBuilding
 */
export function paintMarks(ctx, view, marks, paintBuilding) {
  const shown = marks
    .filter(({ action }) => action.type === "place")
    .map((mark) => ({ mark, piece: pieceOf(view, mark) }))
    .sort((a, b) => Number(a.mark.tone === "strong") - Number(b.mark.tone === "strong"));
  for (const { mark, piece } of shown) {
    const cells = piece.squares.map(cellOf);
    if (mark.tone === "strong") paintBuilding(piece, 0.7);
    else fill(ctx, area(cells), `${COLOURS[mark.tone]}50`);
    stroke(ctx, border(cells), `${INK}b0`, 0.1);
    stroke(ctx, border(cells), COLOURS[mark.tone], 0.06);
  }
  // Each label goes on a square that as few other marks cover as may be.
  const crowd = shown.flatMap(({ piece }) => piece.squares);
  const sharers = (/** @type {string} */ square) => crowd.filter((each) => each === square).length;
  for (const { mark, piece } of shown) {
    const [square] = piece.squares.toSorted((a, b) => sharers(a) - sharers(b));
    crowd.push(square, square, square);
    paintLabel(ctx, cellOf(square), mark);
  }
}
