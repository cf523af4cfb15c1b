/** The mouse points and clicks. A finger drags the cursor from a distance, so as not to cover it. */

import { doubleTaps } from "../shell/double-tap.js";
import { clamp } from "../shell/numbers.js";
import { trackPointer } from "../shell/pointer.js";
import { aimAt } from "./aim.js";
import { middle } from "./board.js";
import { markedCastle } from "./state.js";

/** @import { Point, State } from "./types.js" */

/** A touchpad sends a stream of wheel events for one flick. */
const WHEEL_GAP_MS = 160;
const CASTLE_REACH = 2;
/** How far a tap may miss its target, in pixels. */
const AIM_REACH = 18;

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {State} state
 * @param {import("./camera.js").Camera} camera
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} Detaches.
 */
export function trackPointing(surface, state, camera, controls) {
  /** @type {Point} From the finger to the cursor. */
  let offset = { x: 0, y: 0 };
  let turnedAt = -Infinity;
  const isSecondTap = doubleTaps();
  let second = false;

  /** @param {import("../shell/pointer.js").Pointer} pointer */
  function follow(pointer) {
    const { x, y } = camera.toMap(pointer);
    if (!pointer.touch) controls.point(state.pointerSeat, { x, y }, "mouse");
    else if (pointer.dragged) {
      const first = camera.toMap({ x: 0, y: 0 });
      const last = camera.toMap({ x: surface.width - 1, y: surface.height - 1 });
      const to = {
        x: clamp(x + offset.x, first.x, last.x),
        y: clamp(y + offset.y, first.y, last.y),
      };
      controls.point(state.pointerSeat, to, "touch");
    }
  }

  /** A tap fires, takes the castle that is already marked, or else moves the cursor. @param {Point} at */
  function tap(at) {
    const { view, pointerSeat: seat } = state;
    const { kind } = view.phase;
    const before = markedCastle(state, seat);
    const reach = AIM_REACH / camera.viewport.cell;
    controls.point(seat, kind === "battle" ? aimAt(view, seat, at, reach) : at, "touch");
    const castle = middle(view.castles[before]);
    const marked = Math.hypot(castle.x - at.x, castle.y - at.y) < CASTLE_REACH;
    if (kind === "battle" || (kind === "choose" && marked)) controls.act(seat);
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (event.ctrlKey || !event.deltaY || !state.frame.interactive) return;
    event.preventDefault();
    if (event.timeStamp - turnedAt < WHEEL_GAP_MS) return;
    turnedAt = event.timeStamp;
    controls.rotate(state.pointerSeat, event.deltaY < 0 ? 1 : -1);
  }

  surface.canvas.addEventListener("wheel", wheel, { passive: false });
  surface.canvas.addEventListener("pointerdown", (event) => {
    second = isSecondTap(event);
  });
  return trackPointer(surface, {
    hover(pointer) {
      // At a shared keyboard, the mouse takes over a seat's cursor only after a click.
      const { hands, pointerSeat } = state;
      if (hands.size === 1 || hands.get(pointerSeat)?.device === "mouse") follow(pointer);
    },
    move: follow,
    down(pointer) {
      const seat = state.pointerSeat;
      const [hand, at] = [state.hands.get(seat), camera.toMap(pointer)];
      if (!hand) return;
      offset = { x: hand.x - at.x, y: hand.y - at.y };
      if (pointer.touch) return;
      follow(pointer);
      if (pointer.button === 0 && !pointer.ctrl) controls.act(seat);
      else controls.rotate(seat);
    },
    up(pointer) {
      if (pointer.touch && !pointer.dragged && !second) tap(camera.toMap(pointer));
    },
  });
}
