/** The original XBattle's keys, which act on the cell under the pointer, and a cursor to play without one. */

import { clickOrder, startsChain, toolOrder, WORK } from "./click-orders.js";
import { homeOf, isHostile } from "./state.js";

/** @import { Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

/** The keys for sides 0 to 7. The last two are for octagons. */
const SIDE_KEYS = "ijmklouy";
/** @type {Record<string, string>} */
export const ORDER_KEYS = {
  z: "clear",
  c: "cancel",
  a: "attack",
  r: "repeat",
  d: "dig",
  f: "fill",
  b: "build",
  s: "scuttle",
  g: "gun",
  p: "para",
};
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} board The element that takes the focus.
 * @param {Page} page
 * @param {State} state
 * @param {import("./orders.js").Orders} orders
 * @param {{changed(): void, describe(cell: number): string, pings: import("./pings.js").Pings,
 *   shortcuts: Record<string, () => void>}} host
 * @returns {() => void} Detaches.
 */
export function trackKeys(board, page, state, orders, { changed, describe, pings, shortcuts }) {
  const { grid, camera, options } = state;
  const listeners = new AbortController();
  const { signal } = listeners;
  /** After a click, the arrows of someone who only watches still step through the replay. */
  let clicked = false;

  /** @param {number} cell */
  function moveCursor(cell) {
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
    moveCursor(to);
  }

  /** @param {number} cell @param {boolean} shift */
  function enter(cell, shift) {
    const { tool, area } = state;
    if (tool === "ping") pings.send(cell);
    else if (state.shot) orders.fire(cell, shift);
    else if (state.route) orders.sendChain(shift);
    else if (tool === "area" || tool === "march") {
      if (tool === "area" && !area) state.area = { from: cell, to: cell };
      page.toast(
        `Press the key of a side: ${[...SIDE_KEYS].slice(0, grid.neighbours[cell].length).join(" ")}.`,
      );
    } else if (tool === "vector" && !isHostile(state, cell) && startsChain(state, cell)) {
      state.route = [cell];
      page.announce("Lead the chain with the arrows, then press Enter.");
    } else orders.give(clickOrder(state, { cell, side: 0, centre: true, corner: null }));
    changed();
  }

  /** @param {number} cell @param {number} side @param {boolean} shift */
  function point(cell, side, shift) {
    const { area, tool } = state;
    const type = tool === "march" ? "march" : shift ? "toggle" : "aim";
    state.area = null;
    orders.give({ type, cell, sides: [side], ...(area && { cell: area.from, corner: cell }) });
  }

  /** Tells whether the key was an order. @param {KeyboardEvent} event @param {number} cell */
  function command({ key, shiftKey, repeat }, cell) {
    const letter = key.toLowerCase();
    const tool = ORDER_KEYS[letter];
    if (state.shot && state.shot.type === tool) orders.fire(cell, true);
    else if (repeat && (shiftKey || WORK.includes(tool) || tool === "scuttle")) return true;
    else if (tool) orders.give(toolOrder(state, tool, cell, shiftKey || state.keepOn));
    else if (/^\d$/.test(key)) orders.give({ type: "reserve", cell, tenths: Number(key) });
    else if (key.length === 1 && SIDE_KEYS.includes(letter)) {
      point(cell, SIDE_KEYS.indexOf(letter), shiftKey);
    } else return false;
    return true;
  }

  /** Pings the cell that is pointed at, or with none, chooses the tool. @param {number} [cell] */
  function ping(cell) {
    if (cell === undefined) orders.choose("ping");
    else pings.send(cell);
  }

  /** @param {number} [cell] */
  function jumpTo(cell) {
    board.focus();
    moveCursor(cell ?? startingCell());
  }

  /** The keys that work wherever the focus is. @param {KeyboardEvent} event */
  function anywhere(event) {
    const { key } = event;
    const cell = state.cursor ?? state.hover?.cell;
    if (event.ctrlKey) {
      const what = { s: "pause", q: "resume" }[key];
      if (what && state.canOrder) page.act({ type: "offer", what });
      return Boolean(what && state.canOrder);
    }
    if (shortcuts[key]) shortcuts[key]();
    else if (!state.canOrder) return false;
    else if (key === "Escape") orders.abandon() || orders.choose("vector");
    else if (key === "w" && options.march)
      orders.choose(state.tool === "march" ? "vector" : "march");
    else if (key === "h") jumpTo(homeOf(state));
    else if (key.toLowerCase() === "x" && state.canPing) {
      if (event.shiftKey) jumpTo(pings.latest());
      else if (!event.repeat) ping(cell);
    } else return cell !== undefined && command(event, cell);
    return true;
  }

  /** The keys that work while the board has the focus. @param {KeyboardEvent} event */
  function onBoard({ key, shiftKey, ctrlKey }) {
    if (ctrlKey || (clicked && !state.canOrder)) return false;
    if (ARROWS[key]) {
      walk(ARROWS[key], shiftKey);
      if (state.area && state.cursor !== null) state.area.to = state.cursor;
    } else if (state.canOrder && (key === "Enter" || key === " ")) {
      state.cursor ??= startingCell();
      enter(state.cursor, shiftKey);
    } else return false;
    return true;
  }

  /** @param {(event: KeyboardEvent) => boolean} handle @returns {(event: KeyboardEvent) => void} */
  const listener = (handle) => (event) => {
    const { target, altKey, metaKey } = event;
    const typing = target instanceof Element && target.closest("input, select, textarea, dialog");
    if (!altKey && !metaKey && !typing && handle(event)) event.preventDefault();
  };

  board.addEventListener("keydown", listener(onBoard));
  addEventListener("keydown", listener(anywhere), { signal });
  board.addEventListener("pointerdown", () => {
    clicked = true;
  });
  board.addEventListener("keyup", ({ key }) => {
    if (key !== "Tab") return;
    board.classList.add("tabbed");
    moveCursor(state.cursor ?? startingCell());
  });
  board.addEventListener("blur", () => {
    clicked = false;
    board.classList.remove("tabbed");
  });
  return () => listeners.abort();
}
