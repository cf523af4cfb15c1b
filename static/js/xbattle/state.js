/** The board's state in the page, and the questions that are asked of it. */

import { reducedMotion } from "../shell/surface.js";
import { humanAllies } from "../shell/wording.js";
import { getPref } from "../site/prefs.js";
import { Camera } from "./camera.js";
import { Grid } from "./grid.js";
import { TroopTween } from "./troop-tween.js";

/** @import { Frame, Json } from "../shell/types.js" */
/** @import { State, View } from "./types.js" */

const LONGEST_TWEEN_MS = 500;
const PARTS = ["terrain", "towns", "capitals", "cells", "battles", "reserves", "standing", "marks"];
/** A view may leave out a part that is empty. */
const EMPTY = { out: [], ...Object.fromEntries(PARTS.map((part) => [part, {}])) };

/** @param {View} view @param {Json} options @returns {State} */
export function createState(view, options) {
  const grid = new Grid(view.board);
  const whole = { ...EMPTY, ...view };
  const tween = new TroopTween(grid.cells.length);
  tween.retarget(whole, whole, 0, 0);
  return {
    options: { ...options, ...view.board.handicap },
    view: whole,
    grid,
    camera: new Camera(grid),
    tween,
    seat: null,
    canOrder: false,
    canPing: false,
    opening: false,
    inCountdown: false,
    tool: "vector",
    tenths: 5,
    keepOn: false,
    numbers: getPref("xbattle.numbers", false),
    hover: null,
    touched: null,
    cursor: null,
    route: null,
    sent: new Set(),
    area: null,
    shot: null,
    effects: [],
    pings: [],
  };
}

/**
 * Moves the state on to a frame, and tells whether the board now looks different.
 * @param {State} state
 * @param {Frame<View>} frame
 */
export function takeFrame(state, frame) {
  const { seats, audience, interactive, jump, rate, match } = frame;
  const before = state.view;
  const view = { ...EMPTY, ...frame.view };
  const seat = typeof audience === "number" ? audience : (seats[0] ?? null);
  const canOrder = interactive && !view.out.includes(seats[0]);
  const opening = canOrder && view.tick === 0;
  const changed =
    jump ||
    canOrder !== state.canOrder ||
    opening !== state.opening ||
    [...PARTS, "sight"].some((part) => Reflect.get(view, part) !== Reflect.get(before, part));
  const inCountdown = canOrder && !match.paused && rate === 0;
  const canPing = canOrder && humanAllies(frame).length > 0;
  Object.assign(state, { view, seat, canOrder, canPing, opening, inCountdown });
  if (!canOrder) Object.assign(state, { route: null, area: null, shot: null });
  if (jump) state.effects = [];
  if (jump || view.cells !== before.cells || view.battles !== before.battles) {
    const still = jump || !rate || reducedMotion();
    const duration = still ? 0 : Math.min((match.tick_ms ?? 0) / rate, LONGEST_TWEEN_MS);
    state.tween.retarget(view, before, performance.now(), duration);
  }
  return changed;
}

/** @param {State} state @param {number} cell */
export function isOwn({ view, seat }, cell) {
  return view.cells[cell]?.[0] === seat;
}

/** Whether a cell is an enemy's, or is being fought over. @param {State} state @param {number} cell */
export function isHostile({ view, seat }, cell) {
  const { teams } = view.board;
  const owner = view.cells[cell]?.[0];
  return cell in view.battles || (owner !== undefined && teams[owner] !== teams[seat ?? -1]);
}

/** @param {View} view @param {number} cell */
export function isSea(view, cell) {
  return view.terrain[cell] < 0;
}

/** @param {View} view @param {number} cell */
export function inSight({ sight, board: { width } }, cell) {
  return !sight || sight[Math.floor(cell / width)]?.[cell % width] === "1";
}

/** This person's mark on a cell. @param {State} state @param {number} cell */
export function markAt({ view, seat }, cell) {
  return view.marks[seat ?? -1]?.[cell];
}

/** @param {State} state @param {number} cell */
export function capacityOf({ view, grid }, cell) {
  return Math.max(Math.floor(view.board.capacity * grid.shapes[cell].share), 1);
}

/** This person's most productive cell, or else their strongest. @param {State} state */
export function homeOf(state) {
  const { view, grid } = state;
  const value = (/** @type {number} */ cell) =>
    (cell in view.capitals ? 1e5 : 0) + (view.towns[cell]?.[0] ?? 0) * 100 + view.cells[cell][1];
  return grid.cells
    .filter((cell) => isOwn(state, cell))
    .sort((a, b) => value(b) - value(a))
    .at(0);
}
