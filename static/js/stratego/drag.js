/** Clicking and dragging pieces, on the board and out of the tray. */

import { doubleTaps } from "../shell/double-tap.js";
import { trackPointer } from "../shell/pointer.js";
import { fitBoard, squareAt } from "./squares.js";

/**
 * @typedef {import("../shell/pointer.js").Pointer} Pointer
 * @typedef {ReturnType<typeof createDragging>} Dragging
 */

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {import("./setup-editor.js").SetupEditor} editor
 */
export function createDragging(surface, state, controls, editor) {
  /** @type {string | null} */
  let pressed = null;
  /** @type {string | null} */
  let lastTapped = null;
  let secondTap = false;
  const isSecondTap = doubleTaps();

  /** Moves the cursor to a pointer, and gives its place on the board. @param {Pointer} pointer */
  function follow({ x, y }) {
    const { cell, left, top } = fitBoard(surface.canvas.width, surface.canvas.height);
    const at = { x: (x * surface.ratio - left) / cell, y: (y * surface.ratio - top) / cell };
    const square = squareAt(at, state.bottom);
    if (square !== state.cursor || state.drag) surface.invalidate();
    state.cursor = square;
    state.keyboard = false;
    return { at, square };
  }

  function letGo() {
    state.drag = state.cursor = pressed = null;
    surface.invalidate();
  }

  /** @param {Pointer} pointer */
  function carry(pointer) {
    const { at } = follow(pointer);
    const piece = pressed && controls.isOwn(pressed) && state.board[pressed];
    if (!piece || !pointer.dragged || pointer.button !== 0) return;
    if (state.selected !== pressed && !state.drag) {
      // A press that slips within its square is still a click, such as the second one of a swap.
      if (state.cursor === pressed) return;
      controls.select(pressed);
    }
    state.drag = { piece, from: pressed, at };
    surface.invalidate();
  }

  /** @param {Pointer} pointer */
  function release(pointer) {
    const { square } = follow(pointer);
    const [from, drag] = [pressed, state.drag];
    letGo();
    if (!from) controls.select(null);
    else if (square === from && pointer.button === 2) controls.secondary(from);
    else if (square === from && !drag) tap(from);
    else if (!drag || square === from) return;
    else if (square) drop(from, square);
    else if (state.mode === "arrange") editor.remove(from);
  }

  /** The second tap of a double tap would put down the piece that the first picked. @param {string} square */
  function tap(square) {
    if (!secondTap || square !== lastTapped) controls.activate(square);
    lastTapped = square;
  }

  /** @param {string} from @param {string} to */
  async function drop(from, to) {
    state.dropped = true;
    await controls.move(from, to);
    state.dropped = false;
  }

  surface.canvas.addEventListener("pointerdown", (event) => {
    secondTap = isSecondTap(event);
  });
  // A tap is followed by a click, which would land on any window that the tap has just opened.
  surface.canvas.addEventListener("touchend", (event) => event.preventDefault());

  const destroy = trackPointer(surface, {
    down(pointer) {
      pressed = follow(pointer).square;
    },
    hover(pointer) {
      const { square } = follow(pointer);
      surface.canvas.style.cursor = square && controls.isOwn(square) ? "grab" : "";
    },
    move: carry,
    up: release,
    cancel: letGo,
    leave: letGo,
  });

  /**
   * Lets a piece be dragged from its icon in the tray to the board.
   * @param {HTMLCanvasElement} icon
   * @param {import("./types.js").Piece & {rank: string}} piece
   * @param {() => void} dragged Called as a drag ends, before the click that follows it.
   * @returns {() => void} Detaches.
   */
  function fromTray(icon, piece, dragged) {
    return trackPointer(
      { canvas: icon, point: surface.point },
      {
        move(pointer) {
          if (pointer.dragged) state.drag = { piece, from: null, at: follow(pointer).at };
          surface.invalidate();
        },
        up(pointer) {
          const { square } = follow(pointer);
          letGo();
          if (!square || state.mode !== "arrange") return;
          dragged();
          editor.place(piece.rank, square);
        },
        cancel: letGo,
      },
    );
  }

  return { fromTray, destroy };
}
