/** The cursor by which keys and gamepads play: moving it, and giving orders where it stands. */

import { gettext } from "../site/i18n.js";
import { clickOrder, startsChain } from "./click-orders.js";
import { homeOf, isHostile } from "./state.js";

/** @typedef {ReturnType<typeof createCursor>} Cursor */

/**
 * @param {HTMLElement} board The element that takes the focus.
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./orders.js").Orders} orders
 * @param {{changed(): void, describe(cell: number): string, pings: import("./pings.js").Pings}} host
 */
export function createCursor(board, page, state, orders, { changed, describe, pings }) {
  const { grid, camera } = state;

  /** @param {number} cell */
  function moveTo(cell) {
    Object.assign(state, { cursor: cell, hover: null, touched: null });
    camera.reveal(cell);
    page.announce(describe(cell));
    changed();
  }

  const startingCell = () => state.hover?.cell ?? homeOf(state) ?? grid.pick(camera)?.cell ?? 0;

  /** With Shift, the cursor leaves a vector behind it. @param {number[]} step @param {boolean} shift */
  function walk([right, down], shift) {
    const [dx, dy] = grid.unturned(right, down);
    const from = state.cursor ?? startingCell();
    const [x, y] = grid.place(from);
    const to = state.cursor === null && !shift ? from : grid.at(x + dx, y + dy);
    if (to < 0) return;
    const laying = shift && state.canOrder && !state.route;
    if (laying) state.route = [from];
    orders.extend(to);
    if (laying) orders.sendChain(false);
    if (state.area) state.area.to = to;
    moveTo(to);
  }

  /** Uses the tool, and tells whether a side must be named next. @param {number} cell @param {boolean} shift */
  function enter(cell, shift) {
    const { tool, area } = state;
    let needsSide = false;
    if (tool === "ping") pings.send(cell);
    else if (state.shot) orders.fire(cell, shift);
    else if (state.route) orders.sendChain(shift);
    else if (tool === "area" || tool === "march") {
      if (tool === "area" && !area) state.area = { from: cell, to: cell };
      needsSide = true;
    } else if (tool === "vector" && !isHostile(state, cell) && startsChain(state, cell)) {
      state.route = [cell];
      page.announce(gettext("Lead the chain with the arrows, then press Enter."));
    } else orders.give(clickOrder(state, { cell, side: 0, centre: true, corner: null }));
    changed();
    return needsSide;
  }

  /** @param {number} cell @param {number} side @param {boolean} shift */
  function point(cell, side, shift) {
    const { area, tool } = state;
    const type = tool === "march" ? "march" : shift ? "toggle" : "aim";
    state.area = null;
    orders.give({ type, cell, sides: [side], ...(area && { cell: area.from, corner: cell }) });
  }

  /** @param {number} [cell] */
  function jumpTo(cell) {
    board.focus();
    moveTo(cell ?? startingCell());
  }

  return { moveTo, startingCell, walk, enter, point, jumpTo };
}
