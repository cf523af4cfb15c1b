/** Mouse, touch, wheel and keys. A mouse builds where it clicks; a finger only aims. */

import { trackPointer } from "../shell/pointer.js";
import { cellAt, nameOf } from "./squares.js";
import { ghostOf, pieceOn } from "./state.js";

/** @import { Cell, State } from "./types.js" */

/** A touchpad sends many small wheel events for one stroke. */
const WHEEL_GAP_MS = 140;
const SECONDARY = 2;

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {State} state
 * @param {import("./hand.js").Hand} hand
 * @param {(square: string) => void} pressPiece A building in the town was pressed, with nothing held.
 */
export function attachInput(surface, state, hand, pressPiece) {
  const listeners = new AbortController();
  const { signal } = listeners;
  /** @type {Cell} From a finger to the aim, so that a ghost can be dragged by any of its squares. */
  let offset = [0, 0];
  let turnedAt = -Infinity;
  let dragging = false;

  const detach = trackPointer(surface, {
    hover: (pointer) => hand.aim(cellAt(surface, pointer)),
    leave: () => hand.aim(null),
    down(pointer) {
      const cell = cellAt(surface, pointer);
      if (pointer.button === SECONDARY) hand.rotate(1);
      if (!cell) return;
      const { aim } = state;
      const grabbed = pointer.touch && aim && ghostOf(state)?.squares.includes(nameOf(cell));
      offset = grabbed ? [aim[0] - cell[0], aim[1] - cell[1]] : [0, 0];
      if (!grabbed) hand.aim(cell);
    },
    move(pointer) {
      const cell = cellAt(surface, pointer);
      if (cell) hand.aim([cell[0] + offset[0], cell[1] + offset[1]]);
    },
    up(pointer) {
      const cell = cellAt(surface, pointer);
      if (!cell || pointer.button !== 0) return;
      const square = nameOf(cell);
      if (!state.held && pieceOn(state, square)) pressPiece(square);
      else if (!pointer.touch || !ghostOf(state)) hand.build();
      else if (!pointer.dragged) hand.aim(cell);
    },
  });

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!state.held || event.ctrlKey || !event.deltaY) return;
    event.preventDefault();
    if (event.timeStamp - turnedAt < WHEEL_GAP_MS) return;
    turnedAt = event.timeStamp;
    hand.rotate(event.deltaY > 0 ? 1 : -1);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const typing =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey ? -1 : 1;
    if (event.key.toLowerCase() === "r") hand.rotate(step);
    else if (event.key.toLowerCase() === "n") hand.cycle(step);
    else if (event.key === "Escape") hand.drop();
  }

  /** Follows a building that is being dragged out of the tray. @param {PointerEvent} event */
  function dragFromTray(event) {
    if (!dragging) return;
    const cell = cellAt(surface, surface.point(event));
    if (cell) hand.aim(cell);
    if (event.type === "pointermove") return;
    dragging = false;
    if (cell && event.type === "pointerup" && event.pointerType !== "touch") hand.build();
  }

  surface.canvas.addEventListener("wheel", wheel, { signal, passive: false });
  addEventListener("keydown", key, { signal });
  addEventListener("pointermove", dragFromTray, { signal });
  addEventListener("pointerup", dragFromTray, { signal });
  addEventListener("pointercancel", dragFromTray, { signal });

  return {
    startDrag() {
      dragging = true;
    },
    destroy() {
      listeners.abort();
      detach();
    },
  };
}
