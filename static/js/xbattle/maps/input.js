/** Painting by mouse, touch and keyboard. */

import { trackPointer } from "../../shell/pointer.js";
import { announce } from "../../site/toast.js";
import { trackZoom } from "../zoom.js";
import { footprint, painted } from "./brush.js";
import { describeCell } from "./words.js";

/** @import { Pointer } from "../../shell/pointer.js" */
/** @import { MapBoard } from "./board.js" */
/** @import { Brush } from "./brush.js" */
/** @import { EditHistory } from "./history.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} element It holds the board, and takes the focus.
 * @param {MapBoard} board
 * @param {EditHistory} history
 * @param {() => Brush} brush
 */
export function trackInput(element, board, history, brush) {
  const { surface } = board;
  let last = { x: 0, y: 0 };

  /** @param {{x: number, y: number}} point */
  const cellAt = (point) => board.state.grid.pick(board.state.camera.toBoard(point))?.cell;
  /** @param {number} cell */
  const under = (cell, using = brush()) => footprint(history.sheet, board.state.grid, using, cell);

  /** @param {number[]} cells */
  function paint(cells, using = brush()) {
    const covered = cells.flatMap((cell) => under(cell, using));
    history.draw(painted(history.sheet, board.symmetry, using, covered));
  }

  /** @param {number | undefined} cell */
  function preview(cell) {
    board.preview = cell === undefined ? [] : brush().reach === Infinity ? [cell] : under(cell);
    surface.invalidate();
  }

  /** Paints every cell since the last point, so that a quick drag leaves no gaps. @param {Pointer} to */
  function paintTo(to) {
    const [dx, dy] = [to.x - last.x, to.y - last.y];
    const count = Math.ceil(Math.hypot(dx, dy) / (board.state.camera.cellRadius / 3)) || 1;
    const crossed = Array.from({ length: count }, (_, n) => {
      const part = (n + 1) / count;
      return cellAt({ x: last.x + dx * part, y: last.y + dy * part }) ?? [];
    });
    paint([...new Set(crossed.flat())]);
  }

  trackPointer(surface, {
    down(pointer) {
      board.state.cursor = null;
      last = pointer;
      if (pointer.button === 0) paintTo(pointer);
    },
    move(pointer) {
      if (!pointer.dragged) return;
      if (pointer.button !== 0) board.state.camera.panBy(pointer.x - last.x, pointer.y - last.y);
      else if (brush().reach !== Infinity) paintTo(pointer);
      last = pointer;
      preview(pointer.touch ? undefined : cellAt(pointer));
    },
    up: () => history.finish(),
    // A second finger begins a pinch, so what the first one painted was not meant.
    cancel: () => history.abandon(),
    hover: (pointer) => preview(cellAt(pointer)),
    leave: () => preview(undefined),
  });
  trackZoom(
    surface,
    {
      zoomBy: (factor, about) => board.state.camera.zoomBy(factor, about),
      panBy: (dx, dy) => board.state.camera.panBy(dx, dy),
    },
    surface.invalidate,
  );

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { state } = board;
    const { grid, camera } = state;
    const from = state.cursor ?? grid.pick(camera)?.cell ?? 0;
    let cell = from;
    if (event.key in ARROWS) {
      const [[x, y], [dx, dy]] = [grid.place(from), ARROWS[event.key]];
      const next = grid.at(x + dx, y + dy);
      if (next >= 0 && state.cursor !== null) cell = next;
      if (event.shiftKey) paint([from, cell]);
    } else if (event.key === " " || event.key === "Enter") paint([cell]);
    else if (event.key === "Delete" || event.key === "Backspace") {
      paint([cell], { ...brush(), tool: "erase", reach: 0 });
    } else return;
    event.preventDefault();
    history.finish();
    state.cursor = cell;
    camera.reveal(cell);
    preview(cell);
    announce(describeCell(history.sheet, cell));
  });
}
