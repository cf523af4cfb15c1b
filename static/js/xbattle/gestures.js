/** Mouse and touch on the board: clicks, chains, rectangles and panning. */

import { trackPointer } from "../shell/pointer.js";
import { gettext } from "../site/i18n.js";
import { clickOrder, sidesAt, startsChain, toolOrder } from "./click-orders.js";
import { isOwn, markAt } from "./state.js";
import { createTouch, FINGER_RADIUS } from "./touch.js";

/** @import { Pointer } from "../shell/pointer.js" */
/** @import { Spot, State } from "./types.js" */

/** A drag enters a cell only this far in, so that clipping a corner does not bend a chain. */
const CORE = 0.82;
/** The tools that a drag applies to every cell that it crosses. */
const BRUSHES = ["clear", "reserve", "repeat"];

/** The spot under a point of the surface. @param {State} state @param {{x: number, y: number}} point */
function spotAt({ grid, camera }, point, size = 1) {
  return grid.pick(camera.toBoard(point), size);
}

/**
 * @param {import("../shell/surface.js").Surface} surface
 * @param {State} state
 * @param {import("./orders.js").Orders} orders
 * @param {import("./pings.js").Pings} pings
 * @param {() => void} changed
 * @returns {() => void} Detaches.
 */
export function trackGestures(surface, state, orders, pings, changed) {
  const { camera, options } = state;
  /** @type {"chain" | "area" | "brush" | "pan"} */
  let mode = "pan";
  /** @type {Spot | null} */
  let start = null;
  let last = { x: 0, y: 0 };
  let strayed = false;
  const brushed = new Set();
  const touch = createTouch(surface.canvas, state);

  /** @param {Pointer} pointer */
  function meansPing({ button, alt }) {
    return state.canPing && button === 0 && (alt || state.tool === "ping");
  }

  /** @param {Pointer} pointer @param {number} from @returns {typeof mode} */
  function modeFor(pointer, from) {
    const { button, ctrl } = pointer;
    if (!state.canOrder || state.shot || button === 2 || meansPing(pointer)) return "pan";
    if (options.bound && (ctrl || state.tool === "area")) return "area";
    if (button !== 0 || !startsChain(state, from)) return "pan";
    return BRUSHES.includes(state.tool) ? "brush" : "chain";
  }

  /** The cells on the line from the last point, which a quick drag leaps over. @param {Pointer} to */
  function crossed(to) {
    const [dx, dy] = [to.x - last.x, to.y - last.y];
    const count = Math.ceil(Math.hypot(dx, dy) / (camera.cellRadius / 4));
    const cells = Array.from({ length: count }, (_, n) => {
      const part = (n + 1) / count;
      return spotAt(state, { x: last.x + dx * part, y: last.y + dy * part }, CORE)?.cell ?? [];
    });
    return new Set(cells.flat());
  }

  /** @param {number} cell */
  function brush(cell) {
    const applies = isOwn(state, cell) || (state.tool === "clear" && markAt(state, cell));
    if (applies && !brushed.has(cell)) orders.give(toolOrder(state, state.tool, cell));
    brushed.add(cell);
  }

  /** @param {Spot} spot @param {Pointer} pointer */
  function click(spot, pointer) {
    const meaning = pointer.touch ? touch.meaning(spot) : "order";
    if (meaning === "zoom") {
      camera.zoomBy(FINGER_RADIUS / camera.cellRadius, pointer);
      camera.reveal(spot.cell);
    }
    if (meaning === "look" || meaning === "zoom") {
      state.touched = spot.cell;
      changed();
    }
    if (meaning !== "order" || !state.canOrder) return;
    if (!state.shot) orders.give(clickOrder(state, spot, pointer));
    else if (pointer.button === 0) orders.fire(spot.cell, pointer.shift);
    else orders.abandon();
  }

  /** @param {Spot | null} spot */
  function hover(spot) {
    if (JSON.stringify(spot) === JSON.stringify(state.hover)) return;
    const cursor = spot && !state.route ? null : state.cursor;
    Object.assign(state, { hover: spot, cursor, touched: null });
    changed();
  }

  return trackPointer(surface, {
    down(pointer) {
      Object.assign(state, { cursor: null, route: null });
      [start, last] = [spotAt(state, pointer), pointer];
      mode = "pan";
      strayed = false;
      brushed.clear();
      if (start) {
        const from = pointer.touch ? touch.dragStart(pointer, start.cell) : start.cell;
        mode = modeFor(pointer, from);
        if (mode === "chain") state.route = [from];
      }
      state.touched = (pointer.touch ? start?.cell : null) ?? null;
      changed();
    },
    move(pointer) {
      if (!pointer.dragged) return;
      state.touched = null;
      if (mode === "pan") camera.panBy(pointer.x - last.x, pointer.y - last.y);
      else if (mode === "chain") crossed(pointer).forEach(orders.extend);
      else if (start && mode === "brush") [start.cell, ...crossed(pointer)].forEach(brush);
      else if (start) {
        const to = spotAt(state, pointer)?.cell ?? state.area?.to ?? start.cell;
        state.area = { from: start.cell, to };
      }
      strayed ||= spotAt(state, pointer)?.cell !== start?.cell;
      last = pointer;
      changed();
    },
    up(pointer) {
      const [end, { area }] = [spotAt(state, pointer), state];
      if (end && pointer.dragged) orders.extend(end.cell);
      const chained = (state.route?.length ?? 0) > 1;
      Object.assign(state, { area: null, touched: null });
      orders.sendChain(pointer.shift);
      hover(pointer.touch ? null : end);
      if (!start || chained) return;
      if (meansPing(pointer) && (!pointer.dragged || camera.zoom === 1)) pings.send(start.cell);
      else if (!pointer.dragged) click(start, pointer);
      else if (!state.canOrder) return;
      else if (area) {
        const sides = sidesAt(state, start, false);
        const type = pointer.shift && options.march ? "march" : "aim";
        orders.give({ type, cell: area.from, corner: area.to, sides });
      } else if (mode === "brush" || (mode === "pan" && camera.zoom > 1)) return;
      // A hasty click slides a little. A chain that was drawn and then taken back is no click.
      else if (end?.cell === start.cell && !strayed) click(end, pointer);
      else if (mode === "pan" && pointer.button === 0 && !state.shot) {
        orders.refuse(start.cell, gettext("Begin a drag on one of your own cells."));
      }
    },
    cancel() {
      Object.assign(state, { route: null, area: null, touched: null });
      changed();
    },
    hover: (pointer) => hover(spotAt(state, pointer)),
    leave: () => hover(null),
  });
}
