/** What the page knows: the frame on show, and the building in the player's hand. */

import { clamp } from "../shell/numbers.js";
import { boundsOf, middleOf, nameOf, SIZE } from "./squares.js";

/** @import { Piece, State, View } from "./types.js" */

/** @returns {State} Without a frame until `takeFrame`, which comes before any use. */
export function createState() {
  const frame = /** @type {any} */ (null);
  const hand = { held: null, aim: null, cursor: null, sent: null };
  return { frame, seat: null, myTurn: false, hinted: [], marks: [], animations: [], ...hand };
}

/** @param {State} state @param {State["frame"]} frame */
export function takeFrame(state, frame) {
  const { view, seats, interactive } = frame;
  const seat = seats.find((held) => held === view.turn) ?? seats[0] ?? null;
  if (view.history !== state.frame?.view.history) Object.assign(state, { sent: null, hinted: [] });
  if (seat !== state.seat) state.held = null;
  state.frame = frame;
  state.seat = seat;
  state.myTurn = interactive && seat === view.turn;
  if (state.held && !canPick(state, state.held.building)) state.held = null;
  if (state.myTurn && view.phase === "cathedral") state.held ??= { building: "CA", turns: 0 };
  if (frame.jump) state.animations = [];
}

/** A building may be taken up ahead of one's turn. @param {State} state @param {string} building */
export function canPick({ frame: { view, interactive }, seat, myTurn }, building) {
  if (!interactive || seat === null || view.filling?.includes(seat)) return false;
  if (myTurn) return building in (view.legal ?? {});
  return view.phase === "building" && view.fitting[seat].includes(building);
}

/** The town on show: between games, the old one until the new Cathedral is taken up. @param {State} state */
export function townOf({ frame: { view }, held, sent }) {
  /** @type {Pick<View, "board" | "territory" | "last">} */
  const cleared = { board: {}, territory: [[], []] };
  return view.phase === "interval" && (held || sent) ? cleared : view;
}

/** @param {State} state @param {string} square */
export function pieceOn(state, square) {
  return Object.values(townOf(state).board).find((piece) => piece.squares.includes(square));
}

/** A building after some clockwise turns. @param {View} view @param {number} seat @param {NonNullable<State["held"]>} held */
export function poseOf(view, seat, { building, turns }) {
  const poses = Object.entries(view.shapes[seat][building]);
  const [facing, cells] = poses[turns % poses.length];
  return { facing, cells };
}

/**
 * The held building where it is aimed, kept inside the wall. The view says whether it fits.
 * @param {State} state
 * @returns {(Piece & {fits: boolean}) | null}
 */
export function ghostOf({ frame: { view }, seat, myTurn, held, aim, sent }) {
  if (!myTurn || seat === null || !held || !aim || sent) return null;
  const { building } = held;
  const { facing, cells } = poseOf(view, seat, held);
  const { left, top, width, height } = boundsOf(cells);
  const middle = middleOf(cells);
  const x = clamp(aim[0] - middle[0], -left, SIZE - width - left);
  const y = clamp(aim[1] - middle[1], -top, SIZE - height - top);
  const square = nameOf([x, y]);
  return {
    building,
    facing,
    square,
    seat: building === "CA" ? undefined : seat,
    squares: cells.map(([dx, dy]) => nameOf([x + dx, y + dy])),
    fits: view.legal?.[building]?.[facing]?.includes(square) ?? false,
  };
}
