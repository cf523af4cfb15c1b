/** The original XBattle's keys, which act on the cell under the pointer, and those that move the cursor. */

import { gettext } from "../site/i18n.js";
import { toolOrder, WORK } from "./click-orders.js";
import { homeOf } from "./state.js";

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
 * @param {{cursor: import("./cursor.js").Cursor, pings: import("./pings.js").Pings,
 *   shortcuts: Record<string, () => void>}} host
 * @returns {() => void} Detaches.
 */
export function trackKeys(board, page, state, orders, { cursor, pings, shortcuts }) {
  const { grid, options } = state;
  const listeners = new AbortController();
  const { signal } = listeners;
  /** After a click, the arrows of someone who only watches still step through the replay. */
  let clicked = false;

  /** Tells whether the key was an order. @param {KeyboardEvent} event @param {number} cell */
  function command({ key, shiftKey, repeat }, cell) {
    const letter = key.toLowerCase();
    const tool = ORDER_KEYS[letter];
    if (state.shot && state.shot.type === tool) orders.fire(cell, true);
    else if (repeat && (shiftKey || WORK.includes(tool) || tool === "scuttle")) return true;
    else if (tool) orders.give(toolOrder(state, tool, cell, shiftKey || state.keepOn));
    else if (/^\d$/.test(key)) orders.give({ type: "reserve", cell, tenths: Number(key) });
    else if (key.length === 1 && SIDE_KEYS.includes(letter)) {
      cursor.point(cell, SIDE_KEYS.indexOf(letter), shiftKey);
    } else return false;
    return true;
  }

  /** Pings the cell that is pointed at, or with none, chooses the tool. @param {number} [cell] */
  function ping(cell) {
    if (cell === undefined) orders.choose("ping");
    else pings.send(cell);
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
    else if (key === "h") cursor.jumpTo(homeOf(state));
    else if (key.toLowerCase() === "x" && state.canPing) {
      if (event.shiftKey) cursor.jumpTo(pings.latest());
      else if (!event.repeat) ping(cell);
    } else return cell !== undefined && command(event, cell);
    return true;
  }

  /** The keys that work while the board has the focus. @param {KeyboardEvent} event */
  function onBoard({ key, shiftKey, ctrlKey }) {
    if (ctrlKey || (clicked && !state.canOrder)) return false;
    if (ARROWS[key]) cursor.walk(ARROWS[key], shiftKey);
    else if (state.canOrder && (key === "Enter" || key === " ")) {
      state.cursor ??= cursor.startingCell();
      const keys = [...SIDE_KEYS].slice(0, grid.neighbours[state.cursor].length).join(" ");
      if (cursor.enter(state.cursor, shiftKey)) {
        page.toast(gettext("Press the key of a side: %(keys)s.", { keys }));
      }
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
    cursor.moveTo(state.cursor ?? cursor.startingCell());
  });
  board.addEventListener("blur", () => {
    clicked = false;
    board.classList.remove("tabbed");
  });
  return () => listeners.abort();
}
